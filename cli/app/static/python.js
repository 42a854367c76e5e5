// The page's end of the worker in which Python runs.

import { Trouble } from "./trouble.js";

/** @typedef {{method: string, address: string, headers: object, body: Uint8Array}} Request */
/**
 * @typedef {object} Reply As `Reply` in bridge.py.
 * @property {number} status
 * @property {string} address
 * @property {string} type
 * @property {Uint8Array<ArrayBuffer>} body
 * @property {string} [filename]
 */

/** @type {Worker | undefined} */
let worker;
/** @type {Set<(trouble: Trouble) => void>} */
const unanswered = new Set();

/**
 * Starts Python if it is not running. Rejects with a `Trouble`.
 * @param {Request} request @returns {Promise<Reply>}
 */
export function ask(request) {
  return new Promise((resolve, reject) => {
    const { port1, port2 } = new MessageChannel();
    unanswered.add(reject);
    port1.onmessage = ({ data: { reply, trouble, detail } }) => {
      port1.close();
      if (reply) resolve(reply);
      else if (trouble === "crashed") abandon(detail);
      else reject(new Trouble(trouble, detail));
      unanswered.delete(reject);
    };
    worker ??= start();
    worker.postMessage(request, [port2]);
  });
}

function start() {
  const started = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  started.onerror = (event) => abandon(event.message);
  return started;
}

/** Python cannot be trusted after a crash. The next request starts it anew. @param {string} why */
function abandon(why) {
  worker?.terminate();
  worker = undefined;
  for (const reject of unanswered) reject(new Trouble("crashed", why));
  unanswered.clear();
}
