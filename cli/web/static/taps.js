// Ignores a tap that cannot have been meant for what it lands on.

import { on } from "./dom.js";

const DOUBLE_TAP = { ms: 450, px: 32 };
const TIME_TO_LOOK = 700;
/** What redraws the screen under the finger. A `data-again` button stays where it is. */
const REDRAWS =
  "a[href], button:not([type=button]), [data-pick], [data-sheet], [data-close], [data-enter]";

let last = { at: -Infinity, x: 0, y: 0 };
let movedAt = -Infinity;

/** Ignore taps for a moment, because the page has changed by itself. */
export function giveTimeToLook() {
  movedAt = performance.now();
}

/** @param {MouseEvent} event */
function isHasty({ clientX, clientY, detail }) {
  const now = performance.now();
  const isNear = Math.hypot(clientX - last.x, clientY - last.y) < DOUBLE_TAP.px;
  const isDouble = detail > 0 && isNear && now - last.at < DOUBLE_TAP.ms;
  return isDouble || now - movedAt < TIME_TO_LOOK;
}

/** @param {MouseEvent} event */
function guard(event) {
  const tapped = event.target instanceof Element ? event.target.closest(REDRAWS) : null;
  if (isHasty(event)) {
    event.preventDefault();
    event.stopPropagation();
  } else if (tapped && !tapped.hasAttribute("data-again")) {
    last = { at: performance.now(), x: event.clientX, y: event.clientY };
  }
}

addEventListener("click", guard, { capture: true });

addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.repeat) event.preventDefault();
});

// A spot of a drawing is no HTML button, so it needs the keys of one.
on("keydown", "g[role=button]", (spot, event) => {
  if (event.key !== " " && event.key !== "Enter") return;
  event.preventDefault();
  spot.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
});
