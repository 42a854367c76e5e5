// Keeps the screen on while a game is being played. Browsers allow that on localhost and over
// HTTPS, so not under `serve --lan`.

import { app, onShow } from "./screen.js";

/** @type {WakeLockSentinel | null} */
let lock = null;
let changing = Promise.resolve();

async function adjust() {
  const isWanted = "playing" in app().dataset && !document.hidden;
  if (!isWanted) await lock?.release();
  else if (!lock || lock.released) lock = (await navigator.wakeLock?.request("screen")) ?? null;
}

/** A browser may refuse, as on a low battery or before the first tap. It is then asked again. */
function update() {
  changing = changing.then(adjust).catch(() => {});
}

onShow(update);
document.addEventListener("visibilitychange", update);
document.addEventListener("click", update);
