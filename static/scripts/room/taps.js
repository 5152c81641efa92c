// Hands the presses of a room's buttons to the client, and draws the moves that are waiting.

import { showPending } from "../page/morph.js";
import { fieldsOf, shareCookies } from "../page/offline.js";
import { holdGuard, submitWith } from "../page/presses.js";
import { sentence, tell } from "./notices.js";
import { Outlook } from "./outlook.js";
import { play, tick } from "./sounds.js";
import { live, room, squares } from "./view.js";

/** @import {RoomClient} from "./client.js" */

/** @param {RoomClient} client */
export function startTaps(client) {
  room.addEventListener("submit", (event) => submit(client, event));
  room.addEventListener("toggle", saveTypedName, true);
  // Safari on a phone gives a held square `:active` only where something listens for touches.
  room.addEventListener("touchstart", () => {}, { passive: true });
  client.listen((state) => paint(new Outlook(state)));
}

/** An invited guest's tap on the board takes the seat, even when it is not their move. */
const onlyJoins = () => Boolean(document.getElementById("only-join"));

/** @param {RoomClient} client @param {SubmitEvent} event */
async function submit(client, event) {
  const { target: form, submitter: button } = event;
  if (!(form instanceof HTMLFormElement && button instanceof HTMLButtonElement)) return;
  if ("navigates" in form.dataset) return;
  event.preventDefault();
  // The page knows no rules, so it cannot run far ahead of the server.
  if (client.state.isOverdue) return tell(sentence("taps-wait"));
  const isSquare = button.name === "square";
  const isMove = isSquare && !onlyJoins();
  const seat = isMove ? acceptMove(client, button.value) : undefined;
  if (isMove ? !seat : !isSquare && button.hasAttribute("aria-disabled")) return;

  const body = fieldsOf(form);
  if (button.name) body.set(button.name, button.value);
  if (button.name === "piece") showSheet(form, false);
  tell("");
  const movers = form.closest("#undo > *")?.getAttribute("data-movers") ?? undefined;
  const sent = client.tap({ action: form.action, body, seat, movers });
  holdGuard(sent);
  const outcome = await sent;
  if (!outcome) return;

  const { message, error, hasDropped } = outcome;
  const isInField = showInField(form, error === "bad-request" ? message : "");
  if (message && !isInField) tell(hasDropped ? `${message} ${sentence("taps-dropped")}` : message);
  // A name, a piece, a level or a badge may now be in a cookie.
  if (!seat || client.state.snapshot.isRoundOver) shareCookies();
}

/**
 * Gives the seat that a tap on this square is for, or tells the player why it cannot be played.
 * @param {RoomClient} client
 * @param {string} square
 */
function acceptMove(client, square) {
  const { snapshot, link } = client.state;
  const outlook = new Outlook(client.state);
  const objection = outlook.objectionTo(square);
  if (!objection) {
    play([...snapshot.squares.keys()].some((each) => outlook.isRinged(each)) ? ["place", "vanish"] : ["place"]);
    tick();
    return outlook.seat;
  }
  if (objection === "wait") {
    if (link === "live") tell(snapshot.words.whyNot);
    client.checkLink();
  } else if (objection !== "wrong-board") {
    tell(sentence(objection));
  } else if (outlook.moves.length) {
    tell(snapshot.words.wrongBoard);
  } else {
    tell(snapshot.words.where);
    for (const frame of live.querySelectorAll(".frame")) frame.animate({ opacity: [1, 0.2, 1, 0.2, 1] }, 900);
  }
  return undefined;
}

/**
 * Shows or clears the complaint about a form's field. Says whether one is shown.
 * @param {HTMLFormElement} form
 * @param {string} complaint
 */
function showInField(form, complaint) {
  const input = form.querySelector(".field input");
  if (!(input instanceof HTMLElement)) return false;
  const isInvalid = Boolean(complaint);
  form.querySelector(".field .warning")?.replaceChildren(complaint);
  input.setAttribute("aria-invalid", String(isInvalid));
  showSheet(form, isInvalid);
  if (isInvalid) input.focus();
  return isInvalid;
}

/** @param {HTMLFormElement} form @param {boolean} isOpen */
function showSheet(form, isOpen) {
  const sheet = form.closest("[popover]");
  if (sheet instanceof HTMLElement) sheet.togglePopover?.(isOpen);
}

/** However a player's sheet is closed, the name in it is kept. @param {Event} event */
function saveTypedName({ target }) {
  const field = target instanceof Element && target.matches("[popover]") && target.querySelector(".field");
  const input = field && field.querySelector("input");
  if (!input || input.offsetParent || input.value === input.defaultValue) return;
  input.defaultValue = input.value;
  submitWith(field.querySelector("button"));
}

/** @param {Outlook} outlook */
function paint(outlook) {
  for (const old of live.querySelectorAll(".pending")) old.remove();
  for (const square of squares()) {
    square.classList.toggle("going", outlook.isGoing(square.value));
    const seat = outlook.pendingOn(square.value);
    if (seat) showPending(square, live.querySelector(`.player.p${seat} .mark`));
  }
  const board = live.querySelector(".stage .board");
  board?.setAttribute("aria-disabled", String(!outlook.seat && !onlyJoins()));
  board?.setAttribute("data-moved", outlook.moves.at(-1)?.seat ?? "");
  room.classList.toggle("has-moves", outlook.moves.length > 0);
}
