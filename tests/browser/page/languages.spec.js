// Language belongs to the device, and right to left is whole.

import { expect, test } from "../support/fixtures.js";
import { pickLanguage } from "../support/languages.js";
import { boxes } from "../support/measure.js";
import { ON_DEVICE, expectMark, play, readyForOffline, square, startRoom, turn, visitOnce } from "../support/play.js";

test.use({ serviceWorkers: "allow" });

const expectLanguage = (page, tag) => expect(page.locator("html")).toHaveAttribute("lang", tag);

test("two players and a watcher each follow one room in their own language", async ({ device, server }) => {
  const ana = await device();
  const ben = await device({ locale: "es-MX" });
  const cy = await device({ locale: "zh-TW" });
  const link = await startRoom(ana, server.url, { opponent: "link" });
  await ben.goto(link);
  await ben.locator("#join button").click();
  await expect(ben.locator("#leave")).toBeAttached();
  await cy.goto(link);
  await play([ana], "5");
  await expect(turn(ana)).toContainText("Player 2’s move");
  await expect(turn(ben)).toContainText("Te toca");
  await expect(ben.getByRole("status")).toContainText("Jugador 1");
  await expect(turn(cy)).toContainText("玩家");

  // A second tab's choice reaches the first with the next change, whole.
  const tab = await ben.context().newPage();
  await tab.goto(`${server.url}/rules`);
  await pickLanguage(tab, "de");
  await square(ben, 1).click();
  await expectLanguage(ben, "de");
  await expectMark(ana, 1, "O");
  await expectLanguage(ana, "en");
});

for (const javaScriptEnabled of [true, false]) {
  test(`the picker keeps its reader's place, and is remembered, JavaScript ${javaScriptEnabled}`, async ({
    device,
    server,
  }) => {
    const page = await device({ javaScriptEnabled, locale: "fr" });
    await page.goto(`${server.url}/review/classic/52?round=5219743`);
    await page.locator("#forward").click();
    await page.waitForURL(/\/521\?/);
    await pickLanguage(page, "ru");
    await expect(page).toHaveURL(/\/521\?round=5219743/);
    await page.goto(server.url);
    await expect(page).toHaveTitle("Крестики-нолики");
  });
}

test("a language that is picked offline or online holds on both sides", async ({ device, server }) => {
  const page = await visitOnce(await device({ locale: "pt-BR" }), server.url);
  await page.context().setOffline(true);
  await page.reload();
  await expectLanguage(page, "pt");
  await square(page, 5).click();
  await page.waitForURL(ON_DEVICE);
  const room = page.url();
  await pickLanguage(page, "ja");
  await readyForOffline(page);

  await page.context().setOffline(false);
  await page.goto(server.url);
  await expectLanguage(page, "ja");
  await expect(page.locator(".unfinished .standing")).toContainText("の番");
  await page.goto(room);
  await pickLanguage(page, "hi");
  await expect(page).toHaveURL(room);
  expect((await page.request.get(`${server.url}/rules`)).headers()["content-language"]).toBe("hi");
});

test("in Arabic the page mirrors, and the board, its keys and its stroke do not", async ({ device, server }) => {
  const page = await device();
  await startRoom(page, server.url, { name1: "Ana 7!", name2: "مريم" });
  const inEnglish = await boxes(page, ".stage .cell");
  await pickLanguage(page, "ar");
  expect(await boxes(page, ".stage .cell")).toEqual(inEnglish);
  await square(page, 4).focus();
  await page.keyboard.press("ArrowRight");
  await expect(square(page, 5)).toBeFocused();

  for (const number of "12457") await square(page, number).click();
  await expect(page.locator(".player.p1 .score")).toHaveText("1");
  const [[stroke], [one, two], [score]] = await Promise.all(
    [".stage .strike path", ".player", ".p1 .score"].map((selector) => boxes(page, selector)),
  );
  expect(stroke.right).toBeLessThan(inEnglish[0].right);
  expect(one.left).toBeGreaterThan(two.right);
  expect(score.left).toBeGreaterThan(one.left);

  await page.locator("main details").evaluateAll((all) => all.forEach((details) => (details.open = true)));
  for (const latin of await page.locator(".code, .link, .p1 .name bdi").all())
    await expect(latin).toHaveCSS("direction", "ltr");
  await expect(page.locator(".p2 .name bdi")).toHaveCSS("direction", "rtl");
});

test("Escape closes the picker, and so does the focus leaving it", async ({ device, server }) => {
  const page = await device();
  await startRoom(page, server.url);
  for (const key of ["Escape", "Shift+Tab"]) {
    await page.locator("#language summary").press("Enter");
    await expect(page.locator("#language form")).toBeVisible();
    await page.keyboard.press(key);
    await expect(page.locator("#language form")).toBeHidden();
  }
});
