// Improves the lobby, which works without it.

import { showBadge } from "../page/badge.js";
import { canImprove } from "../page/browser.js";
import { ownDate } from "../page/calendar.js";
import { enterRoom } from "./entering.js";
import { startNames } from "./names.js";
import { showAddress } from "../page/history.js";
import { isEdited } from "../page/inputs.js";
import { startKeys } from "../page/keys.js";
import { showPending } from "../page/morph.js";
import { note, serverAnswers } from "../page/offline.js";
import { startPicker } from "../page/picker.js";
import { holdGuard, startGuard, submitWith } from "../page/presses.js";
import { HOME } from "../page/storage.js";

const UNANSWERED_MS = 2500;

const lobby = /** @type {HTMLElement} */ (document.querySelector(".lobby"));
const form = /** @type {HTMLFormElement} */ (document.querySelector(".setup"));
const prompt = /** @type {HTMLElement} */ (form.querySelector("[data-starting]"));
const { starting = "", wait = "", noAnswer = "" } = prompt.dataset;
/** The press that is starting a room, and the squares tapped since. @type {HTMLButtonElement[]} */
const presses = [];

// The lobby also answers a post that was refused.
if (location.pathname !== HOME) showAddress(HOME);
startGuard();
startNames(form);
startPicker();
startKeys();
showOwnDaily().catch(() => {});

let isInUse = isEdited(lobby) || Boolean(lobby.querySelector("[role=alert]"));

if (lobby.matches(".offline")) {
  for (const use of ["pointerdown", "keydown"]) addEventListener(use, () => (isInUse = true));
  // Only the server can list its rooms, so reload when it answers, unless the player has begun to use the lobby.
  serverAnswers(HOME).then(() =>
    isInUse ? lobby.classList.remove("offline") : location.replace(HOME + location.search),
  );
} else if (!document.getElementById("problem")) {
  // When the lobby shows an error its list may be incomplete, and the device would drop the missing rooms' copies.
  note("copies", lobby.dataset.copies);
  showBadge(Number(lobby.dataset.badge));
}

// Back would show the list as it was, without the match that has begun since.
addEventListener(
  "pageshow",
  ({ persisted }) => persisted && lobby.isConnected && location.replace(HOME + location.search),
);

form.addEventListener("submit", (event) => {
  const button = event.submitter;
  if (!(button instanceof HTMLButtonElement) || button === presses[0]) return;
  const isOnOnePhone = new FormData(form).get("opponent") === "friend" && button.value;
  if (presses[0]) {
    // A second post would abandon the first room. On one phone, these taps are played once the room arrives.
    event.preventDefault();
    const isLegal = !button.dataset.to || (presses.at(-1)?.dataset.to ?? "").includes(button.value.charAt(0));
    const canFollow = isOnOnePhone && presses[0].value && isLegal;
    if (!canFollow || presses.includes(button)) return prompt.replaceChildren(wait);
  } else {
    prompt.textContent = starting;
    setTimeout(() => (prompt.textContent = noAnswer), UNANSWERED_MS);
  }
  const seat = (presses.length % 2) + 1;
  if (button.value) showPending(button, form.querySelector(`.names .field .mark.p${seat}`));
  button.closest(".board")?.setAttribute("data-moved", `${seat}`);
  presses.push(button);
  if (presses.length > 1 || !isOnOnePhone || !canImprove) return;
  event.preventDefault();
  isInUse = true;
  // Sent as an ordinary form, it gets the page that says what is wrong.
  holdGuard(enterRoom(form, presses).catch(() => submitWith(button)));
});

/** For the hours in which the player's date is not the server's. */
async function showOwnDaily() {
  const shown = document.getElementById("daily");
  if (shown?.dataset.day === ownDate()) return;
  const text = await (await fetch(`${HOME}puzzles?date=${ownDate()}`)).text();
  shown?.replaceWith(new DOMParser().parseFromString(text, "text/html").getElementById("daily") ?? shown);
}
