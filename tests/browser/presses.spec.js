// A repeated press does nothing new: every control, in every state.

import { expect, test } from "./support/fixtures.js";
import { button, expectMark, square, startRoom } from "./support/play.js";
import { OFFLINE_STATES, SCREENS, STATES, workersFor } from "./support/states.js";

const GAP_MS = 150;
/** One square stands for all, and a review's stepper is meant to be pressed again and again. */
const CONTROLS = `#language[open] [value=es], body:not(:has(#language[open])) main :is(
  button:not(.cell, [aria-disabled]), .cell[value='8']:not([aria-disabled]), summary,
  a[href^='/']:not(.stepper a, a.cell ~ a, li ~ li a, .figures ~ .figures a, figure ~ figure a))`;

/** The second is sent on time, whatever the page is doing. */
function tapTwice(page, x, y) {
  const tap = () => page.touchscreen.tap(x, y);
  return Promise.all([tap(), page.waitForTimeout(GAP_MS).then(tap)]);
}

const TWICE = {
  async touch(page, control) {
    // As high as it goes, since the page that follows starts from its top.
    await control.evaluate((element) => element.closest("#language") ?? element.scrollIntoView());
    const { x, y, width, height } = await control.boundingBox();
    await tapTwice(page, x + width / 2, y + height / 2);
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
  ["key", false],
]) {
  for (const state of Object.keys(STATES)) {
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
        const isPress =
          sent.method() === "POST" ||
          (sent.isNavigationRequest() && !sent.redirectedFrom() && !sent.url().includes("after="));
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
        await page.waitForTimeout(javaScriptEnabled ? 250 : 50);
        // A plain page is kept waiting, and this waits with it.
        await expect(page.locator("main")).toBeVisible();
        // The same square or the same form again is harmless: one is taken, and the other has its version.
        expect(new Set(asked).size, `${name}: ${asked}`).toBeLessThanOrEqual(1);
        if (!javaScriptEnabled && asked.length > 1) expect(page.url(), name).not.toContain("notice=stale");
        // The next control's first press is no repeat of this one's.
        if (javaScriptEnabled)
          await page.evaluate(() => addEventListener("pagehide", () => sessionStorage.clear())).catch(() => {});
      }
    });
  }
}

for (const path of ["/review/vanish", "/puzzle/classic/1"]) {
  test(`twice by touch, JavaScript off: a language over the board of ${path}`, async ({ device, server }) => {
    const page = await device({ javaScriptEnabled: false, hasTouch: true });
    await page.goto(server.url + path);
    await page.locator("#language summary").click();
    const language = await page.locator("#language button").evaluateAll((buttons) => {
      const isOverSquare = ({ x, y, width, height }) =>
        document
          .elementsFromPoint(x + width / 2, y + height / 2)
          .some((under) => under.matches("a.cell, button.cell:not([aria-disabled])"));
      return buttons.findLast((button) => isOverSquare(button.getBoundingClientRect())).lang;
    });
    await TWICE.touch(page, page.locator(`#language [lang=${language}]`));
    await expect(page.locator("html")).toHaveAttribute("lang", language);
    expect(page.url()).toBe(server.url + path);
  });
}

test("without JavaScript, a double tap makes one room and one move, and draws no complaint", async ({
  device,
  server,
}) => {
  const page = await device({ javaScriptEnabled: false, hasTouch: true, viewport: SCREENS[0] });
  await page.goto(server.url);
  for (const [number, mark] of [
    [7, "X"],
    [9, "O"],
  ]) {
    await TWICE.touch(page, square(page, number));
    await expectMark(page, number, mark);
    await expect(page.locator("#notice")).toBeEmpty();
  }
  await expect(page.locator(".stage .cell.p1, .stage .cell.p2")).toHaveCount(2);
  await page.goto(server.url);
  await expect(page.locator(".unfinished li")).toHaveCount(1);
});

test("a browser that stops running the script is guarded from its next page on", async ({ device, server }) => {
  const page = await device({ javaScriptEnabled: false });
  await page.context().addCookies([{ name: "ttt_script", value: "1", url: `${server.url}/` }]);
  const names = async () => (await page.context().cookies()).map(({ name }) => name);
  await page.goto(`${server.url}/robots.txt`);
  expect(await names(), "only a page can run it").toEqual(["ttt_script"]);
  await page.goto(server.url);
  expect(await names()).toEqual(["ttt_device"]);
});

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

for (const javaScriptEnabled of [true, false]) {
  test(`two players tapping neighbouring squares at once are no repeat, JavaScript ${javaScriptEnabled}`, async ({
    device,
    server,
  }) => {
    const page = await device({ javaScriptEnabled, hasTouch: true });
    await startRoom(page, server.url);
    await square(page, 5).hover();
    const { x, y, height } = await square(page, 5).boundingBox();
    const tap = (across) => page.touchscreen.tap(x + across, y + height / 2);
    await Promise.all([tap(-5), page.waitForTimeout(GAP_MS).then(() => tap(5))]);
    await expectMark(page, 4, "X");
    await expectMark(page, 5, "O");
  });
}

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
