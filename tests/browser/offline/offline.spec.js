// Playing when the server does not answer.

import { WHOLE_CHROMIUM } from "../support/chromium.js";
import { expect, test } from "../support/fixtures.js";
import { ON_DEVICE, X_WINS, button, connection, expectMark, listedLinks, notice, play } from "../support/play.js";
import { readyForOffline, roomAt, square, startRoom, turn, twoDevices, visitOnce } from "../support/play.js";

test.use({ serviceWorkers: "allow" });

const OFFLINE = "Offline. You can still play";

const OUTAGES = {
  stopped: ({ host }) => host.stop(),
  hung: ({ host }) => host.hang(),
  "behind a 502": ({ relay }) => (relay.mode = "bad-gateway"),
  "silent within a body": ({ relay }) => (relay.mode = "stalled"),
};

for (const [outage, begin] of Object.entries(OUTAGES)) {
  test(`a match, its review and the guides, with the server ${outage}`, async ({ device, host, relay }) => {
    const site = ["stopped", "hung"].includes(outage) ? host.url : relay.url;
    const page = await visitOnce(await device(), site);
    await begin({ host, relay });

    await page.reload();
    await expect(page.getByText(OFFLINE)).toBeVisible();
    expect(await startRoom(page, site, { target: "1", name1: "Ana", takeback: "untimed" })).toMatch(ON_DEVICE);
    await play([page], "9");
    await button(page, "Take back").click();
    await play([page], X_WINS);
    await expect(turn(page)).toHaveText("Ana wins the match!");

    await page.getByRole("link", { name: "Review" }).click();
    await expect(page.getByRole("heading", { name: "The turning point" })).toBeVisible();
    await page.getByRole("link", { name: "Back to the room" }).click();
    await expect(button(page, "Rematch")).toBeVisible();
    await page.getByRole("link", { name: "Rules" }).click();
    await expect(page.getByText("Yes. This browser has the game")).toBeVisible();
  });
}

test("the computer plays vanish on a plane", async ({ device, host }) => {
  const page = await visitOnce(await device(), host.url);
  await host.stop();
  await page.context().setOffline(true);
  await startRoom(page, host.url, { opponent: "computer", level: "hard", variant: "vanish" });
  await play([page], "5");
  await expect(button(page, /, O/)).toHaveCount(1);
  await button(page, "Undo").click();
  await expect(button(page, /, empty$/)).toHaveCount(9);
  await expect(notice(page)).toBeHidden();
});

test("a friend needs a connection, and the lobby notices when there is one", async ({ device, host }) => {
  const page = await visitOnce(await device(), host.url);
  await host.stop();
  await page.reload();
  await page.getByRole("radio", { name: "A friend needs a connection" }).check();
  await button(page, "Play").click();
  await expect(page.getByRole("alert")).toContainText("needs a connection");

  await host.start();
  await expect(page.getByText("Back online.")).toBeVisible();
  await button(page, "Play").click();
  await expect(page.locator("#invite")).toBeVisible();
});

test("a lobby that was opened online starts one match on the device if its post is unanswered", async ({
  device,
  relay,
}) => {
  const page = await visitOnce(await device(), relay.url);
  relay.mode = "silent";
  await square(page, 5).click();
  await page.waitForURL(ON_DEVICE);
  await expectMark(page, 5, "X");
  expect(relay.requests.filter((request) => request.startsWith("POST"))).toEqual(["POST /rooms"]);
});

test("a room on two devices waits for the network, then goes on by itself", async ({ device, host }) => {
  const { ana, ben } = await twoDevices(device, host.url);
  await readyForOffline(ben);
  await host.stop();
  await expect(connection(ben)).toHaveText("Reconnecting…");
  await ben.reload();
  await expect(ben.getByRole("heading", { name: "No connection" })).toBeVisible();

  await host.start();
  await play([ana, ben], "51");
});

test("a network that is only very slow still reaches a room", async ({ device, relay }) => {
  const page = await device();
  await startRoom(page, relay.url, { opponent: "link" });
  await readyForOffline(page);
  relay.lag = 3600;
  await page.reload();
  await expect(page.locator("#invite")).toBeVisible({ timeout: 30_000 });
});

test("a private link moves the seat and lists the match, however long its answer takes", async ({ device, relay }) => {
  const old = await device();
  const page = await visitOnce(await device(), relay.url);
  const link = await startRoom(old, relay.url);
  await page.goto(relay.url + (await roomAt(old.request, link)).resume);
  relay.lag = 4000;
  await button(page, "Continue here").click({ noWaitAfter: true });
  await page.waitForURL(link, { timeout: 30_000, waitUntil: "commit" });
  relay.lag = 0;
  await play([page], "5");
  await page.goto(relay.url);
  expect(await listedLinks(page)).toEqual([link]);
});

test("online, each page is one request, and the worker leaves moves, streams and JSON alone", async ({
  device,
  relay,
}) => {
  const page = await visitOnce(await device(), relay.url);
  const handled = [];
  page.on("response", (response) => response.fromServiceWorker() && handled.push(response.url()));
  relay.requests.length = 0;
  const { pathname } = new URL(await startRoom(page, relay.url));
  await expect.poll(relay.streamCount).toBe(1);
  await play([page], "5");
  expect(relay.requests.filter((request) => !/worker\.js|manifest/.test(request))).toEqual([
    "GET /",
    "POST /rooms",
    `GET ${pathname}`,
    expect.stringContaining(`GET ${pathname}/events?`),
    `POST ${pathname}/move`,
  ]);
  expect(handled.filter((url) => url.includes(`${pathname}/`))).toEqual([]);

  relay.mode = "bad-gateway";
  const asJson = async () => (await fetch(location.href, { headers: { accept: "application/json" } })).status;
  expect(await page.evaluate(asJson)).toBe(502);
});

test("the server's own refusal is an answer", async ({ device, host }) => {
  await host.stop();
  await host.start({ flags: ["--max-rooms", "1"] });
  const page = await visitOnce(await device(), host.url);
  await startRoom(page, host.url);
  await page.goto(host.url);
  await square(page, 1).click();
  await expect(page.getByRole("alert")).toContainText("no space for a new room");
});

test("a lobby that is left alone lists the server's rooms again when it is back", async ({ device, relay }) => {
  const page = await device();
  const link = await startRoom(page, relay.url, { opponent: "link" });
  await readyForOffline(page);
  relay.mode = "bad-gateway";
  await page.goto(relay.url);
  expect(await listedLinks(page)).toEqual([]);
  relay.mode = "pass";
  await expect.poll(() => listedLinks(page).catch(() => {})).toEqual([link]);
});

test("one quick failure does not make a slow server count as absent", async ({ device, relay }) => {
  const page = await visitOnce(await device(), relay.url);
  relay.mode = "bad-gateway";
  await startRoom(page, relay.url);
  Object.assign(relay, { mode: "pass", lag: 800 });
  await page.locator(".brand").click();
  await square(page, 5).click();
  await expectMark(page, 5);
  expect(page.url()).not.toMatch(ON_DEVICE);
});

test("Back shows a lobby that lists the match just begun", async ({ playwright, host }) => {
  const browser = await playwright.chromium.launch({
    ...WHOLE_CHROMIUM,
    ignoreDefaultArgs: ["--disable-back-forward-cache"],
  });
  try {
    const page = await visitOnce(await browser.newPage(), host.url);
    await host.stop();
    const link = await startRoom(page, host.url);
    await page.evaluate(() => history.back());
    await expect.poll(() => listedLinks(page).catch(() => {})).toEqual([link]);
  } finally {
    await browser.close();
  }
});

test("choices made offline are still there when the server is back", async ({ device, host }) => {
  const page = await visitOnce(await device(), host.url);
  await startRoom(page, host.url, { name1: "Ana" });
  await host.stop();
  await startRoom(page, host.url, { name1: "Cy", variant: "vanish" });
  await expect.poll(() => page.evaluate(() => document.cookie)).toContain("Cy");
  await host.start();
  await page.goto(host.url);
  await expect(page.locator(".lobby:not(.offline) #name1")).toHaveValue("Cy");
  await expect(page.locator("[value=vanish]")).toBeChecked();
});
