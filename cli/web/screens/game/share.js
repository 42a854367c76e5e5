// The link to a game's deal. The server writes its address, and only the browser knows the host.

import { all, find, on } from "../../static/dom.js";
import { onShow } from "../../static/screen.js";
import { absolute } from "../../static/transport.js";

onShow((root) => {
  for (const field of all("input[data-link]", root)) {
    /** @type {HTMLInputElement} */ (field).value = absolute(field.dataset.link ?? "");
  }
  for (const button of all("[data-share]", root)) button.hidden = !navigator.share;
});

const field = () => /** @type {HTMLInputElement} */ (find("input[data-link]"));

// Closing the device's own sheet rejects the promise, which is no failure.
on("click", "[data-share]", () => navigator.share({ url: field().value }).catch(() => {}));

// `navigator.clipboard` needs HTTPS, which a page served over the LAN lacks.
on("click", "[data-copied]", (button) => {
  field().select();
  if (document.execCommand("copy")) button.textContent = button.dataset.copied ?? "";
});
