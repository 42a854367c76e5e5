// The warning at the top of the screen. It stays until it is dismissed or stops being true.

import { byId, on } from "./dom.js";

/**
 * `offline`: the server is away. `unsure`: a change got no reply. `unsent`: it turned out not to
 * be saved. `refused`: the server's own words.
 * @typedef {"offline" | "unsure" | "unsent" | "refused"} Kind
 */

/** The kind of warning that is showing, if any. */
export const warning = () => (byId("warning").hidden ? null : byId("warning").dataset.kind);

/**
 * @param {Kind} kind
 * @param {string} [text] By default, the page's own sentence for that kind.
 */
export function warn(kind, text = byId("app").dataset[kind]) {
  byId("warning-text").textContent = text ?? "";
  byId("warning").dataset.kind = kind;
  byId("warning").hidden = false;
}

export function clearWarning() {
  byId("warning").hidden = true;
}

on("click", "#warning button", clearWarning);
