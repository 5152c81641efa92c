// Improves the lobby, which works without it.

import { startKeys } from "./keys.js";
import { startGuard } from "./presses.js";

/** By then the room has come, or the player may try again. */
const STARTING_MS = 3000;

const form = /** @type {HTMLFormElement} */ (document.querySelector(".setup"));
const prompt = /** @type {HTMLElement} */ (form.querySelector("[data-starting]"));
const invitation = prompt.textContent;

function reset() {
  prompt.textContent = invitation;
  form.querySelector(".pending")?.remove();
  form.classList.remove("starting");
}

startGuard();
startKeys();
addEventListener("pageshow", reset);

form.addEventListener("submit", (event) => {
  // A second post would abandon the first room, and its move.
  if (form.classList.contains("starting")) return event.preventDefault();
  form.classList.add("starting");
  prompt.textContent = prompt.dataset.starting ?? "";
  if (event.submitter?.matches(".cell"))
    event.submitter.innerHTML = '<svg class="mark p1 pending"><use href="#X"/></svg>';
  setTimeout(reset, STARTING_MS);
});

form.addEventListener("input", ({ target }) => {
  if (target instanceof HTMLInputElement)
    form.querySelector(`[data-name=${target.name}]`)?.replaceChildren(target.value.trim());
});
