// An answer that is asked in stages. The server draws each stage from the taps so far, and they
// are remembered with their question: over a tab, a reload, a fix and an undo.

import { all, find, on, parse, withQuery } from "./dom.js";
import { recall, remember } from "./memory.js";
import { arrive } from "./navigation.js";
import { ask } from "./requests.js";
import { app, onShow, prepare } from "./screen.js";
import { sheetAddress } from "./sheet.js";
import { giveTimeToLook } from "./taps.js";
import { here } from "./transport.js";

/** @param {HTMLElement} inside */
const answeringOf = (inside) => /** @type {HTMLElement} */ (inside.closest(".answering"));

/** @type {WeakMap<HTMLElement, string[]>} Taps whose stage has not come from the server yet. */
const onTheirWay = new WeakMap();

/**
 * @param {HTMLElement} answering
 * @returns {string[]}
 */
const tapsOf = (answering) =>
  onTheirWay.get(answering) ?? JSON.parse(answering.dataset.entered ?? "[]");

/** @param {HTMLElement} answering */
const draftKey = ({ dataset }) => `stages ${dataset.question}`;

/**
 * Show the stage that some taps lead to.
 * @param {HTMLElement} answering
 * @param {string[]} taps
 */
async function showStage(answering, taps) {
  const isInSheet = answering.closest("dialog");
  const address = (isInSheet && sheetAddress()) || here();
  const fields = taps.map((tap) => ["entered", tap]);
  onTheirWay.set(answering, taps);
  const reply = await ask(withQuery(address, fields));
  if (onTheirWay.get(answering) === taps) onTheirWay.delete(answering);
  if (!reply || !answering.isConnected) return;
  const page = parse(reply.text);
  const isCurrent = isInSheet || app(page).dataset.head === app().dataset.head;
  const next = all(".answering", page).find((other) => draftKey(other) === draftKey(answering));
  if (!isCurrent || !next) {
    giveTimeToLook();
    if (app(page)) await arrive(page, null);
    return;
  }
  if (next.dataset.question) remember(draftKey(next), tapsOf(next));
  answering.replaceWith(next);
  prepare(next);
  find("#asked", next)?.focus({ preventScroll: true });
  document.dispatchEvent(new Event("shown"));
}

on("click", "[data-enter]", (button) => {
  const answering = answeringOf(button);
  showStage(answering, [...tapsOf(answering), button.dataset.enter ?? ""]);
});

on("click", "#erase", (button) => {
  showStage(answeringOf(button), tapsOf(answeringOf(button)).slice(0, -1));
});

onShow((root) => {
  for (const answering of all(".answering[data-question]", root)) {
    const draft = recall(draftKey(answering), /** @type {string[]} */ ([]));
    if (draft.length && !tapsOf(answering).length) showStage(answering, draft);
  }
});
