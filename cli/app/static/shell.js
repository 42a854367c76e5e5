// What the shell says while the app starts, and the sentences that it keeps for later.

export const shell = /** @type {HTMLElement} */ (document.getElementById("shell"));
const bar = /** @type {HTMLProgressElement} */ (shell.querySelector("progress"));
const smallPrint = /** @type {HTMLElement} */ (shell.querySelector("small"));

/** @param {string} name */
export function sentence(name) {
  const { lang } = document.documentElement;
  return shell.querySelector(`[lang=${lang}] [data-say=${name}]`)?.textContent ?? name;
}

/** @param {string} name */
function say(name) {
  for (const part of shell.querySelectorAll("[data-say]")) {
    part.toggleAttribute("hidden", part.getAttribute("data-say") !== name);
  }
}

/** @param {number} share How much has been downloaded, from 0 to 1. */
export function showDownload(share) {
  if (!bar.hasAttribute("value")) say("downloading");
  bar.value = share;
  smallPrint.textContent = `${Math.floor(share * 100)}%`;
}

export function showStarting() {
  say("starting");
  bar.removeAttribute("value");
  smallPrint.textContent = "";
}

/** @param {import("./trouble.js").Trouble} trouble */
export function showTrouble({ trouble, detail }) {
  say(trouble);
  bar.hidden = true;
  smallPrint.textContent = detail;
  for (const button of shell.querySelectorAll("[data-retry]")) {
    button.removeAttribute("hidden");
    button.addEventListener("click", () => location.reload());
  }
}
