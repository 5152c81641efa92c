// Improves the lobby, which works without it.

import { startKeys } from "./keys.js";
import { note, serverAnswers } from "./offline.js";
import { startGuard } from "./presses.js";
import { HOME, leave } from "./storage.js";

const TROUBLE_MS = 2500;

const lobby = /** @type {HTMLElement} */ (document.querySelector(".lobby"));
const form = /** @type {HTMLFormElement} */ (document.querySelector(".setup"));
const prompt = /** @type {HTMLElement} */ (form.querySelector("[data-starting]"));
const { starting = "", wait = "", noAnswer = "" } = prompt.dataset;
const invitation = prompt.textContent;
/** The press that is starting a room, and the squares tapped since. @type {HTMLButtonElement[]} */
let presses = [];
let trouble = 0;

startGuard();
startKeys();

const noteChoices = () => note("choices", new URLSearchParams(/** @type {any} */ (new FormData(form))));
if (lobby.matches(".offline")) {
  serverAnswers(HOME).then(() => lobby.classList.remove("offline"));
} else {
  note("copies", lobby.dataset.copies);
  noteChoices();
}

addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  clearTimeout(trouble);
  presses = [];
  prompt.textContent = invitation;
  for (const mark of form.querySelectorAll(".pending")) mark.remove();
});

form.addEventListener("submit", (event) => {
  const button = event.submitter;
  if (!(button instanceof HTMLButtonElement) || button === presses[0]) return;
  if (presses[0]) {
    // A second post would abandon the first room. On one phone, the room's page plays these taps.
    event.preventDefault();
    const canFollow = new FormData(form).get("opponent") === "friend" && presses[0].value && button.value;
    if (!canFollow || presses.includes(button)) return prompt.replaceChildren(wait);
  } else {
    noteChoices();
    prompt.textContent = starting;
    trouble = setTimeout(() => (prompt.textContent = noAnswer), TROUBLE_MS);
  }
  const [seat, mark] = presses.length % 2 ? [2, "O"] : [1, "X"];
  if (button.value) button.innerHTML = `<svg class="mark p${seat} pending"><use href="#${mark}"/></svg>`;
  presses.push(button);
  leave(
    "taps",
    presses.map(({ value }) => value),
  );
});

form.addEventListener("input", ({ target }) => {
  if (target instanceof HTMLInputElement)
    form.querySelector(`[data-name=${target.name}]`)?.replaceChildren(target.value.trim());
});
