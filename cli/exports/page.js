const { lines, frames } = JSON.parse(document.getElementById("frames").textContent);
const frame = document.getElementById("frame");
let naming;

function show(step) {
  rewrite(frame, () => {
    frame.innerHTML = frames[step - 1].map((line) => lines[line]).join("\n");
  });
  clearTimeout(naming); // Safari refuses an address that changes as fast as a slider is dragged
  naming = setTimeout(() => history.replaceState(null, "", `#${step}`), 50);
}

const followAddress = () => slideTo(parseInt(location.hash.slice(1), 10) || 1);

document.getElementById("slider").addEventListener("input", ({ target }) => show(+target.value));
addEventListener("hashchange", followAddress);
document.body.classList.add("scripted");
document.getElementById("whole-story").open = false;
frame.replaceChildren();
followAddress();
