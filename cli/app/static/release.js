// One release's files, and the cache that keeps them. Both the page and the service worker use it.
// The build names a folder after its contents, so an address never leads to another release's file.

import { isOutOfSpace, Trouble } from "./trouble.js";

/** @typedef {{size: number, sha256: string, type: string}} Listed */
/** @typedef {{page: string, python: string, files: Record<string, Listed>}} Release */

export const FOLDER = new URL("../../../", import.meta.url);
export const HOME = new URL("../", FOLDER);
/** Goes in front of all that we store, as other sites on the host may share its storage. */
export const NAME = `mautoma ${HOME.pathname}`;
export const CACHE = `${NAME} ${FOLDER.pathname.slice(HOME.pathname.length)}`;
const LIST = new URL("release.json", FOLDER);

/** @returns {Promise<Release | undefined>} The release, if the cache holds all of it. */
export async function cachedRelease() {
  return (await caches.match(LIST, { cacheName: CACHE }))?.json();
}

/**
 * Puts the whole release in its cache. The list goes in last, to mark the cache as complete.
 * @param {(share: number) => void} [onProgress]
 * @returns {Promise<Release>}
 */
export async function download(onProgress) {
  try {
    return (await cachedRelease()) ?? (await fill(await caches.open(CACHE), onProgress));
  } catch (error) {
    if (error instanceof DOMException && error.name === "SecurityError") {
      throw new Trouble("noStore", error);
    }
    throw new Trouble(isOutOfSpace(error) ? "noRoom" : "cutShort", error);
  }
}

/** @param {Cache} cache @param {(share: number) => void} [onProgress] */
async function fill(cache, onProgress) {
  onProgress?.(0);
  const list = await fetch(LIST);
  /** @type {Release} */
  const release = await list.clone().json();
  const files = Object.entries(release.files);
  const total = files.reduce((sum, [, file]) => sum + file.size, 0);
  let done = 0;
  const count = (/** @type {number} */ bytes) => {
    done += bytes;
    onProgress?.(Math.min(done / total, 1));
  };
  await Promise.all(files.map(([path, file]) => keep(cache, new URL(path, HOME), file, count)));
  await cache.put(LIST, list);
  return release;
}

/**
 * Takes a file from an earlier release or attempt if it is the same, and else from the host.
 * @param {Cache} cache @param {URL} address @param {Listed} file
 * @param {(bytes: number) => void} count
 */
async function keep(cache, address, file, count) {
  let bytes = await (await caches.match(address))?.arrayBuffer();
  if (bytes && (await digest(bytes)) === file.sha256) {
    count(file.size);
  } else {
    bytes = await read(await fetch(address, { cache: "no-cache" }), count);
    if ((await digest(bytes)) !== file.sha256) throw new Error(`${address} did not arrive whole`);
  }
  // The type is our own, as not every host knows those of modules and WebAssembly.
  await cache.put(address, new Response(bytes, { headers: { "Content-Type": file.type } }));
}

/** @param {Response} response @param {(bytes: number) => void} count */
function read(response, count) {
  const counter = new TransformStream({
    transform(chunk, stream) {
      count(chunk.length);
      stream.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(counter)).arrayBuffer();
}

/** @param {ArrayBuffer} bytes */
async function digest(bytes) {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
