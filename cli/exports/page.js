const frames = document.querySelectorAll("section");
const slider = document.getElementById("slider");
const cursor = document.getElementById("cursor");

function show(wanted) {
  const step = Math.min(Math.max(wanted, 1), frames.length);
  frames.forEach((frame, index) => { frame.hidden = index !== step - 1; });
  slider.value = step;
  document.getElementById("where").textContent = `${step} / ${frames.length}`;
  if (cursor) {
    const x = +cursor.dataset.left + cursor.dataset.width * (step - 1) / Math.max(frames.length - 1, 1);
    cursor.setAttribute("x1", x);
    cursor.setAttribute("x2", x);
  }
}

slider.addEventListener("input", () => show(+slider.value));
document.getElementById("back").addEventListener("click", () => show(+slider.value - 1));
document.getElementById("on").addEventListener("click", () => show(+slider.value + 1));
document.addEventListener("keydown", (event) => {
  const now = +slider.value;
  const step = { ArrowLeft: now - 1, ArrowRight: now + 1, Home: 1, End: frames.length }[event.key];
  if (step !== undefined && !event.altKey && !event.metaKey) {
    event.preventDefault();
    show(step);
  }
});
show(parseInt(location.hash.slice(1), 10) || 1);
