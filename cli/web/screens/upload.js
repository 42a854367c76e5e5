// A file is sent as soon as it is chosen, unless it is over its limit.

import { on } from "../static/dom.js";
import { warn } from "../static/warning.js";

on("change", ".upload input", (element) => {
  const input = /** @type {HTMLInputElement} */ (element);
  const file = input.files?.[0];
  if (!file) return;
  if (file.size > Number(input.dataset.megabytes) * 2 ** 20)
    warn("refused", input.dataset.tooLarge);
  else input.form?.requestSubmit();
  input.value = ""; // so that the same file can be chosen again
});
