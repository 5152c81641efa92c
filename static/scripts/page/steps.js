// Steps through a review or a puzzle in place, so that the focus and the scroll position stay.

import { fetchPage } from "./fetching.js";
import { morph, showPending } from "./morph.js";
import { fieldsOf, shareCookies } from "./offline.js";
import { holdGuard } from "./presses.js";
import { HOME } from "./storage.js";

/** @type {Record<string, string>} */
const STEPS_BY_KEY = { ArrowLeft: "back", ArrowRight: "forward" };

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
let stepping = Promise.resolve();

export function startSteps() {
  main.addEventListener("click", followLink);
  main.addEventListener("submit", postStep);
  const { shown } = history.state ?? {};
  if (shown && shown !== location.pathname + location.search) step(() => shown);
  addEventListener("keydown", (event) => {
    const link = document.getElementById(STEPS_BY_KEY[event.key] ?? "");
    if (!link || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    step(() => link.getAttribute("href"));
  });
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element && event.target.closest("a");
  if (!link || !link.pathname.startsWith(main.dataset.steps ?? "") || event.ctrlKey || event.metaKey || event.shiftKey)
    return;
  event.preventDefault();
  const { href } = link;
  // Quick presses on the stepper each go on from the last.
  step(link.matches(".stepper a") ? () => link.getAttribute("href") : () => href);
  if (link.matches("#cards .button, .graph a")) main.querySelector(".stage")?.scrollIntoView({ block: "nearest" });
}

/** @param {SubmitEvent} event */
function postStep(event) {
  const { target: form, submitter: button } = event;
  if (!(form instanceof HTMLFormElement && button instanceof HTMLButtonElement) || form.id !== "board") return;
  event.preventDefault();
  // The last tap is on show, and its reply has yet to come.
  if (form.querySelector(".pending")) return;
  if (button.matches(".cell:not([aria-disabled])")) showPending(button, main.querySelector(".turn .mark"));
  const fields = fieldsOf(form);
  fields.set(button.name, button.value);
  // A control whose id is "action" hides the property of that name.
  step(() => form.getAttribute("action"), fields);
}

/**
 * @param {() => string | null} target Gives the address. It is called only once earlier steps have finished.
 * @param {URLSearchParams} [body] It makes the step a post.
 */
function step(target, body) {
  stepping = stepping.then(async () => {
    const url = target();
    if (url) await show(url, body).catch(() => (body ? location.reload() : location.assign(url)));
  });
  holdGuard(stepping);
}

/**
 * @param {string} url
 * @param {URLSearchParams} [body]
 */
async function show(url, body) {
  const page = await fetchPage(url, body);
  const next = page.querySelector("[data-steps]");
  if (!next) throw new Error("not a step");

  const cells = () => [...main.querySelectorAll(".stage .cell")];
  const focused = document.activeElement;
  const index = cells().findIndex((cell) => cell === document.activeElement);
  const lastMove = () => {
    const square = main.querySelector(".stage .last");
    const labels = [square?.closest(".small"), square].map((part) => part?.getAttribute("aria-label"));
    return labels.filter(Boolean).join(": ");
  };
  const moveBefore = lastMove();
  morph(main, next);
  const wayBack = page.getElementById("way-back");
  const shown = HOME + wayBack?.getAttribute("value");
  // People send the address to friends, so a puzzle's has no tries. Reload and Back find them in the history.
  history.replaceState({ shown }, "", main.querySelector("form#board")?.getAttribute("action") ?? shown);
  document.title = page.title;
  document.getElementById("way-back")?.replaceWith(wayBack ?? "");
  const onward = url.endsWith("#board") ? main.querySelector("button.cell") : null;
  const heir = focused?.isConnected ? onward : (cells()[index] ?? main.querySelector("#forward"));
  const focus = main.querySelector("#action[autofocus]") ?? heir;
  if (focus instanceof HTMLElement) focus.focus({ preventScroll: true });
  const told = [...main.querySelectorAll(".status > *")].map(({ textContent }) => textContent ?? "");
  if (lastMove() !== moveBefore) told.unshift(lastMove());
  announce(told.filter(Boolean));
  shareCookies();
}

/** @param {string[]} phrases Each becomes a sentence, so that a screen reader pauses after it. */
function announce(phrases) {
  const ended = phrases.map((phrase) => (/\p{STerm}$/u.test(phrase) ? phrase : phrase + main.dataset.fullStop));
  document.getElementById("announcer")?.replaceChildren(ended.join(" "));
}
