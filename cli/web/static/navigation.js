// The server writes every page. This module fetches them in place of the browser, so that the page
// follows its game and outlives a lost connection.

import { on, parse } from "./dom.js";
import { ask } from "./requests.js";
import { app, show } from "./screen.js";
import { closeSheet, takesBack } from "./sheet.js";
import { download, enter, here, setCookie } from "./transport.js";

/**
 * @typedef {object} Way
 * @property {string} [part] The id of the one element to replace, if the new page has it.
 * @property {boolean} [replace] Whether to overwrite the last entry of the browser's history.
 */

/**
 * Fetch a page and show it.
 * @param {string} address
 * @param {import("./requests.js").Options & Way} how
 */
export async function go(address, how = {}) {
  const reply = await ask(address, how);
  if (!reply) return;
  const isChange = (how.method ?? "GET") !== "GET";
  await arrive(
    parse(reply.text),
    isChange && reply.address === address ? null : reply.address,
    how,
  );
}

export const reload = () => go(here(), { replace: true });

/**
 * Show a page that has been fetched.
 * @param {Document} page
 * @param {string | null} address Null for the reply to a change, which cannot be fetched again.
 * @param {Way} way
 */
export async function arrive(page, address, { part, replace } = {}) {
  const isPart = part && page.getElementById(part);
  const shown = app(page).dataset.address ?? address;
  if (!isPart) await closeSheet();
  try {
    if (shown && shown !== here()) enter(shown, { replace });
  } catch {
    // Safari limits how often the address may change. The page matters more than its address.
  }
  show(page, isPart ? part : "app");
}

on("click", "a[href]:not([target])", (link, event) => {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const address = link.getAttribute("href") || here();
  if (link.hasAttribute("download")) download(address);
  else go(address);
});

on("click", "[data-language]", ({ dataset }) => {
  setCookie("mautoma-language", dataset.language ?? "");
  reload();
});

addEventListener("popstate", () => takesBack() || reload());
