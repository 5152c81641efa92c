// Finds out whether it is the player's move in other games, for the link to the next one and for the app's icon.

import { showBadge } from "../page/badge.js";
import { room, url } from "./view.js";

/** Players who are moving quickly are in no other game, and should cost the server nothing more. */
const FRESH_MS = 20000;

/** @param {import("./client.js").RoomClient} client */
export function startOtherGames(client) {
  const list = room.dataset.games;
  if (!list) return;
  /** @type {number | undefined} */
  let others;
  let askedAt = 0;

  const show = () => {
    if (others === undefined) return;
    const { movers, isRoundOver, isMatchOver } = client.state.snapshot;
    room.classList.toggle("has-other-games", others > 0);
    showBadge(others + Number(Boolean(movers) || (isRoundOver && !isMatchOver)));
  };
  const ask = async () => {
    // Only a match between two devices has the link.
    if (document.hidden || !document.getElementById("next-game") || Date.now() < askedAt + FRESH_MS) return;
    askedAt = Date.now();
    /** @type {{code: string, state: string}[]} */
    const games = await (await fetch(list, { headers: { accept: "application/json" }, redirect: "error" })).json();
    others = games.filter(({ code, state }) => state === "your-move" && !url.endsWith(code)).length;
    show();
  };
  const refresh = () => ask().catch(() => {});

  document.addEventListener("visibilitychange", refresh);
  client.listen(({ snapshot }, before) => {
    if (snapshot === before.snapshot) return;
    show();
    if (!snapshot.movers) refresh();
  });
  refresh();
}
