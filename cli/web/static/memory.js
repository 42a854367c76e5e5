// What this browser remembers over a reload: ticks, half-entered answers and switches.
// None of it is part of a game, so a browser that refuses storage only forgets sooner.

const STORE = "mautoma-page";
const MOST_ENTRIES = 200;

/** @type {Map<string, unknown>} */
let entries = new Map();

function read() {
  try {
    entries = new Map(JSON.parse(localStorage.getItem(STORE) ?? "[]"));
  } catch {
    // Keep what is in memory.
  }
}

/**
 * @template T
 * @param {string} key
 * @param {T} otherwise
 * @returns {T}
 */
export const recall = (key, otherwise) => /** @type {T} */ (entries.get(key) ?? otherwise);

/**
 * Keep a value, or with `undefined`, forget it. The entries written longest ago make room.
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  entries.delete(key);
  if (value !== undefined) entries.set(key, value);
  try {
    localStorage.setItem(STORE, JSON.stringify([...entries].slice(-MOST_ENTRIES)));
  } catch {
    // Keep it in memory alone.
  }
}

addEventListener("storage", read); // another tab has written
read();
