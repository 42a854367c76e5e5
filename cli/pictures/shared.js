"use strict";

const ROOM_FOR_A_MOVE = 140;

/** The part of a map above the foot of the screen and what lies there, if a move fits in it. */
function partInSight(map) {
  const { left, right, top, bottom } = map.getBoundingClientRect();
  const covers = [...document.querySelectorAll("[data-at-foot]")];
  const foot = Math.min(bottom, innerHeight, ...covers.map((cover) => cover.getBoundingClientRect().top));
  return { left, right, top, bottom: foot - top < ROOM_FOR_A_MOVE ? bottom : foot };
}

/** Scroll a map that is larger than its frame, so that the last move is in view. */
function showLastMove(map) {
  const boxes = [...map.querySelectorAll(".new")].map((piece) => piece.getBoundingClientRect());
  if (!boxes.length) return;
  const frame = partInSight(map);
  const shift = (low, high) => {
    const from = Math.min(...boxes.map((box) => box[low]));
    const to = Math.max(...boxes.map((box) => box[high]));
    if (from >= frame[low] && to <= frame[high]) return 0;
    const fits = to - from <= frame[high] - frame[low];
    const middle = fits ? from + to : boxes.at(-1)[low] + boxes.at(-1)[high];
    return (middle - frame[low] - frame[high]) / 2;
  };
  map.scrollBy(shift("left", "right"), shift("top", "bottom"));
}

/** Run `change`, which rewrites `part`. Folds stay as they were, and so do the map and the focus. */
function rewrite(part, change) {
  const folds = [...part.querySelectorAll("details[id]")].map((fold) => [fold.id, fold.open]);
  const old = part.querySelector(".pan");
  const panned = old && [old.scrollLeft, old.scrollTop];
  const focused = document.activeElement?.id;
  change();
  for (const [id, open] of folds) document.getElementById(id)?.toggleAttribute("open", open);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  centreMap(part, panned);
}

/** Show the last move; failing that, where the map was `panned` to, or its middle. */
function centreMap(part, panned) {
  const map = part.querySelector(".pan");
  if (!map) return;
  const middle = [map.scrollWidth - map.clientWidth, map.scrollHeight - map.clientHeight];
  map.scrollTo(...(panned ?? middle.map((room) => room / 2)));
  showLastMove(map);
}

/** Move the history slider, as if by hand. */
function slideTo(step) {
  const slider = document.getElementById("slider");
  slider.value = step;
  slider.dispatchEvent(new Event("input", { bubbles: true }));
}

document.addEventListener("input", ({ target }) => {
  if (target.id === "slider") document.getElementById("where").value = `${target.value} / ${target.max}`;
});

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-move]");
  if (button) slideTo(+document.getElementById("slider").value + +button.dataset.move);
});

document.addEventListener("keydown", (event) => {
  const slider = document.getElementById("slider");
  if (!slider || event.altKey || event.metaKey || event.target.closest("input, .pan")) return;
  const now = +slider.value;
  const step = { ArrowLeft: now - 1, ArrowRight: now + 1, Home: 1, End: slider.max }[event.key];
  if (step !== undefined) {
    event.preventDefault();
    slideTo(step);
  }
});
