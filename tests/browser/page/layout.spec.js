import { expect, test } from "../support/fixtures.js";
import { ESSENTIALS, boxes } from "../support/measure.js";
import { button, expectMark, play, square, startRoom } from "../support/play.js";
import { PROJECTOR, SCREENS, STATES, workersFor } from "../support/states.js";

for (const viewport of SCREENS) {
  test(`nothing shifts, and nothing appears over the board, at ${viewport.width} wide`, async ({ device, server }) => {
    const page = await device({ viewport, reducedMotion: "no-preference" });
    await startRoom(page, server.url, { variant: "vanish", target: "1", name1: "W".repeat(24), name2: "שרה 🎉" });
    const start = await boxes(page, ESSENTIALS);
    for (const number of "5371298") {
      await play([page], number);
      expect(await boxes(page, ESSENTIALS)).toEqual(start);
    }
    await square(page, 5).dblclick();
    await expect(button(page, "Rematch")).toBeVisible();
    await expectMark(page, 5, "O");
    expect(await boxes(page, ESSENTIALS)).toEqual(start);

    const [board] = await boxes(page, ".stage");
    for (const box of await boxes(page, "#summary, #undo"))
      expect(box.top >= board.bottom || box.left >= board.right).toBe(true);
    const [one, two] = await boxes(page, ".player");
    expect(one.right).toBeLessThan(two.left);
    await expect(page.locator(".player.p2")).toContainText(/שרה 🎉.*score 1/);
  });
}

test("a first visit to a room transfers 60 KB at most, and the next one no assets", async ({ device, server }) => {
  const link = await startRoom(await device(), server.url, { opponent: "link" });
  // The language with the most bytes.
  const page = await device({ locale: "hi" });
  const transferred = () =>
    page.evaluate(() =>
      ["navigation", "resource"]
        .flatMap((type) => performance.getEntriesByType(type))
        .map((entry) => entry.transferSize),
    );
  await page.goto(link);
  const total = (await transferred()).reduce((sum, size) => sum + size);
  test.info().annotations.push({ type: "bytes", description: String(total) });
  expect(total).toBeGreaterThan(5_000);
  expect(total).toBeLessThanOrEqual(60_000);

  await page.goto("about:blank");
  await page.goto(link);
  expect((await transferred()).filter((size) => size > 0)).toHaveLength(1);
});

for (const [state, selector] of [
  ["lobby", ".tiles, .stage, .names, #play"],
  ["round won", ".main"],
  ["asked for a name", "#host-name"],
  ["lobby with matches", "#due, .games, .stage"],
  ["offline lobby", ".connection, .tiles, .stage"],
  ["playing offline", "#connection"],
  ["waiting", "#invite :is(.code, .copy, [href='#qr'])"],
  ["invited", "#join :is(input, button)"],
  ["opponent awaited", "#nudge"],
]) {
  test(`the smallest first screen has what it is for: ${state}`, async ({ device, server, request }) => {
    const page = await device({ viewport: SCREENS[0], ...workersFor(state) });
    await STATES[state](page, server.url, request);
    const found = await boxes(page, selector);
    expect(found.length).toBeGreaterThan(0);
    for (const { top, bottom } of found) expect([top >= 0, bottom <= SCREENS[0].height]).toEqual([true, true]);
  });
}

test("after a draw, Next round shows on a phone of any height, and Try vanish from 640", async ({ device, server }) => {
  const page = await device();
  await STATES["round drawn"](page, server.url);
  // The widest phone has the largest board, and so the least room below it.
  for (let height = 560; height <= 900; height += 20) {
    await page.setViewportSize({ width: 480, height });
    const [next, vanish] = await boxes(page, ".onward button");
    expect((height < 640 ? next : vanish).bottom).toBeLessThanOrEqual(height);
  }
});

test("a school laptop shows the box for a code, and a projector a large board", async ({ device, server }) => {
  const page = await device({ viewport: { width: 1366, height: 650 } });
  await STATES["lobby with matches"](page, server.url);
  await page.getByRole("radio", { name: /Computer/ }).check();
  await expect(page.locator("#code")).toBeInViewport({ ratio: 1 });
  await page.setViewportSize(PROJECTOR);
  await STATES["empty board"](page, server.url);
  const [{ top, bottom }] = await boxes(page, ".stage");
  expect([bottom - top > 0.7 * PROJECTOR.height, bottom < PROJECTOR.height]).toEqual([true, true]);
});

test("a letter under 300 marks paints nothing outside its box", async ({ device, server, request }) => {
  const page = await device();
  await STATES["piled marks"](page, server.url, request);
  const neighbours = () => Promise.all([".masthead", ".hint"].map((selector) => page.locator(selector).screenshot()));
  const withMarks = await neighbours();
  await page.locator("bdi").evaluateAll((names) => names.forEach((name) => (name.textContent = "Z")));
  expect(await neighbours()).toEqual(withMarks);
});
