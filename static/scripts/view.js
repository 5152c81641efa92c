// Shows what the server sends. It knows no rules.

import { morph } from "./morph.js";

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

export const room = byId("room");
export const live = byId("live");
const notice = byId("notice");
const announcer = byId("announcer");

/** @param {string} name The page carries the script's few sentences, in the reader's language. */
export const sentence = (name) => room.getAttribute(`data-${name}`) ?? "";

const RECONNECTING = sentence("reconnecting");
let isConnected = true;
/** The square that was tapped, until the server answers. @type {Element | null} */
let pendingSquare = null;

/** @param {string} html A snapshot of the room. */
export function show(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  const next = template.content.getElementById("live");
  if (!next) throw new Error("not a room");

  const [before, after] = [{ ...live.dataset }, { ...next.dataset }];
  if (Number(after.version) <= Number(before.version) && Number(after.stamp) <= Number(before.stamp)) return;
  // The server was upgraded, and this markup may need its new styles.
  if (after.assets !== before.assets) return location.reload();

  const hadFocus = live.contains(document.activeElement);
  const hasMoved = after.match !== before.match;
  morph(live, next);
  markPending(hasMoved ? null : pendingSquare);
  if (hadFocus && !live.contains(document.activeElement)) focusBoard();

  document.title = after.title ?? "";
  if (hasMoved) room.classList.add("fresh");
  const news = [after.company !== before.company && after.company, hasMoved && after.say].filter(Boolean);
  if (news.length) tell("");
  announce(news.join(" "));
}

/** @param {Element | null} square */
export function markPending(square) {
  live.querySelector(".pending")?.remove();
  pendingSquare = square;
  const mark = square && live.querySelector(".turn:not(.thinking) .mark")?.cloneNode(true);
  if (!square || !(mark instanceof Element)) return;
  mark.classList.add("pending");
  mark.setAttribute("data-key", "pending");
  square.append(mark);
}

/** @param {string} words Shown above the board until there is news; empty to clear it. */
export function tell(words) {
  notice.textContent = words || (isConnected ? "" : RECONNECTING);
  announce(words);
}

/** @param {boolean} connected */
export function showConnected(connected) {
  if (connected === isConnected) return;
  isConnected = connected;
  // Word of a tap that was lost meanwhile must stay.
  if (!connected || notice.textContent === RECONNECTING) tell(connected ? "" : RECONNECTING);
  if (connected) announce(sentence("connected"));
}

export function focusBoard() {
  const square = live.querySelector("button.last") ?? live.querySelector('button[value="5"]');
  if (square instanceof HTMLElement) square.focus({ preventScroll: true });
}

/** @param {string} words */
export function announce(words) {
  if (words) announcer.textContent = words;
}
