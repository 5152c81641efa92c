// Improves the pages that have no script of their own.

import { showBadge } from "./badge.js";
import { ownDate } from "./calendar.js";
import { startKeys } from "./keys.js";
import { serverAnswers } from "./offline.js";
import { startPicker } from "./picker.js";
import { startGuard } from "./presses.js";
import { startSharing } from "./sharing.js";
import { startSteps } from "./steps.js";

const DATE_CHECK_MS = 60000;

const { next, steps, date, badge } = document.querySelector("main")?.dataset ?? {};

startGuard();
startPicker();
if (next) serverAnswers(next).then(() => location.replace(next));
if (date) useOwnDate(date);
if (badge) {
  showBadge(Number(badge));
  // The list of games goes out of date while its reader is in a game, or in another app.
  document.addEventListener("visibilitychange", () => document.hidden || location.reload());
}
if (window.SubmitEvent && "submitter" in SubmitEvent.prototype) {
  for (const start of steps ? [startSteps, startKeys, startSharing] : [startSharing]) start();
  document.documentElement.classList.add("scripted");
}

/** A page may be left open overnight. @param {string} shown */
function useOwnDate(shown) {
  // A date in the link is shown as it was asked for, until the day ends.
  const right = new URLSearchParams(location.search).has("date") ? ownDate() : shown;
  const check = () => ownDate() !== right && location.replace(`?date=${ownDate()}`);
  history.replaceState(null, "", location.pathname);
  document.addEventListener("visibilitychange", check);
  setInterval(check, DATE_CHECK_MS);
  check();
}
