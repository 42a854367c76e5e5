// A form sends its own fields and the button that was tapped, and nothing else.

import { all, find, on, parse, withQuery } from "./dom.js";
import { recall, remember } from "./memory.js";
import { arrive, go } from "./navigation.js";
import { ask } from "./requests.js";
import { app, onShow } from "./screen.js";
import { closeSheet, forgetPick } from "./sheet.js";
import { here } from "./transport.js";
import { warn } from "./warning.js";

/**
 * @param {HTMLFormElement} form
 * @param {HTMLButtonElement | null} button
 */
async function submit(form, button) {
  const action = form.getAttribute("action") ?? here();
  const { fields, file } = contents(form, button);
  if (form.getAttribute("method") !== "post") return go(withQuery(action, fields));
  const address = file ? withQuery(action, fields) : action;
  forgetPick();
  const reply = await ask(address, { method: "POST", body: file ?? fields });
  if (!reply) return closeSheet(); // which would hide the warning
  const page = parse(reply.text);
  if (!reply.ok && showRefusal(page, form)) return;
  if (reply.ok && form.dataset.draft) remember(draftKey(form), undefined);
  await arrive(page, reply.address === address ? null : reply.address);
}

/**
 * A chosen file is sent as the whole body, so that the server needs no multipart parser.
 * @param {HTMLFormElement} form
 * @param {HTMLButtonElement | null} button
 */
function contents(form, button) {
  const fields = new URLSearchParams();
  /** @type {File | undefined} */
  let file;
  for (const [name, value] of new FormData(form)) {
    if (typeof value === "string") fields.append(name, value);
    else file = value;
  }
  if (file) fields.append("filename", file.name);
  if (button?.name) fields.append(button.name, button.value);
  return { fields, file };
}

/**
 * If the game stands as it did, show a refusal without redrawing, so that the form stays filled in.
 * @param {Document} page
 * @param {HTMLFormElement} form
 */
function showRefusal(page, form) {
  const refusal = find("main .refusal[role]", page);
  if (!refusal) return false;
  const isTrouble = find(".trouble", page);
  if (!isTrouble && app(page).dataset.head !== app().dataset.head) return false;
  find(".refusal[role]")?.remove();
  if (isTrouble || form.closest("header")) {
    closeSheet();
    warn("refused", refusal.textContent?.trim());
  } else {
    form.before(refusal); // not inside, as it may hold a form of its own
    refusal.scrollIntoView({ block: "nearest" });
  }
  return true;
}

// A form with `data-draft` keeps what has been entered until it is sent.

/** @param {HTMLElement} form */
const draftKey = (form) => `draft ${app().dataset.game ?? ""} ${form.dataset.draft}`;

/** @param {HTMLElement} form */
const inputsOf = (form) =>
  /** @type {HTMLInputElement[]} */ (
    all("input[name]:not([type=hidden], [type=file]), select[name], textarea[name]", form)
  );

/** @param {HTMLInputElement} input */
const isTicked = (input) => input.type === "checkbox" || input.type === "radio";

on("input", "form[data-draft]", (form) => {
  const entered = inputsOf(form).filter((input) => input.checked || !isTicked(input));
  remember(
    draftKey(form),
    entered.map((input) => [input.name, input.value]),
  );
});

onShow((root) => {
  for (const form of all("form[data-draft]", root)) {
    const draft = recall(draftKey(form), /** @type {string[][] | null} */ (null));
    if (!draft) continue;
    const fields = new URLSearchParams(draft);
    for (const input of inputsOf(form)) {
      if (isTicked(input)) input.checked = fields.getAll(input.name).includes(input.value);
      else input.value = fields.get(input.name) ?? input.value;
    }
  }
});

on("submit", "form", (form, event) => {
  event.preventDefault();
  const button = /** @type {HTMLButtonElement | null} */ (event.submitter);
  submit(/** @type {HTMLFormElement} */ (form), button);
});
