import { expect, test } from "../support/fixtures.js";
import {
  X_WINS,
  button,
  expectMark,
  join,
  notice,
  openMenu,
  play,
  playWholeMatch,
  scanQrCode,
  square,
  startRoom,
  twoDevices,
} from "../support/play.js";

// On plain HTTP, as at home. proxies.spec.js plays over HTTPS, with the worker.
for (const javaScriptEnabled of [true, false]) {
  test(`a whole match with JavaScript ${javaScriptEnabled ? "on" : "off"}`, async ({ device, server }) => {
    const { ana, ben } = await twoDevices(device, `http://game.test:${server.port}`, {
      target: "2",
      browser: { javaScriptEnabled },
    });
    await playWholeMatch(ana, ben);
  });
}

test("the invitation's QR code, link and code all lead to the room", async ({ device, server }) => {
  const ana = await device();
  const ben = await device();
  const site = `http://game.test:${server.port}`;
  const link = await startRoom(ana, site, { opponent: "link", name1: "Ana" });
  expect(await scanQrCode(ana)).toBe(link);
  await expect(ana.locator("#invite .link")).toHaveText(link);
  await button(ana, "Copy link").click();
  await expect(ana.getByRole("status")).toHaveText("Link copied.");
  await expect(ana.getByText("only on this computer")).toHaveCount(0);

  await ben.goto(site);
  await ben.getByLabel("Join with a code").fill(await ana.locator("#invite .quiet").textContent());
  await ben.keyboard.press("Enter");
  await expect(ben).toHaveURL(link);
});

test("on localhost the link can be copied, with a warning that it will not travel", async ({ device, server }) => {
  const ana = await device({ permissions: ["clipboard-read", "clipboard-write"] });
  const link = await startRoom(ana, server.url, { opponent: "link", name1: "Ana" });
  await expect(ana.locator("#invite")).toContainText("only on this computer");
  // A tap so soon where Play was would be taken for a repeat.
  await button(ana, "Copy link").press("Enter");
  await expect(ana.getByRole("status")).toHaveText("Link copied.");
  expect(await ana.evaluate(() => navigator.clipboard.readText())).toBe(link);
});

test("one phone becomes two devices and back mid-round, under a watcher's eye", async ({ device, server }) => {
  const ana = await device();
  const ben = await device();
  const link = await startRoom(ana, server.url, { name1: "Ana" });
  await ben.goto(link);
  await play([ana], "5");
  await expectMark(ben, 5, "X");
  await expect(square(ben, 1)).toBeDisabled();
  await expect(ben.locator("#watching")).toContainText("ask Ana to tap “Play on two devices”");

  await openMenu(ana, "Play on two devices");
  await button(ana, "Yes, open the seat").click();
  await button(ben, "Join").click();
  await expect(ben).toHaveTitle(/Your turn/);
  await play([ben], "1");

  await openMenu(ana, "Reopen the second seat");
  await button(ana, "Yes, reopen the seat").click();
  await ana.getByText("Play on this one device instead").click();
  await button(ana, /^Yes$/).click();
  await expect(ben.getByRole("heading", { name: "You are no longer seated" })).toBeVisible();
  await play([ana], "93");
  await expectMark(ben, 3, "O");
});

test("a seat survives reloads, a second tab, a restarted browser and a link from elsewhere", async ({
  device,
  server,
}) => {
  const { ana, ben, link } = await twoDevices(device, server.url, { target: "1" });
  await ben.reload();
  await play([ana], "1");
  const secondTab = await ben.context().newPage();
  await secondTab.goto(link);
  await play([secondTab, ana], "42");

  const cookies = (await ben.context().cookies()).filter((cookie) => cookie.expires > 0);
  await ben.context().close();
  await expect(ana.locator(".hint")).toHaveText("Your opponent is not connected.");
  const restarted = await device({ storageState: { cookies, origins: [] } });
  await restarted.route("http://chat.test/", (route) =>
    route.fulfill({ contentType: "text/html", body: `<a href="${link}">Play</a>` }),
  );
  await restarted.goto("http://chat.test/");
  await restarted.getByRole("link").click();
  await play([restarted, ana], "53");
  await restarted.reload();
  await expect(button(restarted, "Rematch")).toBeVisible();
});

test("the private link moves a seat to another device", async ({ device, server }) => {
  const { ana, ben } = await twoDevices(device, server.url);
  await openMenu(ben, "Move to another device");
  const tablet = await device();
  await tablet.goto(await ben.locator("#resume .link").innerText());
  await button(tablet, "Continue here").click();
  await expect(ben.getByRole("heading", { name: "You are no longer seated" })).toBeVisible();
  await play([ana, tablet], X_WINS);
});

test("an update keeps focus, half-typed text and open sections", async ({ device, server }) => {
  const ana = await device();
  const ben = await device();
  await ben.goto(await startRoom(ana, server.url, { opponent: "link" }));
  await openMenu(ana, "Move to another device");
  await ben.getByLabel("Your name").fill("Be");
  await play([ana], "5");
  await expectMark(ben, 5);
  await ben.keyboard.type("n\n");
  await expect(ana.locator(".scores")).toContainText("Ben");
  await expect(button(ana, "Copy private link")).toBeVisible();
});

test("a guest whose cookies are blocked is told so", async ({ device, server }) => {
  const ana = await device();
  const ben = await device();
  await ben.goto(await startRoom(ana, server.url, { opponent: "link" }));
  await ben.context().clearCookies();
  await button(ben, "Join").click();
  await expect(notice(ben)).toContainText("A seat needs a cookie");
});

test("without JavaScript, a page refreshes only while it waits, and can be paused", async ({ device, server }) => {
  const ana = await device({ javaScriptEnabled: false });
  const ben = await device({ javaScriptEnabled: false });
  const link = await startRoom(ana, server.url, { opponent: "link", name1: "Ana" });
  const refreshes = async (page, query = "") =>
    (await (await page.request.get(link + query)).text()).includes('http-equiv="refresh"');
  expect([await refreshes(ana), await refreshes(ben)]).toEqual([true, false]);
  await join(ben, link);
  expect([await refreshes(ana), await refreshes(ben)]).toEqual([false, true]);
  await ben.getByRole("link", { name: "Pause automatic updates" }).click();
  await expect(ben.getByRole("link", { name: "Follow the game again" })).toBeVisible();
  expect(await refreshes(ben, new URL(ben.url()).search)).toBe(false);
});
