// Shows the parts of notices.html that apply to this browser.

import { recall, remember } from "../../web/static/memory.js";
import { NAME } from "./release.js";

const DECLINED = `${NAME} declined to install`;
const isInstalled = matchMedia("(display-mode: standalone)").matches;
/** Only the browsers of an iPhone or iPad have this property, and a Mac's has no touch. */
const isIos = "standalone" in navigator && navigator.maxTouchPoints > 0;

/** @type {(Event & {prompt(): Promise<unknown>}) | undefined} The browser's own way to install. */
let offer;

/** @param {Promise<boolean>} worksOffline */
export async function showNotices(worksOffline) {
  suggestInstalling();
  const isFine = await worksOffline;
  document.getElementById("online-only")?.toggleAttribute("hidden", isFine);
}

function suggestInstalling() {
  const card = document.getElementById("install");
  if (!card) return;
  /** @type {Record<string, boolean>} */
  const applies = { ios: isIos, other: !isIos, offered: Boolean(offer), menu: !offer };
  for (const part of card.querySelectorAll("[data-when]")) {
    part.toggleAttribute("hidden", !applies[part.getAttribute("data-when") ?? ""]);
  }
  card.hidden = isInstalled || recall(DECLINED, false);
}

function stopSuggesting() {
  remember(DECLINED, true);
  suggestInstalling();
}

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  offer = /** @type {typeof offer} */ (event);
  suggestInstalling();
});

addEventListener("appinstalled", stopSuggesting);

document.addEventListener("click", async ({ target }) => {
  if (!(target instanceof Element)) return;
  if (target.closest("[data-not-now]")) stopSuggesting();
  if (target.closest("[data-install]")) {
    await offer?.prompt();
    offer = undefined; // it can be used only once
    suggestInstalling();
  }
});
