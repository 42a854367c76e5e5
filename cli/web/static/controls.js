// The controls that come from a question's shape put an answer together, word by word.

import { onShow } from "./screen.js";

const within = (control, selector) =>
  [...control.querySelectorAll(selector)].filter(
    (e) => e.parentElement.closest(".control") === control,
  );

/** What each kind of control says: a list of {words, label}, or null while it lacks something. */
const READERS = {
  choice: (control) => {
    const [chip] = within(control, "[aria-pressed=true]");
    return chip ? [{ words: chip.dataset.word, label: chip.textContent }] : null;
  },
  number: (control) => {
    const [input] = within(control, "input");
    return input.value && input.validity.valid
      ? [{ words: input.value, label: input.value }]
      : null;
  },
  switch: () => [],
  list: (control) => {
    const items = within(control, "li").map((li) => ({
      words: li.dataset.words,
      label: li.textContent,
    }));
    return items.length >= control.dataset.least ? items : null;
  },
  form: (control) => {
    const parts = within(control, ".control").map(read);
    return parts.includes(null) ? null : parts.flat();
  },
};

const isBlank = (control) =>
  !control.querySelector(
    "[aria-pressed=true], li, :checked, [type=number]:not(:placeholder-shown)",
  );

function read(control) {
  const { control: kind, before, after, labelBefore, labelAfter } = control.dataset;
  if (("optional" in control.dataset || kind === "switch") && isBlank(control)) return [];
  const said = READERS[kind](control);
  if (!said) return null;
  const around = [
    { words: before, label: labelBefore },
    ...said,
    { words: after, label: labelAfter },
  ];
  return around.filter((part) => part.words);
}

const joined = (parts, key) => (parts ?? []).map((part) => part[key]).join(" ");

function compose(composer) {
  for (const list of composer.querySelectorAll("[data-control=list]")) limit(list);
  for (const output of composer.querySelectorAll("summary output")) {
    const control = output.closest(".control");
    output.value = joined(READERS[control.dataset.control](control), "label");
  }
  const whole = composer.querySelector(".control");
  const said = read(whole);
  // A whole answer beside the form would drop what has been filled in.
  for (const other of composer.parentElement.querySelectorAll(".answers button"))
    other.disabled = !isBlank(whole);
  const send = composer.querySelector(".send button");
  send.value = `${composer.dataset.start} ${joined(said, "words")}`.trim();
  send.disabled = !said || !send.value;
  send.querySelector("output").value = joined(said, "label");
}

/** A full list takes no more, and a distinct one nothing twice. */
function limit(list) {
  const taken = within(list, "li").map((item) => item.dataset.words);
  const isFull = taken.length >= list.dataset.most;
  const [item] = within(list, ".control");
  for (const chip of within(item, "[data-word]")) {
    chip.disabled = isFull || ("distinct" in list.dataset && taken.includes(chip.dataset.word));
  }
  for (const add of within(list, "[data-append]")) add.disabled = isFull || !read(item)?.length;
  within(list, "[data-erase]")[0].disabled = !taken.length;
}

function append(list) {
  const [control] = within(list, ".control");
  const said = read(control);
  const item = Object.assign(document.createElement("li"), { textContent: joined(said, "label") });
  item.dataset.words = joined(said, "words");
  within(list, "ol")[0].append(item);
  for (const chip of control.querySelectorAll("[aria-pressed]"))
    chip.setAttribute("aria-pressed", false);
  for (const input of control.querySelectorAll("input"))
    Object.assign(input, { value: "", checked: false });
}

function choose(control, chip) {
  const wasChosen = chip.getAttribute("aria-pressed") === "true";
  for (const other of within(control, "[data-word]")) {
    other.setAttribute("aria-pressed", other === chip && !wasChosen);
  }
  const outer = control.parentElement.closest(".control");
  const [fold] = within(control, "details");
  if (outer?.dataset.control === "list") {
    append(outer);
  } else if (fold) {
    fold.open = false;
    fold.firstElementChild.focus();
  }
}

/** From blank, a stepper goes to its usual number. An optional one is blank below its lowest. */
function add(control, amount) {
  const [input] = within(control, "input");
  const usual = +input.dataset.usual;
  const wanted = input.value ? +input.value + amount : usual || amount;
  const isLeftOut = input.value && control.closest("[data-optional]") && wanted < input.min;
  input.value = isLeftOut ? "" : Math.min(Math.max(wanted, input.min), input.max);
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest(".control button");
  if (!button) return;
  const control = button.closest(".control");
  if ("word" in button.dataset) choose(control, button);
  else if ("add" in button.dataset) add(control, +button.dataset.add);
  else if ("append" in button.dataset) append(control);
  else within(control, "li").at(-1)?.remove();
  compose(control.closest(".composer"));
});

document.addEventListener("input", ({ target }) => {
  const composer = target.closest(".composer");
  if (composer) compose(composer);
});

onShow((root) => root.querySelectorAll(".composer").forEach(compose));
