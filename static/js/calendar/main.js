// Arrow keys walk the month. Tab and Enter work without this.

import "../site/main.js";

const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };

document.addEventListener("keydown", (event) => {
  const [step, cell] = [STEPS[event.key], event.target.closest(".month td")];
  if (!step || !cell) return;
  event.preventDefault();
  const cells = [...document.querySelectorAll(".month td")];
  cells[cells.indexOf(cell) + step]?.querySelector("a")?.focus();
});
