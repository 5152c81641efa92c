// The arrows on the board, and the shortcuts: 1 to 9, and U. They act only with the focus there (WCAG 2.1.4).

import { leave, take } from "./storage.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

/** In Ultimate, the board that the first of two digits has named. */
let chosenBoard = "";
/** @type {HTMLButtonElement | undefined} */
let lastPressed;

/** The squares of the board on show. The lobby has two boards. */
const allSquares = () =>
  [...document.querySelectorAll("button")].filter((button) => button.name === "square" && button.offsetParent);

/** @param {Element} square */
const isEmpty = (square) => !square.querySelector(".mark");

export function startKeys() {
  addEventListener("keydown", pressKey);
  addEventListener("focusin", () => (chosenBoard = ""));
  // A match that is begun by key in the lobby goes on by key in its room.
  addEventListener("pagehide", () => leave("square", allSquares().find((it) => it.matches(":focus-visible"))?.value));
  const focused = take("square");
  const square = focused && allSquares().find(({ value }) => value === focused);
  square?.focus?.({ preventScroll: true });
}

/** @param {KeyboardEvent} event */
function pressKey(event) {
  const { key, code, target } = event;
  const isOnBoard = target instanceof Element && target.closest(".stage, #undo");
  if (!isOnBoard || event.ctrlKey || event.metaKey || event.altKey) return;
  const squares = allSquares();
  const from = squares.find((square) => square === target);
  const arrow = ARROWS[key];
  // Where a keyboard layout puts other characters on the digit keys, the key's position counts.
  const digit = /^\d$/.test(key) ? key : key.length === 1 ? code.replace(/Digit|Numpad/, "") : "";

  if (arrow && from) {
    const [row, column] = placeOf(from);
    squares.find((square) => `${placeOf(square)}` === `${[row + arrow[0], column + arrow[1]]}`)?.focus();
  } else if (squares.length && /^[1-9]$/.test(digit)) {
    pressDigit(digit, squares);
  } else if (chosenBoard && (key === "Escape" || key === "Backspace")) {
    chosenBoard = "";
  } else if (/^[a-z]$/i.test(key) ? key.toLowerCase() === "u" : code === "KeyU") {
    const undo = document.querySelector("#undo button");
    if (undo instanceof HTMLElement && getComputedStyle(undo).visibility === "visible") undo.click();
  } else {
    return;
  }
  event.preventDefault();
}

/**
 * A square's row and column. In Ultimate, its value's first digit is the board and its second the square.
 * @param {HTMLButtonElement} square
 */
function placeOf({ value }) {
  let row = 0;
  let column = 0;
  for (const index of [...value].map((digit) => Number(digit) - 1))
    [row, column] = [3 * row + Math.floor(index / 3), 3 * column + (index % 3)];
  return /** @type {const} */ ([row, column]);
}

/**
 * @param {string} digit
 * @param {HTMLButtonElement[]} squares
 */
function pressDigit(digit, squares) {
  // A move that has no answer yet says where it leads.
  const onward = lastPressed?.querySelector(".pending") && lastPressed.dataset.to;
  const playable = onward || (squares[0]?.closest(".board")?.getAttribute("data-playable") ?? "");
  const board = playable.length > 1 ? chosenBoard : playable;
  if (playable && !board) {
    const first = squares.find((it) => playable.includes(digit) && it.value.startsWith(digit) && isEmpty(it));
    first?.focus();
    chosenBoard = first ? digit : "";
    return;
  }
  const square = squares.find(({ value }) => value === board + digit);
  chosenBoard = "";
  square?.focus();
  square?.click();
  if (square?.querySelector(".pending")) lastPressed = square;
}
