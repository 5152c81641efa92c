import { expect, test } from "./support/fixtures.js";
import { button, expectMark, square, startRoom, turn } from "./support/play.js";

const summary = (page) => page.locator("#settings summary");

for (const javaScriptEnabled of [true, false]) {
  test.describe(`with JavaScript ${javaScriptEnabled ? "on" : "off"}`, () => {
    test("only the settings that apply are shown and summed up, and a square starts the match", async ({
      device,
      server,
    }) => {
      const page = await device({ javaScriptEnabled });
      await page.goto(server.url);
      await summary(page).click();
      await expect(page.getByRole("radio", { name: "Hard", exact: true })).toHaveCount(0);
      await page.getByRole("radio", { name: /Untimed/ }).check();
      await expect(page.locator(".summed")).toHaveText("First to 3 Untimed take-backs", { useInnerText: true });

      await page.getByRole("radio", { name: /Computer/ }).check();
      await page.getByRole("radio", { name: "Hard", exact: true }).check();
      await expect(page.locator("[name=name2], [name=opener], [name=takeback]").filter({ visible: true })).toHaveCount(
        0,
      );
      await expect(page.locator(".summed")).toHaveText("First to 3", { useInnerText: true });
      await square(page, 1).click();
      await expectMark(page, 1, "X");
      await expectMark(page, 5, "O");
    });

    test("Enter in a name goes on to the next or starts the match, a tap swaps the names, and the match can be removed", async ({
      device,
      server,
    }) => {
      const page = await device({ javaScriptEnabled });
      await page.goto(server.url);
      await page.getByLabel("Player 1’s name").fill("Ana");
      await page.keyboard.press(javaScriptEnabled ? "Enter" : "Tab");
      await page.keyboard.type("Ben");
      await page.keyboard.press("Enter");
      await expect(turn(page)).toHaveText("Ana’s move, as X");

      await page.goto(server.url);
      await page.locator(".p1 > .known").getByRole("button", { name: "Ben" }).click();
      await expect(page.locator("#name2")).toHaveValue("Ana");
      await expect(page.locator("#name1")).toHaveValue("Ben");
      await page.getByLabel("Remove Ana v Ben").click();
      await button(page, "Remove").click();
      await expect(page.locator(".unfinished")).toBeHidden();
    });
  });
}

test("today's puzzle is the one of the player's own date", async ({ device, server }) => {
  const page = await device();
  await page.clock.setFixedTime("2026-12-25T12:00");
  await page.goto(server.url);
  await expect(page.locator("#daily")).toHaveAttribute("href", /date=2026-12-25/);
});

test("picking a language keeps what was typed and chosen", async ({ device, server }) => {
  const page = await device();
  await page.goto(server.url);
  await page.locator("#name1").fill("Ana");
  await page.locator("[value=vanish]").check();
  await page.locator("#language summary").click();
  await button(page, "Deutsch").click();
  await expect(page.locator("[lang=de] #name1")).toHaveValue("Ana");
  await expect(page.locator("[value=vanish]")).toBeChecked();
});

test("the error for a long name is on the screen, and large text cuts no name in the list", async ({
  device,
  server,
}) => {
  const page = await device({ viewport: { width: 320, height: 568 } });
  await startRoom(page, server.url, { name1: "Alexandra", name2: "Alexander" });
  await page.goto(server.url);
  await page.locator("#name2").fill("x".repeat(25));
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });

  await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
  const isCut = (names) => names.map((name) => name.scrollWidth > name.clientWidth);
  expect(await page.locator(".unfinished b bdi").evaluateAll(isCut)).toEqual([false, false]);
});

test("digits and U act only on the board, from lobby to room, on any keyboard", async ({ device, server }) => {
  const page = await device();
  await startRoom(page, server.url, { takeback: "untimed" });
  await page.goto(server.url);
  await page.keyboard.press("9");
  await square(page, 2).focus();
  await page.keyboard.press("1");
  await page.waitForURL(/\/r\//);
  await expectMark(page, 1, "X");
  const press = (key, code) => page.locator(":focus").dispatchEvent("keydown", { key, code });
  await press("(", "Digit5");
  await expectMark(page, 5, "O");
  await press("г", "KeyU");
  await expectMark(page, 5, "empty");
});

test("the history stays true after a tap on a square has started a match", async ({ device, server }) => {
  const page = await device();
  const expectAt = async (address, main) => {
    await expect(page).toHaveURL(address);
    await expect(page.locator(main)).toBeVisible();
    await page.waitForLoadState();
  };
  const go = async (steps, ...where) => {
    await page.evaluate((steps) => history.go(steps), steps);
    await expectAt(...where);
  };
  const lobby = [`${server.url}/`, ".lobby"];
  const room = [/\/r\/\w+$/, ".scripted #room"];
  await page.goto(server.url);
  await page.locator("#name1").fill("x".repeat(25));
  await page.locator("#play").click();
  await expect(page.getByRole("alert")).toBeVisible();
  await page.waitForLoadState();
  await page.locator("#name1").fill("Ana");
  await square(page, 5).click();
  await expectAt(...room);

  await page.evaluate(() => document.querySelectorAll("#menu, #sharing").forEach((it) => (it.open = true)));
  await page.locator('[href="#menu-qr"]').dispatchEvent("click");
  await expect(page.locator("#menu-qr")).toBeInViewport();
  await go(-1, ...room);
  await expect(page.locator("#menu")).toHaveAttribute("open");

  await go(-1, ...lobby);
  await go(1, ...room);
  await page.reload();
  await go(-1, ...lobby);
});
