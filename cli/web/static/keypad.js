// The page's own keypad, which leaves the question in sight where the device's would cover it.

import { byId, find, on } from "./dom.js";
import { recall, remember } from "./memory.js";
import { onShow } from "./screen.js";

const display = () => /** @type {HTMLInputElement} */ (byId("keyed"));

function draftKey() {
  const { question, entered } = /** @type {HTMLElement} */ (display().closest(".answering"))
    .dataset;
  return question ? `keyed ${question} ${entered}` : "";
}

/** @param {string} text */
function show(text) {
  const { low, high } = display().dataset;
  const confirm = /** @type {HTMLButtonElement} */ (byId("keyed-ok"));
  display().value = text;
  confirm.disabled = !/^-?\d+$/.test(text) || +text < Number(low) || +text > Number(high);
  if (confirm.type === "button") confirm.dataset.enter = String(+text);
  if (draftKey()) remember(draftKey(), text || undefined);
}

on("click", "[data-key]", ({ dataset: { key } }) => {
  const text = display().value;
  if (key === "-") show(text.startsWith("-") ? text.slice(1) : `-${text}`);
  else show(key ? text + key : text.slice(0, -1));
});

on("input", "#keyed", () => show(display().value.trim()));

on("keydown", "#keyed", (_input, event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  byId("keyed-ok").click();
});

onShow((root) => find("#keyed", root) && show(recall(draftKey(), "")));
