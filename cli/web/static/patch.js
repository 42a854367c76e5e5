// Makes an element like another by changing only what differs. A move leaves most of a board as it
// was, and the browser then need not lay that out again.

/** What holds more than its markup shows, such as a typed value or a place in a scrolled list. */
const ALWAYS_NEW = "input, .latest, .controls";

/**
 * @param {ChildNode} shown
 * @param {ChildNode} wanted It is taken apart.
 */
export function patch(shown, wanted) {
  if (!(shown instanceof Element && wanted instanceof Element)) {
    if (!shown.isEqualNode(wanted)) shown.replaceWith(wanted);
  } else if (
    !isSamePart(shown, wanted) ||
    shown.matches(ALWAYS_NEW) ||
    wanted.matches(ALWAYS_NEW)
  ) {
    shown.replaceWith(wanted);
  } else if (!shown.isEqualNode(wanted) || shown.querySelector(ALWAYS_NEW)) {
    copyAttributes(shown, wanted);
    patchChildren(shown, wanted);
  }
}

/** @param {Element} one @param {Element} other */
const isSamePart = (one, other) => one.tagName === other.tagName && one.id === other.id;

/** @param {Element} shown @param {Element} wanted */
function copyAttributes(shown, wanted) {
  for (const name of shown.getAttributeNames()) {
    if (!wanted.hasAttribute(name)) shown.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  }
}

/** @param {Element} shown @param {Element} wanted */
function patchChildren(shown, wanted) {
  const [old, fresh] = [[...shown.childNodes], [...wanted.childNodes]];
  for (const child of old.slice(fresh.length)) child.remove();
  for (const [place, child] of fresh.entries()) {
    if (old[place]) patch(old[place], child);
    else shown.append(child);
  }
}
