// Starts the app: gets its files, starts Python, and hands the document over to the page's script.

import { byId, on } from "../../web/static/dom.js";
import { recall, remember } from "../../web/static/memory.js";
import { showNotices } from "./notices.js";
import { applyUpdate, workOffline } from "./offline.js";
import { download, FOLDER, NAME } from "./release.js";
import { shell, showDownload, showStarting, showTrouble } from "./shell.js";
import { enter, firstPage, here } from "./transport.js";
import { asTrouble, Trouble } from "./trouble.js";

const LAST_GAME = `${NAME} last game`;

if (!shell.dataset.stopped) {
  start().catch((error) => {
    const { trouble, detail } = asTrouble(error, "crashed");
    showTrouble(new Trouble(trouble === "crashed" ? "failed" : trouble, detail));
  });
}

async function start() {
  if (await applyUpdate()) return location.reload();
  await download(showDownload);
  showStarting();
  const worksOffline = workOffline();
  // On a first visit, Python must wait to be served from the cache, or it is downloaded again.
  if (!navigator.serviceWorker?.controller) await worksOffline;
  if (!location.hash) enter(recall(LAST_GAME, here()), { replace: true });

  const page = new DOMParser().parseFromString(await firstPage(), "text/html");
  document.title = page.title;
  document.documentElement.lang = page.documentElement.lang;
  page.body.inert = true; // a tap would be lost until the page's script has loaded
  document.body.replaceWith(page.body);
  await import(new URL("page.js", FOLDER).href);
  document.body.inert = false;
  const onShown = () => {
    rememberGame();
    showNotices(worksOffline);
  };
  document.addEventListener("shown", onShown);
  onShown();
  on("click", "[data-give-up]", giveUp);
}

/** Python cannot be interrupted, so the app starts again. A change is stored whole or not at all. */
function giveUp() {
  enter(gameAddress() ?? here(), { replace: true });
  location.reload();
}

/** A phone opens the app at its start address, which should lead back to an unfinished game. */
function rememberGame() {
  remember(LAST_GAME, "playing" in byId("app").dataset ? gameAddress() : undefined);
}

function gameAddress() {
  const { game } = byId("app").dataset;
  return game ? `#/game/${encodeURIComponent(game)}` : undefined;
}
