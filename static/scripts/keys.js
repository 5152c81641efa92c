// The arrows on the board, and the shortcuts: 1 to 9, and U.

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

export const startKeys = () => addEventListener("keydown", pressKey);

/** @param {KeyboardEvent} event */
function pressKey(event) {
  const { key, code, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || (target instanceof HTMLInputElement && target.type === "text"))
    return;
  const squares = [...document.querySelectorAll("button")].filter((button) => button.name === "square");
  const [index, arrow] = [squares.findIndex((square) => square === target), ARROWS[key]];
  // Where a layout puts something else on these keys, their place counts.
  const digit = /^\d$/.test(key) ? key : key.length === 1 && code.replace(/Digit|Numpad/, "");
  const numbered = squares.find((square) => square.value === digit);

  if (arrow && index >= 0) {
    const [row, column] = [Math.floor(index / 3) + arrow[0], (index % 3) + arrow[1]];
    if (column >= 0 && column < 3) squares[row * 3 + column]?.focus();
  } else if (numbered) {
    numbered.focus();
    numbered.click();
  } else if (/^[a-z]$/i.test(key) ? key.toLowerCase() === "u" : code === "KeyU") {
    const undo = document.querySelector("#undo button");
    if (undo instanceof HTMLElement && getComputedStyle(undo).visibility === "visible") undo.click();
  } else {
    return;
  }
  event.preventDefault();
}
