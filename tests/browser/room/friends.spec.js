// Joining, names, and calling an absent player.

import { expect, test } from "../support/fixtures.js";
import { button, expectMark, openSheet, play, square, startRoom, twoDevices } from "../support/play.js";

for (const javaScriptEnabled of [true, false]) {
  test.describe(`with JavaScript ${javaScriptEnabled ? "on" : "off"}`, () => {
    test("a guest types a name, taps a square, and has joined and moved", async ({ device, server }) => {
      const ana = await device();
      const ben = await device({ javaScriptEnabled });
      const link = await startRoom(ana, server.url, { opponent: "link" });
      await play([ana], "5");
      await ben.goto(link);
      await ben.getByLabel("Your name").pressSequentially("Ben");
      await square(ben, 1).click();
      await expectMark(ana, 1, "O");
      await expect(ana.locator(".player.p2 .name")).toHaveText("Ben");
    });

    test("a host gives a name at leisure, and a guest's tap on the host's turn joins", async ({ device, server }) => {
      const ana = await device({ javaScriptEnabled });
      const ben = await device({ javaScriptEnabled });
      const link = await startRoom(ana, server.url, { opponent: "link" });
      expect(await ana.content()).not.toContain("refresh");
      await ana.locator("#host-name").fill("Ana");
      await ana.keyboard.press("Enter");
      await expect(ana.locator("#rename1")).toHaveValue("Ana");
      await ben.goto(link);
      await square(ben, 5).click();
      await expect(ben.locator(".player.p2")).toContainText("you");
      await expect(ben.locator(".stage .cell.p2, .pending, #notice:not(:empty)")).toHaveCount(0);
    });

    test("a player changes a name, and is told beside it if it is too long", async ({ device, server }) => {
      const page = await device({ javaScriptEnabled });
      await startRoom(page, server.url);
      await openSheet(page, 2);
      const name = page.getByLabel("Player 2’s name");
      await name.fill("x".repeat(25));
      await name.press("Enter");
      await expect(name).toHaveAccessibleDescription("A name can be 24 characters at most.");
      await name.fill("Ben");
      await button(page, "Save").click();
      await expect(page.locator(".player.p2 .name")).toHaveText("Ben");
    });
  });
}

test("without JavaScript, a move that was taken back leaves the opponent's screen", async ({ device, server }) => {
  const { ana, ben } = await twoDevices(device, server.url, {
    takeback: "untimed",
    browser: { javaScriptEnabled: false },
  });
  await play([ana], "5");
  await expectMark(ben, 5, "X");
  const { version } = await (
    await ana.request.get(ben.url().split("?")[0], { headers: { accept: "application/json" } })
  ).json();
  await ana.request.post(`${ben.url().split("?")[0]}/undo`, { form: { version } });
  await expectMark(ben, 5, "empty");
});

test("an absent player can be told that it is their move, even from a translated page", async ({ device, server }) => {
  const { ana, ben, link } = await twoDevices(device, server.url, {
    browser: { permissions: ["clipboard-read", "clipboard-write"] },
  });
  await play([ana], "5");
  await ben.close();
  const tell = button(ana, "Tell Ben it’s their move");
  await tell.evaluate((element) => (element.innerHTML = `<font><font>${element.innerHTML}</font></font>`));
  await tell.click();
  await expect(ana.getByRole("status")).toHaveText("Link copied.");
  expect(await ana.evaluate(() => navigator.clipboard.readText())).toBe(
    `Your move at tic-tac-toe, Ben! ${link}?move=3`,
  );
  await expect(ana.locator(":is(bdi, .code, .link):not([translate=no])")).toHaveCount(0);
});

test("after a move, one tap leads to the next game, and the app's icon counts them", async ({ device, server }) => {
  const { ana, link } = await twoDevices(device, server.url);
  await ana.addInitScript(() => (navigator.setAppBadge = async (count) => void (window.badge = count)));
  const badge = () => ana.evaluate(() => window.badge);
  const next = ana.getByRole("link", { name: "Next game" });
  const other = await startRoom(ana, server.url);
  await ana.goto(link);
  await expect.poll(badge).toBe(2);
  await expect(next).toBeHidden();
  await play([ana], "5");
  await expect.poll(badge).toBe(1);
  await ana.waitForTimeout(500);
  await next.click();
  await expect(ana).toHaveURL(other);
});

test("a browser that is too old for the script gets the plain game, which follows the room", async ({
  device,
  server,
}) => {
  const old = async () => {
    const page = await device();
    await page.addInitScript(() => delete window.BroadcastChannel && delete window.SubmitEvent);
    return page;
  };
  const { ana, ben } = await twoDevices(old, server.url);
  await play([ana, ben], "519");
  await expectMark(ben, 9, "X");
  await expect(ben.locator("html")).not.toHaveClass(/scripted/);
});
