// Improves the room page, which works without it.

import { follow, isCrowdedOut, stop } from "./connection.js";
import { pressKey, shareLink, submit } from "./controls.js";
import { focusBoard, room, showConnected } from "./view.js";

// Neither exists on plain HTTP.
document.documentElement.classList.toggle("can-copy", "clipboard" in navigator);
document.documentElement.classList.toggle("can-share", "share" in navigator);

// A notice in the address has been shown, and should not come back with a reload.
if (location.search) history.replaceState(null, "", room.dataset.url);

room.addEventListener("submit", submit);
room.addEventListener("keydown", pressKey);
room.addEventListener("click", shareLink);
room.addEventListener("animationend", ({ animationName, target }) => {
  if (animationName === "expire" && target instanceof Element && target.contains(document.activeElement)) focusBoard();
});

// Phones end a stream in the background without a word, so every return starts a new one.
document.addEventListener("visibilitychange", follow);
addEventListener("pageshow", ({ persisted }) => persisted && follow());
addEventListener("online", follow);
addEventListener("offline", () => showConnected(false));
addEventListener("pagehide", stop);
for (const use of ["focus", "pointerdown"]) addEventListener(use, () => isCrowdedOut() && follow());
follow();
