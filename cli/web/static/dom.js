// Small helpers for the document.

/**
 * Handle an event on whatever matches a selector, now or after the page has been redrawn.
 * @template {keyof DocumentEventMap} K
 * @param {K} type
 * @param {string} selector
 * @param {(element: HTMLElement, event: DocumentEventMap[K]) => void} handle
 */
export function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const element = event.target instanceof Element ? event.target.closest(selector) : null;
    if (element) handle(/** @type {HTMLElement} */ (element), event);
  });
}

/**
 * The first match, if there is one.
 * @param {string} selector
 * @param {ParentNode} root
 * @returns {HTMLElement | null}
 */
export const find = (selector, root = document) => root.querySelector(selector);

/**
 * Every match.
 * @param {string} selector
 * @param {ParentNode} root
 */
export const all = (selector, root = document) =>
  /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);

/**
 * An element that the templates always write.
 * @param {string} id
 * @param {Document} page
 */
export const byId = (id, page = document) => /** @type {HTMLElement} */ (page.getElementById(id));

/** @param {string} html */
export const parse = (html) => new DOMParser().parseFromString(html, "text/html");

/**
 * An address with more fields in its query.
 * @param {string} address
 * @param {Record<string, string> | string[][] | URLSearchParams} fields
 */
export function withQuery(address, fields) {
  const query = String(new URLSearchParams(fields));
  return query ? `${address}${address.includes("?") ? "&" : "?"}${query}` : address;
}
