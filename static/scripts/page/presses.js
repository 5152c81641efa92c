// A repeated press does nothing new, whatever has come under the finger or the focus since.

import { leave, take } from "./storage.js";

const REPEAT_MS = 400;
/** For a control that is meant to be pressed again and again. A double tap is quicker than this, and steady taps are slower. */
const BOUNCE_MS = 220;
/** What a press brings about is guarded until it has been on screen this long. */
const LOOK_MS = 250;
const NEAR_PX = 40;

/**
 * Presses near this one are ignored up to `until`. Its own control is also guarded for as long as it `isAwaited`.
 * @typedef {{control?: Element, x?: number, y: number, key?: string, until: number, isAwaited?: boolean}} Press
 */

/** @type {Press | undefined} */
let last;
/** The key that is down. @type {KeyboardEvent | undefined} */
let key;

/** The pointer went down outside an open popover, so its click only closes the popover. */
let isDismissing = false;
let isSubmitting = false;

/** @param {Element} [control] */
const isSteady = (control) => control?.matches("[data-steady]");

export function startGuard() {
  addEventListener("click", guard, true);
  addEventListener("pointerdown", notePopover, true);
  addEventListener("keydown", noteKey, true);
  // A form that has been changed is worth sending again.
  addEventListener("input", ({ isTrusted }) => isTrusted && (last = undefined), true);
  addEventListener("pagehide", () => leave("press", last && { ...last, control: undefined, isAwaited: false }));
  const before = take("press");
  if (before?.until > performance.timeOrigin) {
    last = before;
    holdGuard(Promise.resolve());
    // Until now the stylesheet has had to keep out every tap.
    document.querySelector(".arriving")?.classList.remove("arriving");
  }
}

/** @param {Promise<unknown>} result The result of the latest press. */
export async function holdGuard(result) {
  const press = last;
  if (!press || isSteady(press.control)) return;
  press.isAwaited = true;
  await result;
  press.isAwaited = false;
  press.until = Math.max(press.until, Date.now() + LOOK_MS);
}

/**
 * Sends a button's form for a press that the player has made already, and so is no repeat.
 * @param {HTMLButtonElement | null} button
 */
export function submitWith(button) {
  isSubmitting = true;
  // `requestSubmit` needs Safari 16.
  button?.click();
  isSubmitting = false;
}

/** @param {PointerEvent} event */
function notePopover({ target }) {
  const isOpen = (/** @type {Element} */ popover) => "popover" in popover && popover.matches(":popover-open");
  const open = [...document.querySelectorAll("[popover]")].find(isOpen);
  isDismissing = Boolean(open) && !open?.contains(/** @type {Node} */ (target));
}

/** @param {KeyboardEvent} event */
function noteKey(event) {
  // Moving the focus between two presses shows that both were meant.
  if (last?.key !== event.code) last = undefined;
  key = event;
}

/** @param {MouseEvent} event */
function guard(event) {
  const control = event.target instanceof Element && event.target.closest("a, button, summary, [type=radio]");
  if (!control || isSubmitting) return;
  const byKey = !event.detail;
  const isRadio = control.matches("input");
  const place = byKey ? { key: key?.code } : { x: event.clientX };
  /** @type {Press} */
  const press = {
    control,
    ...place,
    y: event.clientY,
    until: Date.now() + (isSteady(control) ? BOUNCE_MS : REPEAT_MS),
  };
  // Space presses once, when it is let go.
  const isHeld = byKey && key?.repeat && key.code !== "Space";
  if ((isDismissing && !byKey) || (!(byKey && isRadio) && (isHeld || repeats(press)))) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    // A review is for stepping through, as fast as its reader likes.
    last = isRadio ? undefined : control.matches(".stepper a, .graph a") ? { y: NaN, until: press.until } : press;
  }
  key = undefined;
}

/** @param {Press} press */
function repeats({ control, x = NaN, y, key }) {
  if (!last) return false;
  const isRecent = Date.now() <= last.until;
  const [square, lastSquare] = [control, last.control].map(
    (it) => it?.matches("button.cell") && it.getAttribute("value"),
  );
  // A square of the lobby is the same square in the room that it starts.
  if (control === last.control || (square && square === lastSquare)) return isRecent || Boolean(last.isAwaited);
  // Two players may well tap neighbouring squares in a hurry.
  if (control?.matches(".cell") && last.control?.matches(".cell")) return false;
  if (key) return key === last.key && (isRecent || Boolean(last.isAwaited));
  return isRecent && Math.hypot(x - (last.x ?? NaN), y - last.y) < NEAR_PX;
}
