// The history slider, of the page and of the replay. It imports nothing, to be held inline there.

const slider = () => /** @type {HTMLInputElement | null} */ (document.querySelector("#slider"));

/**
 * Move the slider, as if by hand.
 * @param {number} step
 */
export function slideTo(step) {
  const input = slider();
  if (!input) return;
  input.value = String(step);
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

document.addEventListener("input", ({ target }) => {
  const input = slider();
  const label = document.getElementById("where");
  if (input && label && target === input) label.textContent = `${input.value} / ${input.max}`;
});

document.addEventListener("click", ({ target }) => {
  const move =
    target instanceof Element && target.closest("[data-move]")?.getAttribute("data-move");
  if (move) slideTo(Number(slider()?.value) + Number(move));
});

document.addEventListener("keydown", (event) => {
  const input = slider();
  const isTaken = event.target instanceof Element && event.target.closest("input, .pan");
  if (!input || isTaken || event.altKey || event.metaKey) return;
  const now = Number(input.value);
  const step = { ArrowLeft: now - 1, ArrowRight: now + 1, Home: 1, End: +input.max }[event.key];
  if (step !== undefined) {
    event.preventDefault();
    slideTo(step);
  }
});
