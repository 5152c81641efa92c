import { expect, test } from "./support/fixtures.js";
import { bestSquare, button, expectMark, play, readyForOffline, solutionOf } from "./support/play.js";
import { square, startRoom, turn, visitOnce } from "./support/play.js";

test.use({ serviceWorkers: "allow" });

const link = (page, name) => page.getByRole("link", { name });
const tapsOf = async (client, url) => new URL(await solutionOf(client, url)).searchParams.get("tried");

async function tap(page, taps) {
  for (const number of taps) {
    const before = await page.locator("[name=tried]").evaluateAll(([input]) => input?.value ?? "");
    await square(page, number).click();
    await expect(page.locator("[name=tried]")).toHaveValue(before + number);
  }
}

for (const javaScriptEnabled of [true, false]) {
  test(`a lost round becomes a puzzle that is kept if its answer was shown, JavaScript ${javaScriptEnabled}`, async ({
    device,
    server,
  }) => {
    const page = await device({ javaScriptEnabled });
    await startRoom(page, server.url);
    await play([page], "5219743");
    await button(page, "Find the better move").click();
    await expect(turn(page)).toHaveText("Hold the draw as O");
    await tap(page, "2");
    await expect(page.locator(".hint")).toContainText("can then force a win");

    await page.goto(`${server.url}/puzzles`);
    await link(page, "Hold the draw as O").click();
    await button(page, "Hint").click();
    await expect(page.locator(".hint")).toContainText("no way to force a win");
    await expect(button(page, "Show the answer")).toBeFocused();
    await page.waitForTimeout(450);
    await button(page, "Show the answer").click();
    await expect(page.locator(".flagged")).toHaveAccessibleName(/top left/);
    await tap(page, "1");
    await expect(turn(page)).toHaveText("That is the answer");
    await page.goto(`${server.url}/puzzles`);
    await expect(link(page, "Hold the draw as O")).toBeVisible();
  });
}

test("the daily is the player's own date's, and is solved by keyboard, announced and shared", async ({
  device,
  server,
  request,
}) => {
  const page = await device({ timezoneId: "Pacific/Auckland", permissions: ["clipboard-read", "clipboard-write"] });
  await page.clock.setSystemTime(new Date("2031-03-04T20:00:00Z"));
  await page.goto(server.url);
  await link(page, "Puzzles").click();
  await expect(page.locator("[data-date='2031-03-05']")).toBeVisible();
  await link(page, "Open today’s puzzle").click();
  await expect(page.locator(".scripted h1")).toContainText("5 March 2031");

  const address = page.url();
  await square(page, 1).focus();
  let tried = "";
  for (const digit of await tapsOf(request, address)) {
    await page.keyboard.press(digit, { delay: 20 });
    await expect(page.locator("[name=tried]")).toHaveValue((tried += digit));
    await expect(page.getByRole("status")).toContainText(/Right!|Solved!/);
  }
  await expect(link(page, "Next puzzle")).toBeFocused();
  await expect(page, "the address gives nothing away").toHaveURL(address);
  await button(page, "Copy").click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^I solved .*Can you\? \S+\/puzzle\/daily\?date=2031-03-05$/,
  );
  await link(page, "All puzzles").click();
  await expect(link(page, /Today.*solved/)).toBeVisible();
});

test("the list follows the player's date, whatever the link carries and however long it is open", async ({
  device,
  server,
}) => {
  const page = await device({ timezoneId: "Pacific/Auckland" });
  await page.clock.install({ time: new Date("2031-03-04T20:00:00Z") });
  await page.goto(`${server.url}/puzzles?fbclid=1`);
  await expect(page.locator("[data-date='2031-03-05']")).toBeVisible();
  await expect(page).toHaveURL(`${server.url}/puzzles`);
  await page.clock.fastForward("24:00:00");
  await expect(page.locator("[data-date='2031-03-06']")).toBeVisible();
});

test("the address holds no tries, and yet Reload keeps the place", async ({ device, server }) => {
  const page = await device();
  const address = `${server.url}/puzzle/classic/52`;
  await page.goto(address);
  await tap(page, "1");
  await expect(page).toHaveURL(address);
  await page.reload();
  await expectMark(page, 9, "O");
});

test("on a slow network a tap shows at once, and a second is not played blind", async ({ device, relay }) => {
  const page = await device();
  await page.goto(`${relay.url}/puzzle/classic/52`);
  relay.lag = 1200;
  for (const number of "14") await square(page, number).click();
  await expect(page.locator(".pending")).toHaveCount(1);
  await expectMark(page, 9, "O");
  await expectMark(page, 4, "empty");
});

test("puzzles work offline, and what was learnt there is known online", async ({ device, host, request }) => {
  const page = await device();
  await page.request.post(`${host.url}/puzzle/classic/5`, { form: { keep: 1 } });
  await visitOnce(page, host.url);
  const daily = (await request.get(`${host.url}/puzzle/daily?date=2026-12-22`)).url();
  const taps = await tapsOf(request, daily);
  await host.stop();

  await page.goto(`${host.url}/puzzles?date=2026-12-22`);
  await expect(page.locator(".mistakes li")).toHaveCount(1);
  await link(page, "Open today’s puzzle").click();
  await page.waitForURL((url) => url.pathname === new URL(daily).pathname);
  await readyForOffline(page);
  await tap(page, taps);
  await expect(turn(page)).toHaveText("Solved!");
  await expect.poll(() => page.evaluate(() => document.cookie)).toContain("days=2461397");

  await host.start();
  await page.goto(`${host.url}/puzzles?date=2026-12-22`);
  await expect(page.getByText("Solved. There is a new one tomorrow.")).toBeVisible();
  await expect(page.locator(".mistakes li")).toHaveCount(1);
});

for (const isOffline of [false, true]) {
  test(`beating a level is one tap from the next, and shows in the lobby, offline ${isOffline}`, async ({
    device,
    host,
    server,
    request,
  }) => {
    const page = await visitOnce(await device(), host.url);
    if (isOffline) await host.stop();
    const room = await startRoom(page, host.url, {
      opponent: "computer",
      level: "easy",
      variant: "vanish",
      target: "1",
    });
    const look = () =>
      page.evaluate(async (url) => (await fetch(url, { headers: { accept: "application/json" } })).json(), room);
    for (let { round } = await look(); !round.result; { round } = await look()) {
      await play([page], [await bestSquare(request, server.url, "vanish", round.moves)]);
    }
    await button(page, "Now try Medium").click();
    await expect(page.locator(".player.p2")).toContainText("medium");
    await expect.poll(() => page.evaluate(() => document.cookie)).toContain("vanish-easy");
    if (isOffline) await host.start();
    await page.goto(host.url);
    await expect(page.locator(".badges p")).toHaveText("Beaten in vanish: Easy");
    await expect(page.getByRole("radio", { name: "Medium" })).toBeChecked();
  });
}
