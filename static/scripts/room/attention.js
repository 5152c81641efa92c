// Tells the client how closely to follow the room: by whether its tab is in view, and how many newer tabs there are.

import { tab } from "./transport.js";

/** A browser allows six connections to a host, and moves need some of them. */
const STREAMING_TABS = 3;

/** @param {import("./client.js").RoomClient} client */
export function startFollowing(client) {
  const tabs = new BroadcastChannel("tictactoe");
  /** The tabs that began to follow a room after this one did. @type {Set<number>} */
  const newerTabs = new Set();
  const isCrowded = () => newerTabs.size >= STREAMING_TABS;
  const follow = () => client.follow(document.hidden ? "hidden" : isCrowded() ? "crowded" : "active");
  const comeForward = () => {
    newerTabs.clear();
    tabs.postMessage({ tab, isActive: !document.hidden });
    follow();
  };

  tabs.onmessage = ({ data }) => {
    const wasCrowded = isCrowded();
    if (data.isActive) newerTabs.add(data.tab);
    else newerTabs.delete(data.tab);
    if (isCrowded() !== wasCrowded) follow();
  };
  for (const use of ["focus", "pointerdown"]) addEventListener(use, () => isCrowded() && comeForward());
  // Phones end a stream in the background without a word, so every return starts a new one.
  document.addEventListener("visibilitychange", comeForward);
  addEventListener("pageshow", ({ persisted }) => persisted && comeForward());
  addEventListener("online", comeForward);
  addEventListener("offline", () => client.loseServer());
  addEventListener("pagehide", () => {
    tabs.postMessage({ tab, isActive: false });
    client.follow("closed");
  });
  comeForward();
}
