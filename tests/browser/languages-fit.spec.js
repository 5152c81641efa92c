// Every state in every language, on the narrowest phone and with the longest names.

import { expect, test } from "./support/fixtures.js";
import { LANGUAGES } from "./support/languages.js";
import {
  ESSENTIALS,
  axeViolations,
  boxes,
  illFittingWords,
  sidewaysOverflow,
  smallTargets,
} from "./support/measure.js";
import { ON_DEVICE, square, visitOnce } from "./support/play.js";
import { OTHER_STATES, ROOM_STATES, SCREENS, STATES, useHardNames } from "./support/states.js";

/** A language changes no markup, so axe sees one state of each page. AXE=all has it see them all. */
const FOR_AXE = ["lobby with matches", "summary", "invited", "review slip", "puzzle", "puzzles", "strategy"];
/** Opening these again shows another state. */
const PASSING = ["timed take-back", "refusal", "cookies blocked", "lobby rejected", "language picker"];
/** With the longest names, these have no words or boxes that other states lack. */
const REPEATS = [
  "hard names",
  "hard names summary",
  "like names",
  "piled marks",
  "empty board",
  "take-back",
  "review end",
  "unknown room",
];
/** Above these, one line more would move the board. */
const FIXED = ".masthead, .game:not(.review, .puzzle) :is(.tiles, .scores, .status, .stage)";

const IN_TURN = new Set(["en", ...LANGUAGES]);

async function expectToFit(page, tag, english) {
  const near = (box) => ({ top: expect.closeTo(box.top, 0), bottom: expect.closeTo(box.bottom, 0) });
  await expect(page.locator("html")).toHaveAttribute("lang", tag);
  expect.soft(await boxes(page, FIXED), `${tag}: rows as in English`).toMatchObject(english.map(near));
  if (await page.locator("#room").count()) {
    const lowest = Math.max(...(await boxes(page, ESSENTIALS)).map(({ bottom }) => bottom));
    expect.soft(lowest, `${tag}: first screen`).toBeLessThanOrEqual(SCREENS[0].height);
  }
  await page.locator("details").evaluateAll((all) => all.forEach((details) => (details.open = true)));
  expect.soft(await illFittingWords(page), `${tag}: words`).toEqual([]);
  expect.soft(await smallTargets(page), `${tag}: targets`).toEqual([]);
  expect.soft(await sidewaysOverflow(page), `${tag}: width`).toBeLessThanOrEqual(0);
}

for (const name of Object.keys({ ...ROOM_STATES, ...OTHER_STATES }).filter(
  (name) => ![...PASSING, ...REPEATS].includes(name),
)) {
  test(`fits in every language: ${name}`, async ({ device, server, request }) => {
    const page = await device({ viewport: SCREENS[0], reducedMotion: "reduce", serviceWorkers: "block" });
    useHardNames(page.request, request);
    await STATES[name](page, server.url, request);
    const url = page.url();
    let english;
    for (const tag of IN_TURN) {
      // A room that is open would reload itself in the new language.
      if (name in ROOM_STATES) await page.goto("about:blank");
      await page.context().addCookies([{ name: "ttt_language", value: tag, url: server.url }]);
      await page.goto(url.split("#")[0]);
      await expectToFit(page, tag, (english ??= await boxes(page, FIXED)));
      await page.locator("#language").evaluate((picker) => (picker.open = false));
      if (FOR_AXE.includes(name) || process.env.AXE === "all") expect.soft(await axeViolations(page), tag).toEqual([]);
      await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
      expect.soft(await sidewaysOverflow(page), `${tag}: width at 200%`).toBeLessThanOrEqual(0);
    }
  });
}

test("the device's own pages fit in every language, picked offline", async ({ device, server }) => {
  const page = await visitOnce(await device({ viewport: SCREENS[0], reducedMotion: "reduce" }), server.url);
  await page.context().setOffline(true);
  for (const isInRoom of [false, true]) {
    await page.goto(server.url);
    if (isInRoom) await Promise.all([square(page, 5).click(), page.waitForURL(ON_DEVICE)]);
    let english;
    for (const tag of IN_TURN) {
      await Promise.all([
        page.waitForEvent("load"),
        page.locator(`#language [value="${tag}"]`).evaluate((button) => button.form.requestSubmit(button)),
      ]);
      await expectToFit(page, tag, (english ??= await boxes(page, FIXED)));
    }
  }
});
