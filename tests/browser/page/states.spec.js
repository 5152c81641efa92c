// Every page and state, reached once with the longest names, then measured and put to axe.

import { expect, test } from "../support/fixtures.js";
import { IS_FULL_MATRIX, LANGUAGES, redrawIn } from "../support/languages.js";
import { COLOUR_RULES, ESSENTIALS, axeViolations, boxes, illFittingWords } from "../support/measure.js";
import { sidewaysOverflow, smallTargets, unreadableWords } from "../support/measure.js";
import { ON_DEVICE, square, visitOnce } from "../support/play.js";
import { OFFLINE_STATES, ROOM_STATES, SCREENS, STATES, useHardNames, workersFor } from "../support/states.js";

/** One state of each page. Outside the full matrix, the others get two more languages, and large text on the smallest phone. */
const THOROUGH = ["lobby with matches", "summary", "invited", "review slip", "puzzle", "puzzles", "strategy"];
/** Outside the full matrix, the dark scheme is checked in the thorough states and in these, which have other colours. */
const OWN_COLOURS = /ultimate|podium|between games|playing offline|refusal|rejected|waiting/;
/** Each differs from another state only in a few words or marks, and is left to the full matrix. */
const VARIATIONS =
  `empty board, doomed piece, round won, stalemate, second round, timed take-back, namesakes, like names, piled marks,
  opponent not connected, invited to move, seat taken over, pieces and the helper, lost to the computer, ultimate won, computer,
  no longer seated, lobby, unknown room, resume, review start, review branch, review end, review illegal, review damaged, puzzle wrong,
  tournament screen ultimate, tournament door, tournament over, tournament games, offline lobby, on the device`.split(
    /,\s+/,
  );
/** Loading these again shows another state, so they are seen in English only. */
const PASSING = ["timed take-back", "refusal", "cookies blocked", "lobby rejected", "language picker"];
/** Above these, one line more would move the board. */
const FIXED = ".masthead, .game:not(.review, .puzzle) :is(.games, .scores, .status, .stage)";

const setTextSize = (page, size) => page.evaluate((size) => (document.documentElement.style.fontSize = size), size);

/** Fails unless the page has every one of them. The take-back's row is there even when it is empty. */
async function bottomOfEssentials(page) {
  const essentials = await boxes(page, ESSENTIALS);
  expect(essentials).toHaveLength(ESSENTIALS.split(",").length);
  return Math.max(...essentials.map(({ bottom }) => bottom));
}

async function expectToFitEveryScreen(page, isRoom, isThorough) {
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    await setTextSize(page, "");
    expect(await sidewaysOverflow(page), `${screen.width} wide`).toBeLessThanOrEqual(0);
    expect(await smallTargets(page)).toEqual([]);
    if (isRoom) expect(await bottomOfEssentials(page)).toBeLessThanOrEqual(screen.height);
    if (!isThorough && screen.width > 320 && screen.height > 320) continue;

    await setTextSize(page, "200%");
    expect(await sidewaysOverflow(page), `${screen.width} wide, at 200%`).toBeLessThanOrEqual(0);
    expect(await unreadableWords(page), `${screen.width} wide, at 200%`).toEqual([]);
  }
}

/** On the narrowest phone. `show` brings the page up in a language. */
async function expectToFitEachLanguage(page, show, isThorough) {
  const near = (box) => ({ top: expect.closeTo(box.top, 0), bottom: expect.closeTo(box.bottom, 0) });
  let english;
  await page.setViewportSize(SCREENS[0]);
  for (const tag of new Set(["en", ...(isThorough ? LANGUAGES : LANGUAGES.slice(0, 2))])) {
    await setTextSize(page, "");
    await show(tag);
    expect(await page.evaluate(() => document.documentElement.lang)).toBe(tag);
    const rows = await boxes(page, FIXED);
    expect(rows.length, "the masthead, and a board's rows").toBeGreaterThanOrEqual(
      (await page.locator("#room, .lobby").count()) ? 3 : 1,
    );
    expect.soft(rows, `${tag}: rows as in English`).toMatchObject((english ??= rows).map(near));
    if (await page.locator("#room:not(.face-to-face)").count())
      expect.soft(await bottomOfEssentials(page), `${tag}: first screen`).toBeLessThanOrEqual(SCREENS[0].height);

    await page.locator("details").evaluateAll((all) => all.forEach((details) => (details.open = true)));
    expect.soft(await illFittingWords(page), `${tag}: words`).toEqual([]);
    expect.soft(await smallTargets(page), `${tag}: targets`).toEqual([]);
    expect.soft(await sidewaysOverflow(page), `${tag}: width`).toBeLessThanOrEqual(0);
    await page.evaluate(() => (document.getElementById("language").open = false));
    if (IS_FULL_MATRIX || (isThorough && tag === "ar")) expect.soft(await axeViolations(page), tag).toEqual([]);
    await setTextSize(page, "200%");
    expect.soft(await sidewaysOverflow(page), `${tag}: width at 200%`).toBeLessThanOrEqual(0);
  }
}

for (const [name, reach] of Object.entries(STATES)) {
  if (!IS_FULL_MATRIX && VARIATIONS.includes(name.replace(",", ""))) continue;
  test(`passes axe, and fits every screen, text size and language: ${name}`, async ({ device, server, request }) => {
    const page = await device(workersFor(name));
    useHardNames(page.request, request);
    await reach(page, server.url, request);
    expect(await axeViolations(page), "light").toEqual([]);
    const isThorough = IS_FULL_MATRIX || THOROUGH.includes(name);
    if (isThorough || OWN_COLOURS.test(name)) {
      await page.emulateMedia({ colorScheme: "dark" });
      expect(await axeViolations(page, COLOUR_RULES), "dark").toEqual([]);
    }

    await expectToFitEveryScreen(page, name in ROOM_STATES, isThorough);
    if (PASSING.includes(name) || name in OFFLINE_STATES) return;
    await expectToFitEachLanguage(page, (tag) => redrawIn(page, tag), isThorough);
  });
}

test("the device's own pages fit in each language, picked offline", async ({ device, server }) => {
  const page = await visitOnce(await device({ serviceWorkers: "allow" }), server.url);
  const pick = (tag) =>
    Promise.all([
      page.waitForEvent("load"),
      page.locator(`#language [value="${tag}"]`).evaluate((button) => button.form.requestSubmit(button)),
    ]);
  await page.context().setOffline(true);
  for (const isInRoom of [false, true]) {
    await page.goto(server.url);
    if (isInRoom) await Promise.all([square(page, 5).click(), page.waitForURL(ON_DEVICE)]);
    await expectToFitEachLanguage(page, pick, IS_FULL_MATRIX);
  }
});
