// The page's side of the service worker: installing it, and applying an update.

import { HOME } from "./release.js";

const PATIENCE = 5000;

/** If a newer release is waiting and no other tab is open, switches to it. Tells if it did. */
export async function applyUpdate() {
  const registration = await navigator.serviceWorker?.getRegistration(HOME).catch(() => null);
  const waiting = registration?.waiting;
  if (!waiting || registration.scope !== HOME.href) return false;
  // The browser may switch only after our patience has run out, and the old files are then gone.
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data: isAlone }) => isAlone || resolve(false);
    waiting.onstatechange = () => waiting.state === "activated" && resolve(true);
    waiting.postMessage("apply", [port2]);
    setTimeout(resolve, PATIENCE, false);
  });
}

/** Has a service worker serve the app, and look for a newer release. Tells if there is one to. */
export async function workOffline() {
  try {
    const script = new URL("service-worker.js", HOME);
    const registration = await navigator.serviceWorker.register(script, { type: "module" });
    const first = registration.installing ?? registration.waiting;
    return registration.active !== null || (first !== null && (await activation(first)));
  } catch {
    return Boolean(navigator.serviceWorker?.controller);
  }
}

/** @param {ServiceWorker} worker @returns {Promise<boolean>} */
function activation(worker) {
  return new Promise((resolve) => {
    worker.onstatechange = () => {
      if (["activated", "redundant"].includes(worker.state)) resolve(worker.state === "activated");
    };
  });
}
