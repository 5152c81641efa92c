// One match, whatever the network does.

import { rmSync } from "node:fs";
import { expect, test } from "../support/fixtures.js";
import { ON_DEVICE, X_WINS, button, connection, expectMark, listedLinks, notice, play } from "../support/play.js";
import { openMenu, readyForOffline, roomAt, square, startRoom, turn } from "../support/play.js";
import { seeded } from "../support/random.js";
import { nextBuild } from "../support/server.js";

test.use({ serviceWorkers: "allow" });

async function startMatch(page, site, choices, moves) {
  const link = await startRoom(page, site, choices);
  await readyForOffline(page);
  await play([page], moves);
  return link;
}

const movesAt = async (page, link) => (await roomAt(page.request, link)).round.moves.join("");

for (const [outage, begin, end] of [
  ["stopped", (host) => host.stop(), (host) => host.start()],
  ["hung", (host) => host.hang(), (host) => host.wake()],
]) {
  test(`with the server ${outage}, a match goes on by the rules, and a watcher catches up`, async ({
    device,
    host,
  }) => {
    const page = await device();
    const watcher = await device({ serviceWorkers: "block" });
    const link = await startMatch(page, host.url, { name1: "Ana", takeback: "untimed" }, "14");
    await watcher.goto(link);
    await begin(host);
    for (const number of "253") await square(page, number).click({ force: true });
    await expect(turn(page)).toContainText("Ana wins");
    await expect(connection(page)).toHaveText("Playing offline");
    await button(page, "Take back").click();
    await play([page], "96");
    await button(page, "Next round").click();
    await play([page], "5");

    await end(host);
    await expect(connection(page)).toBeHidden();
    await expect(watcher.locator(".round")).toContainText("Round 2");
    await play([page], "1");
    expect([page.url(), await movesAt(page, link)]).toEqual([link, "51"]);
  });
}

test("a move that waited can be taken back, and play returns to the server with no pause", async ({
  device,
  relay,
}) => {
  const page = await device();
  const { route } = relay;
  // No take-back ever runs out by this clock.
  await page.clock.setFixedTime(Date.now());
  await startMatch(page, relay.url, {}, "14");
  relay.route = (path) => (path.endsWith("/move") ? new Promise(() => {}) : route(path));
  await play([page], "2");
  await expect(page.locator("#undo [data-tenths]")).not.toHaveAttribute("data-tenths", "0");

  relay.route = route;
  relay.requests.length = 0;
  // By the second try, the page has heard how the first went.
  await expect.poll(() => relay.requests.filter((it) => it.endsWith("/hand-back")).length).toBeGreaterThan(1);
  await expect(connection(page)).toHaveText("Playing offline");
  await play([page], "5");
  await expect(connection(page)).toBeHidden();
});

test("the lobby hands back what a closed page played, across a deploy", async ({ device, host }, { outputDir }) => {
  const page = await device();
  const link = await startMatch(page, host.url, { opponent: "computer", variant: "ultimate", step: 1 }, []);
  await host.stop();
  await play([page], [55]);
  await page.goto(host.url);
  expect(await listedLinks(page)).toEqual([link]);
  await page.goto("about:blank");

  await host.start({ binary: nextBuild(outputDir) });
  await page.goto(host.url);
  await expect.poll(() => movesAt(page, link)).toMatch(/^555\d$/);
  expect(await listedLinks(page)).toEqual([link]);
});

/** X wins a round on the device, and the lobby is then opened offline. */
async function winOffline(page, relay) {
  const link = await startMatch(page, relay.url, {}, "14");
  relay.mode = "bad-gateway";
  await play([page], "253");
  await page.goto(relay.url);
  return link;
}

test("an offline lobby that is in use hands back when the server returns", async ({ device, relay }) => {
  const page = await device();
  const link = await winOffline(page, relay);
  await page.locator("[name=variant][value=vanish]").check();
  relay.mode = "pass";
  await expect.poll(() => movesAt(page, link)).toBe(X_WINS);
});

test("on a slow network, the lobby still lists what the device played", async ({ device, relay }) => {
  const page = await device();
  await winOffline(page, relay);
  await page.goto("about:blank");
  Object.assign(relay, { mode: "pass", lag: 2400 });
  await page.goto(relay.url);
  await expect(page.locator(".unfinished")).toContainText("Round over");
});

test("a match whose room is gone becomes the device's own, and says so once", async ({ device, host }) => {
  const page = await device();
  await startMatch(page, host.url, {}, "14");
  await host.stop();
  await play([page], "2");
  rmSync(host.dataDir, { recursive: true });
  await host.start();
  await page.waitForURL(ON_DEVICE);
  await expect(notice(page)).toContainText("kept on this device only");
  await page.reload();
  await expectMark(page, 2, "X");
  await expect(notice(page)).toBeHidden();
});

test("the device does not take over while a seat may have been opened", async ({ device, relay }) => {
  const page = await device();
  await startMatch(page, relay.url, {}, "14");
  await openMenu(page, "Play on two devices");
  relay.answersToLose = Infinity;
  relay.silenceStreams();
  await button(page, "Yes, open the seat").click();
  await expect(connection(page)).toContainText("No answer");
  relay.answersToLose = 0;
  await expect(page.locator("#invite")).toBeVisible();
  await expect(notice(page)).toBeHidden();
});

test("a second tab follows the first onto the device and back", async ({ device, relay }) => {
  const first = await device();
  const link = await startMatch(first, relay.url, {}, "1");
  const second = await first.context().newPage();
  await second.goto(link);
  await readyForOffline(second);
  relay.mode = "bad-gateway";
  await play([first], "4");
  await expectMark(second, 4);
  await play([second], "2");
  await expectMark(first, 2);
  relay.mode = "pass";
  for (const page of [first, second]) await expect(connection(page)).toBeHidden();
  await play([first], "53");
  expect(await movesAt(first, link)).toBe(X_WINS);
});

/** Each square's mark, with those that have no answer yet. */
const boardOf = (page) =>
  page
    .locator("button.cell")
    .evaluateAll((squares) =>
      squares.map((each) => each.querySelector(".mark:not(.leaving) use")?.href.baseVal[1] ?? ".").join(""),
    );

for (const [seed, opponent] of [
  [1, "friend"],
  [2, "computer"],
]) {
  test(`every mark that was shown is in the one match, through any outage: ${opponent}`, async ({ device, relay }) => {
    const random = seeded(Number(process.env.SEED ?? seed));
    let page = await device();
    const link = await startMatch(page, relay.url, { opponent, target: "2", ...(seed > 1 && { level: "easy" }) }, "");
    const reopen = async () => {
      const next = await page.context().newPage();
      await page.close();
      page = next;
      if (random.below(2)) await page.goto(relay.url);
      await page.goto(link);
      await expect(page.locator(".scripted")).toBeAttached();
    };
    const troubles = [
      () => Object.assign(relay, { mode: "bad-gateway" }).cutStreams(),
      () => Object.assign(relay, { mode: "silent" }).silenceStreams(),
      () => Object.assign(relay, { mode: "pass", answersToLose: 1 }),
      () => (relay.mode = "pass"),
      async () => {
        relay.mode = "pass";
        await expect(connection(page)).toBeHidden({ timeout: 30_000 });
      },
    ];

    /** For each round, every board that was seen in it. */
    const rounds = [[]];
    while (!(await page.locator("#summary").count())) {
      if (random.below(2)) await random.pick(troubles)();
      if (await page.locator("#result").count()) {
        await button(page, "Next round").click();
        rounds.push([]);
        await expect(page.locator(".round")).toContainText(`Round ${rounds.length}`);
        continue;
      }
      await expect(page.locator('.stage .board[aria-disabled="false"]')).toBeAttached();
      const number = random.pick([...(await boardOf(page))].flatMap((mark, index) => (mark === "." ? index + 1 : [])));
      // A tap just where Next round was is taken for a repeat.
      await expect(async () => {
        await square(page, number).click({ force: true });
        expect((await boardOf(page))[number - 1]).not.toBe(".");
      }).toPass({ timeout: 3000 });
      rounds.at(-1).push(await boardOf(page));
      // With the tap unanswered, as often as not.
      if (random.below(4) === 0) await reopen();
      await expectMark(page, number);
      rounds.at(-1).push(await boardOf(page));
    }

    Object.assign(relay, { mode: "pass", answersToLose: 0 });
    await expect(connection(page)).toBeHidden({ timeout: 30_000 });
    await button(page, "Rematch").hover();
    const { history, round } = await roomAt(page.request, link);
    const boards = [...history, round].map(({ moves }) =>
      [..."123456789"].map((number) => "XO"[moves.indexOf(Number(number)) % 2] ?? ".").join(""),
    );
    expect(boards).toEqual(rounds.map((seen) => seen.at(-1)));
    // A dot in a pattern stands for any mark.
    for (const [index, seen] of rounds.entries())
      for (const board of seen) expect(boards[index]).toMatch(RegExp(board));
    await button(page, "Rematch").click();
    await expect(page.locator("#last-match")).toBeAttached();
    await page.goto(relay.url);
    expect(await listedLinks(page)).toEqual([link]);
  });
}
