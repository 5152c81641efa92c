import { expect, test } from "../support/fixtures.js";
import { boxes } from "../support/measure.js";
import { ON_DEVICE, ULTIMATE_WON, expectMark, notice, play, square, startRoom } from "../support/play.js";
import { turn, twoDevices, visitOnce } from "../support/play.js";

const ULTIMATE = { variant: "ultimate" };
const LEGAL = ".stage [data-to]";

/** The boards that have the broken line of a preview. */
const previewed = (page) =>
  page
    .locator(".small")
    .evaluateAll((boards) =>
      boards.flatMap((board, index) => (getComputedStyle(board, "::after").content === "none" ? [] : index + 1)),
    );

for (const javaScriptEnabled of [true, false]) {
  test(`a round from the lobby's board to its review, JavaScript ${javaScriptEnabled}`, async ({ device, server }) => {
    const page = await device({ javaScriptEnabled, viewport: { width: 320, height: 568 } });
    await page.goto(server.url);
    await page.locator("#settings summary").click();
    await page.getByRole("radio", { name: /Ultimate/ }).check();
    await expect(page.getByText("about ten minutes")).toBeVisible();
    await expect(page.locator(".summed")).toHaveText("First to 1", { useInnerText: true });
    await square(page, 51).click();
    await page.waitForURL(/\/r\//);
    for (const { left, right, top, bottom } of await boxes(page, ".cell"))
      expect(Math.min(right - left, bottom - top)).toBeGreaterThanOrEqual(30);

    // A forced tap does not wait for the guard against double taps.
    await page.waitForTimeout(450);
    await square(page, 99).click({ force: true });
    await expect(notice(page)).toContainText("top left board");
    await play([page], ULTIMATE_WON.slice(1));
    await expect(turn(page)).toContainText("Player 1 wins");
    await page.getByRole("link", { name: "Review" }).click();
    await expect(page.locator(".costly p").first()).toContainText("The bulb shows a better move");
    await page.waitForTimeout(450);
    await page.locator(`#move-${ULTIMATE_WON.length - 1}`).click();
    await page.getByRole("link", { name: "bottom right: a proved win for X", exact: true }).click();
    await expect(turn(page)).toContainText("Player 1 wins");
  });
}

test("hover, focus and a held press show where a square leads, anywhere included", async ({ device, server }) => {
  const page = await device({ hasTouch: false, isMobile: false });
  await startRoom(page, server.url, ULTIMATE);
  await play([page], ULTIMATE_WON.slice(0, 5));
  await square(page, 37).hover();
  expect(await previewed(page)).toEqual([7]);
  await page.mouse.move(0, 0);
  await square(page, 34).press("ArrowRight");
  expect(await previewed(page)).toEqual([1, 2, 3, 4, 6, 7, 8, 9]);
});

test("digits play a square, or a board and then a square, and the arrows cross boards", async ({ device, server }) => {
  const page = await device();
  await startRoom(page, server.url, ULTIMATE);
  await square(page, 13).press("ArrowRight");
  await expect(square(page, 21)).toBeFocused();
  for (const key of ["1", "Escape", "2", "Backspace", "5", "7"]) await page.keyboard.press(key);
  await expect(page.getByRole("status")).toHaveText(
    "Player 1 played X: centre board, bottom left. Player 2’s move, as O. Next move: bottom left board.",
  );
  await page.keyboard.press("3");
  await expectMark(page, 73, "O");
});

test("on a slow network, quick taps follow each other, and one in the wrong board is not sent", async ({
  device,
  relay,
}) => {
  const page = await device();
  await startRoom(page, relay.url, ULTIMATE);
  relay.lag = 800;
  for (const number of [51, 99, 15, 52]) await square(page, number).click({ force: true });
  await expect(page.locator(".pending")).toHaveCount(3);
  await expectMark(page, 52, "X");
  for (const key of "57") await page.keyboard.press(key);
  await expectMark(page, 57, "X");
  await expectMark(page, 99, "empty");
});

test("a look at Ultimate in the lobby leaves the other rules' target as it was", async ({ device, server }) => {
  const page = await device();
  await page.goto(server.url);
  await page.locator("#settings summary").click();
  for (const name of [/Ultimate/, "Classic"]) await page.getByRole("radio", { name }).check();
  await expect(page.locator("[name=target][value='3']")).toBeChecked();
});

test("two devices play a round", async ({ device, server }) => {
  const { ana, ben } = await twoDevices(device, server.url, ULTIMATE);
  await play([ana, ben], ULTIMATE_WON);
  await expect(turn(ben)).toHaveText("Ana wins the match!");
});

test("offline, Hard plays a whole round, which can then be reviewed", async ({ device, host }) => {
  const page = await visitOnce(await device({ serviceWorkers: "allow" }), host.url);
  await host.stop();
  expect(await startRoom(page, host.url, { opponent: "computer", ...ULTIMATE, step: 10 })).toMatch(ON_DEVICE);
  await page.clock.install();
  while (await page.locator(LEGAL).count()) {
    const number = await page.locator(LEGAL).first().getAttribute("value");
    await page.clock.runFor(600);
    await play([page], [number]);
  }
  await expect(turn(page)).toHaveText("Computer wins the match!");
  await page.getByRole("link", { name: /^(Review|Round 1)/ }).click();
  await expect(page.getByRole("img", { name: /graph/ })).toBeVisible();
});
