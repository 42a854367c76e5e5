// What the player has ticked off, and an undo's list of what to put back, outlive a reload.

import { onShow } from "./screen.js";

const memoryKey = () => `game ${document.getElementById("app").dataset.game}`;

/** Whatever is no longer on the page is forgotten, so a move that is played again starts unticked. */
function remember() {
  sessionStorage.setItem(
    memoryKey(),
    JSON.stringify({
      head: document.getElementById("app").dataset.head,
      notice: document.querySelector(".notice")?.outerHTML,
      ticked: [...document.querySelectorAll("[data-tick]:checked")].map((box) => box.dataset.tick),
    }),
  );
}

function recall() {
  const play = document.querySelector(".play");
  if (!play) return;
  const { head, notice, ticked = [] } = JSON.parse(sessionStorage.getItem(memoryKey())) ?? {};
  if (
    notice &&
    head === document.getElementById("app").dataset.head &&
    !play.querySelector(".notice")
  ) {
    play.insertAdjacentHTML("afterbegin", notice);
  }
  for (const box of play.querySelectorAll("[data-tick]"))
    box.checked = ticked.includes(box.dataset.tick);
  remember();
}

document.addEventListener("change", ({ target }) => {
  if (target.dataset.tick) remember();
});

onShow(recall);
