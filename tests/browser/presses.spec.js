// A repeated press does nothing new: every control, in every state.

import { expect, test } from "./support/fixtures.js";
import { button, expectMark, square, startRoom } from "./support/play.js";
import { OFFLINE_STATES, SCREENS, STATES, workersFor } from "./support/states.js";

const GAP_MS = 150;
/** Each differs from another state only in its words or its pieces. */
const LOOK_ALIKES = [
  "doomed piece",
  "miscounted line",
  "stalemate",
  "refusal",
  "hard names",
  "hard names summary",
  "namesakes",
  "like names",
  "piled marks",
  "review start",
  "review end",
  "review damaged",
  "lobby with levels beaten",
];
/** One square stands for all, and a review's stepper is meant to be pressed again and again. */
const CONTROLS = `#language[open] [value=es], body:not(:has(#language[open])) main :is(
  button:not(.cell, [aria-disabled]), .cell[value='8']:not([aria-disabled]), summary,
  a[href^='/']:not(.stepper a, a.cell ~ a, li ~ li a, .figures ~ .figures a, figure ~ figure a))`;

/** Two presses, the second sent on time whatever the page is doing. */
const TWICE = {
  async touch(page, control) {
    // As high as it goes, since the page that follows starts from its top. docs/architecture.md has the exceptions.
    await control.evaluate((element) =>
      element.scrollIntoView({
        block: element.matches(".cell, .unfinished:not([hidden]) + * .start *") ? "nearest" : "start",
      }),
    );
    const { x, y, width, height } = await control.boundingBox();
    const tap = () => page.touchscreen.tap(x + width / 2, y + height / 2);
    await Promise.all([tap(), page.waitForTimeout(GAP_MS).then(tap)]);
  },
  /** The second press is held. */
  async key(page, control) {
    await control.focus();
    await page.keyboard.press("Enter");
    for (let count = 0; count < 3; count++) await page.waitForTimeout(GAP_MS).then(() => page.keyboard.down("Enter"));
    await page.keyboard.up("Enter");
  },
};

for (const [way, javaScriptEnabled] of [
  ["touch", true],
  ["key", true],
  ["touch", false],
]) {
  for (const state of Object.keys(STATES).filter((name) => !LOOK_ALIKES.includes(name))) {
    if (state in OFFLINE_STATES && !javaScriptEnabled) continue;
    test(`twice by ${way}, JavaScript ${javaScriptEnabled ? "on" : "off"}: ${state}`, async ({
      device,
      server,
      request,
    }) => {
      const page = await device({ javaScriptEnabled, hasTouch: true, reducedMotion: "reduce", ...workersFor(state) });
      const controls = page.locator(CONTROLS).filter({ visible: true });
      let asked = [];
      page.on("request", (sent) => {
        // With scripts off, a link that is followed changes nothing, and is not guarded.
        const isPress =
          sent.method() === "POST" ||
          (javaScriptEnabled && sent.isNavigationRequest() && !sent.redirectedFrom() && !sent.url().includes("after="));
        if (isPress || "x-step" in sent.headers())
          asked.push(/square=\d/.exec(sent.postData())?.[0] ?? `${sent.url()} ${sent.postData()}`);
      });
      for (let index = 0, total = 1; index < total; index++) {
        await page.context().clearCookies();
        await STATES[state](page, server.url, request);
        // The computer's beat, in which squares are not yet controls.
        if (state.includes("computer")) await page.waitForTimeout(700);
        total = await controls.count();
        const name = await controls.nth(index).textContent();
        asked = [];
        await TWICE[way](page, controls.nth(index));
        await page.waitForTimeout(250);
        // The same square or the same form again is harmless: one is taken, and the other has its version.
        expect(new Set(asked).size, `${name}: ${asked}`).toBeLessThanOrEqual(1);
        // The next control's first press is no repeat of this one's.
        if (javaScriptEnabled)
          await page.evaluate(() => addEventListener("pagehide", () => sessionStorage.clear())).catch(() => {});
      }
    });
  }
}

for (const viewport of SCREENS) {
  test(`the lobby's board is exactly where the room's will be, at ${viewport.width} wide`, async ({
    device,
    server,
  }) => {
    const page = await device({ viewport, javaScriptEnabled: false });
    await page.goto(server.url);
    const inLobby = await square(page, 1).boundingBox();
    await square(page, 1).click();
    await expectMark(page, 1);
    expect(await square(page, 1).boundingBox()).toEqual(inLobby);
  });
}

test("two players tapping neighbouring squares at once are no repeat", async ({ device, server }) => {
  const page = await device({ hasTouch: true });
  await startRoom(page, server.url);
  await square(page, 5).hover();
  const { x, y, height } = await square(page, 5).boundingBox();
  for (const across of [-5, 5]) await page.touchscreen.tap(x + across, y + height / 2);
  await expectMark(page, 4, "X");
  await expectMark(page, 5, "O");
});

test("the two ends of one button are one press, and a held Space is a press too", async ({ device, server }) => {
  const page = await device();
  await STATES.computer(page, server.url);
  await page.clock.setFixedTime(Date.now());
  for (const x of [10, 160]) await button(page, "Undo").click({ position: { x, y: 20 } });
  await expect(button(page, /, X$/)).toHaveCount(1);

  await square(page, 9).focus();
  for (const act of ["down", "down", "up"]) await page.keyboard[act]("Space");
  await expectMark(page, 9, "X");
  await expectMark(page, 1, "X");
});

test("a review can be stepped through as fast as its reader likes", async ({ device, server }) => {
  const page = await device({ hasTouch: true });
  await page.goto(`${server.url}/review/classic?round=5219743`);
  const { x, y } = await page.getByLabel("Forward one move").boundingBox();
  for (const moves of ["5", "52", "521"]) {
    await page.touchscreen.tap(x + 20, y + 20);
    await page.waitForURL(`**/classic/${moves}?*`);
  }
});
