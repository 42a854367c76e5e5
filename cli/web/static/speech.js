// Reads each turn aloud with the browser's own speech. The server writes the words for the ear.

import { find, on } from "./dom.js";
import { recall, remember } from "./memory.js";
import { app, onShow } from "./screen.js";

const canSpeak = "speechSynthesis" in window;
const isOn = () => canSpeak && recall("aloud", false);

/** @type {string | undefined} The head whose turn was read last, so that a tab does not repeat it. */
let spokenHead;

/** @param {string[]} sentences */
function say(sentences) {
  const { lang } = document.documentElement;
  const voices = speechSynthesis.getVoices().filter((voice) => voice.lang.startsWith(lang));
  const voice = voices.find((it) => it.default) ?? voices.find((it) => it.localService);
  speechSynthesis.cancel();
  for (const sentence of sentences) {
    // One utterance each, as some browsers cut a long one short.
    const utterance = new SpeechSynthesisUtterance(sentence);
    Object.assign(utterance, voice ? { voice, lang: voice.lang } : { lang });
    speechSynthesis.speak(utterance);
  }
}

/** @param {HTMLElement} button */
function readTurn(button) {
  spokenHead = app().dataset.head;
  say(JSON.parse(button.dataset.speech ?? "[]"));
}

onShow((root) => {
  const button = find("#aloud", root);
  if (button) {
    button.hidden = !canSpeak;
    button.setAttribute("aria-pressed", String(isOn()));
    if (isOn() && spokenHead !== app().dataset.head) readTurn(button);
  } else if (isOn() && root.matches(".answering")) {
    say([find("#asked", root)?.textContent ?? ""].filter(() => !find("#asked small", root)));
  } else if (isOn() && !app().dataset.game) {
    speechSynthesis.cancel();
  }
});

on("click", "#aloud", (button) => {
  remember("aloud", !isOn());
  button.setAttribute("aria-pressed", String(isOn()));
  if (isOn()) readTurn(button);
  else speechSynthesis.cancel();
});
