// Fetches the step that the history slider names.

import "../../../pictures/moment.js";
import { on, withQuery } from "../../static/dom.js";
import { go } from "../../static/navigation.js";
import { here } from "../../static/transport.js";

let sliding = 0;

on("input", "#slider", (slider) => {
  const step = /** @type {HTMLInputElement} */ (slider).value;
  const address = withQuery(here().split("?")[0], { step });
  clearTimeout(sliding);
  sliding = setTimeout(go, 60, address, { part: "frame", replace: true });
});
