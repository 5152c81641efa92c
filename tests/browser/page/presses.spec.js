// A repeated press does nothing new. Each kind of control is pressed twice, and the state that results is checked.

import { expect, test } from "../support/fixtures.js";
import { X_WINS, button, expectMark, listedLinks, notice, roomAt, square, startRoom } from "../support/play.js";
import { SCREENS, STATES, after } from "../support/states.js";

const GAP_MS = 150;
/** Long enough for a second press to have had its effect, if it was going to have one. */
const SETTLING_MS = 400;

/** The second is sent on time, whatever the page is doing. */
function tapTwice(page, x, y) {
  const tap = () => page.touchscreen.tap(x, y);
  return Promise.all([tap(), page.waitForTimeout(GAP_MS).then(tap)]);
}

const TWICE = {
  async touch(page, control) {
    await control.hover();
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

const link = (page, name) => page.getByRole("link", { name });

/** The room that the page shows is as `expected`, and the page makes no complaint. */
const roomIs = (expected) => async (page) => {
  await page.waitForURL(/\/r\/\w+(\?|$)/);
  const answer = await page.request.get(page.url().split("?")[0], { headers: { accept: "application/json" } });
  expect(await answer.json()).toMatchObject(expected);
  await expect(notice(page)).toBeEmpty();
};

async function listedCount(page) {
  await page.goto(new URL("/", page.url()).href);
  return (await listedLinks(page)).length;
}

/** Each is how to reach it, the control, and a check of what one press does. */
const CONTROLS = {
  "a square": [STATES["take-back"], (page) => square(page, 8), roomIs({ round: { moves: [5, 1, 9, 8] } })],
  "the square that ends a match": [
    after([X_WINS.slice(0, -1)], { target: "1" }),
    (page) => square(page, 3),
    roomIs({ winner: 1 }),
  ],
  "Take back": [STATES["take-back"], (page) => button(page, "Take back"), roomIs({ round: { moves: [5, 1] } })],
  Undo: [STATES.computer, (page) => button(page, "Undo"), roomIs({ round: { moves: [1, 5], takebacks: 1 } })],
  "Next round": [
    STATES["round won"],
    (page) => button(page, "Next round"),
    roomIs({ round: { number: 2, moves: [] } }),
  ],
  Rematch: [STATES.summary, (page) => button(page, "Rematch"), roomIs({ winner: null, round: { moves: [] } })],
  Join: [STATES["invited to move"], (page) => button(page, "Join"), roomIs({ you: [2], round: { moves: [5] } })],
  "Continue here": [STATES.resume, (page) => button(page, "Continue here"), roomIs({ you: [1, 2], version: 2 })],
  "the entry that offers to release a seat": [
    async (page, site, other) => {
      await STATES["opponent not connected"](page, site, other);
      await page.locator("#menu").evaluate((menu) => (menu.open = true));
    },
    (page) => page.locator("#leave > summary"),
    roomIs({ you: [2] }),
  ],
  "a square in the lobby": [STATES.lobby, (page) => square(page, 7), roomIs({ round: { moves: [7] } })],
  Play: [STATES.lobby, (page) => button(page, "Play"), roomIs({ round: { moves: [] } })],
  Remove: [
    async (page, site) => {
      await STATES["lobby with matches"](page, site);
      await page.locator(".unfinished li details").evaluateAll(([first]) => (first.open = true));
    },
    (page) => button(page, "Remove"),
    async (page) => expect(await listedCount(page)).toBe(1),
  ],
  "a link": [
    STATES["round won"],
    (page) => link(page, "Review"),
    (page) => expect(page).toHaveURL(new RegExp(`/review/classic/14\\?round=${X_WINS}&room=\\w+$`)),
  ],
  "a language over the board": [
    STATES["language picker"],
    (page) => page.locator("#language [value=ja]"),
    async (page) => {
      await expect(page.locator("html")).toHaveAttribute("lang", "ja");
      await roomIs({ round: { moves: [5] } })(page);
    },
  ],
};

/** Only the script can guard these, or only it shows them. */
const SCRIPTED_CONTROLS = {
  "a folded section": [
    STATES["empty board"],
    (page) => page.locator("#menu > summary"),
    (page) => expect(page.locator("#menu")).toHaveAttribute("open"),
  ],
  "Play, which makes one room": [
    STATES.lobby,
    (page) => button(page, "Play"),
    async (page) => expect(await listedCount(page)).toBe(1),
  ],
  Hint: [
    STATES.puzzle,
    (page) => button(page, "Hint"),
    (page) => expect(button(page, "Show the answer")).toBeEnabled(),
  ],
};

for (const javaScriptEnabled of [true, false]) {
  const controls = { ...CONTROLS, ...(javaScriptEnabled && SCRIPTED_CONTROLS) };
  for (const [name, [reach, control, check]] of Object.entries(controls)) {
    for (const [way, pressTwice] of Object.entries(TWICE)) {
      // Without the script, a held key is the browser's affair, and is the same on every control.
      if (way === "key" && !javaScriptEnabled && name !== "Undo" && name !== "Play") continue;
      test(`twice by ${way}, JavaScript ${javaScriptEnabled ? "on" : "off"}: ${name}`, async ({
        device,
        server,
        request,
      }) => {
        const page = await device({ javaScriptEnabled, hasTouch: true });
        await reach(page, server.url, request);
        await pressTwice(page, control(page));
        await page.waitForTimeout(SETTLING_MS);
        await check(page);
      });
    }
  }
}

for (const viewport of SCREENS) {
  test(`the lobby's board is exactly where the room's will be, at ${viewport.width} wide`, async ({
    device,
    server,
  }) => {
    const page = await device({ viewport, javaScriptEnabled: false });
    await STATES["lobby with matches"](page, server.url);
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
  const tap = (across) => page.touchscreen.tap(x + across, y + height / 2);
  await Promise.all([tap(-5), page.waitForTimeout(GAP_MS).then(() => tap(5))]);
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

test("each of five steady taps on Undo, three a second, takes a move back", async ({ device, server }) => {
  const page = await device();
  const { url } = await after([""], { opponent: "computer", variant: "ultimate", step: 1 })(page, server.url);
  for (let moves = 0; moves < 6; moves++) {
    const { version, round } = await roomAt(page.request, url);
    await page.request.post(`${url}/move`, { form: { version, square: round.legal[0] } });
  }
  await page.reload();
  await button(page, "Undo").hover();
  for (let taps = 0; taps < 5; taps++)
    await Promise.all([page.mouse.down().then(() => page.mouse.up()), page.waitForTimeout(333)]);
  await expect.poll(async () => (await roomAt(page.request, url)).round.moves.length).toBe(2);
});
