// Taps and keys.

import { post } from "./connection.js";
import { announce, live, markPending, sentence, tell } from "./view.js";

/** The version whose form is on its way. @type {string | undefined} */
let postingFrom;

/** @param {SubmitEvent} event */
export async function submit(event) {
  const { target: form, submitter } = event;
  if (!(form instanceof HTMLFormElement)) return;
  event.preventDefault();
  const { version } = live.dataset;
  if (submitter?.hasAttribute("aria-disabled") || postingFrom === version) return;

  const body = new URLSearchParams();
  for (const [name, value] of new FormData(form)) body.append(name, String(value));
  if (submitter instanceof HTMLButtonElement && submitter.name) body.append(submitter.name, submitter.value);

  postingFrom = version;
  tell("");
  markPending(body.has("square") ? submitter : null);
  const complaint = await post(form.action, body);
  if (postingFrom === version) {
    postingFrom = undefined;
    markPending(null);
  }
  if (complaint) tell(complaint);
}

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

/** @param {KeyboardEvent} event */
export function pressKey(event) {
  const squares = [...live.querySelectorAll("button")].filter((button) => button.name === "square");
  const index = squares.findIndex((square) => square === event.target);
  if (index < 0 || event.ctrlKey || event.metaKey || event.altKey) return;

  const arrow = ARROWS[event.key];
  const numbered = squares.find((square) => square.value === event.key);
  if (arrow) {
    const [row, column] = [Math.floor(index / 3) + arrow[0], (index % 3) + arrow[1]];
    if (column >= 0 && column < 3) squares[row * 3 + column]?.focus();
  } else if (numbered) {
    numbered.focus();
    numbered.click();
  } else if (event.key.toLowerCase() === "u") {
    const undo = live.querySelector("#undo button");
    if (undo instanceof HTMLElement && getComputedStyle(undo).visibility === "visible") undo.click();
  } else {
    return;
  }
  event.preventDefault();
}

/** @param {MouseEvent} event */
export async function shareLink({ target }) {
  if (!(target instanceof HTMLElement) || !target.matches(".copy, .share")) return;
  const link = target.closest(".invitation, details")?.querySelector(".link");
  if (!link?.textContent) return;
  try {
    if (target.matches(".share")) return await navigator.share({ url: link.textContent });
    await navigator.clipboard.writeText(link.textContent);
    target.classList.add("copied");
    setTimeout(() => target.classList.remove("copied"), 2000);
    announce(sentence("link-copied"));
  } catch {
    // Refused or dismissed: leave the link ready to copy by hand.
    getSelection()?.selectAllChildren(link);
  }
}
