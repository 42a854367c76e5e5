// Serves one whole release from its cache. A newer one installs beside it, and waits for a start.

import { CACHE, cachedRelease, download, HOME, NAME } from "./release.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SHELL = [HOME.pathname, `${HOME.pathname}index.html`];

worker.addEventListener("install", (event) => event.waitUntil(download()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
worker.addEventListener("message", (event) => event.waitUntil(applyIfAlone(event.ports[0])));

/** Caches are listed oldest first. A later one is that of a release which is still on its way. */
async function takeOver() {
  const names = (await caches.keys()).filter((name) => name.startsWith(`${NAME} `));
  const older = names.slice(0, Math.max(names.indexOf(CACHE), 0));
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const release = SHELL.includes(new URL(request.url).pathname) && (await cachedRelease());
  if (release) return new Response(release.page, { headers: { "Content-Type": "text/html" } });
  return (await caches.match(request, { cacheName: CACHE })) ?? fetch(request);
}

/**
 * A page that is starting asks for this. Another tab may be in mid-game on the older release.
 * @param {MessagePort} port
 */
async function applyIfAlone(port) {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  const ours = tabs.filter((tab) => SHELL.includes(new URL(tab.url).pathname));
  port.postMessage(ours.length <= 1);
  if (ours.length <= 1) await worker.skipWaiting();
}
