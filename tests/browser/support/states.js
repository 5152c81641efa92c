// Every page and state of the site, each as a way to get there.

import { setTimeout as sleep } from "node:timers/promises";
import {
  DRAW,
  O_WINS,
  ULTIMATE_WON,
  X_WINS,
  ON_DEVICE,
  button,
  expectMark,
  openSheet,
  playPerfectly,
  readyForOffline,
  solutionOf,
  square,
  visitOnce,
} from "./play.js";
import { openTournament } from "./tournament.js";

const NAMES = { name1: "Ana", name2: "Ben" };
const HARD_NAMES = { name1: "WWWWWWWWWWWWWWWWWWWWWWWW", name2: "مريم عبد الرحمن 👨‍👩‍👧‍👦 12" };
const STALEMATE = "1234569".repeat(9).slice(0, 60);

const withHardNames = new WeakSet();

/** From now on, the rooms that these clients make have the longest names. */
export const useHardNames = (...clients) => clients.forEach((client) => withHardNames.add(client));

/** A room made through the JSON interface, by the page's own browser unless told otherwise. */
async function open(client, site, choices) {
  const headers = { accept: "application/json" };
  const names = withHardNames.has(client) ? HARD_NAMES : NAMES;
  let room = await (await client.post(`${site}/rooms`, { headers, form: { ...names, ...choices } })).json();
  const url = `${site}/r/${room.code}`;
  const post = async (action, form = {}, by = client) => {
    const answer = await by.post(`${url}/${action}`, { headers, form: { version: room.version, ...form } });
    if (!answer.ok()) throw new Error(await answer.text());
    room = await answer.json();
  };
  const play = async (moves) => {
    for (const square of moves) await post("move", { square });
  };
  return { url, post, play, resume: site + room.resume };
}

const visit = (path) => (page, site) => page.goto(site + path);

const withProgress = (path) => async (page, site) => {
  const value =
    "days=2461397.1h.2&vanish=7&clean=12&helped=3&last=1&held=1&record=1.classic-easy-12-3-1.ultimate-hard-0-1-9&mistakes=classic-5.vanish-53712&beaten=classic-easy.vanish-easy.vanish-medium.vanish-tough.vanish-hard";
  await page.context().addCookies([{ name: "ttt_progress", value, url: site }]);
  await page.goto(site + path);
};

/** One phone after these rounds, the last of which stays on the board. */
export const after =
  (rounds, choices = {}, query = "") =>
  async (page, site) => {
    const room = await open(page.request, site, { takeback: "untimed", ...choices });
    for (const [index, moves] of rounds.entries()) {
      if (index > 0) await room.post("next");
      await room.play(moves);
    }
    await page.goto(room.url + query);
    return room;
  };

/** Someone else's room, as a visitor finds it. */
const visiting =
  (choices, moves = "") =>
  async (page, site, other) => {
    const room = await open(other, site, choices);
    await room.play(moves);
    await page.goto(room.url);
    return room;
  };

export const ROOM_STATES = {
  "empty board": after([""]),
  "take-back": after(["519"]),
  "doomed piece": after(["152378"], { variant: "vanish" }),
  "miscounted line": after(["1523784"], { variant: "vanish" }),
  "ultimate free move": after([ULTIMATE_WON.slice(0, 12)], { variant: "ultimate" }),
  "ultimate won": after([ULTIMATE_WON], { variant: "ultimate" }),
  "round won": after([X_WINS]),
  "round drawn": after([DRAW]),
  stalemate: after([STALEMATE], { variant: "vanish" }),
  "second round": after([X_WINS, "5"]),
  summary: after([X_WINS, DRAW, "5219743"], { target: "2" }),
  computer: after(["12"], { opponent: "computer", level: "hard" }),
  refusal: after(["5"], {}, "?notice=too-late"),
  waiting: after([""], { opponent: "link" }),
  invited: visiting({ opponent: "link" }),
  watching: visiting({}, "519"),
  async rematch(page, site) {
    await (await after([X_WINS], { target: "1" })(page, site)).post("rematch");
    await page.reload();
  },
  async "timed take-back"(page, site) {
    await after([""], { takeback: "timed" })(page, site);
    await square(page, 5).click();
    await expectMark(page, 5);
  },
  async "opponent not connected"(page, site, other) {
    await (await visiting({ opponent: "link" }, "5")(page, site, other)).post("join", {}, page.request);
    await page.reload();
  },
  async menu(page, site) {
    await after(["5"])(page, site);
    await page.locator("main details").evaluateAll((all) => all.forEach((details) => (details.open = true)));
  },
  async "pieces and the helper"(page, site) {
    const room = await after(["152"])(page, site);
    await room.post("piece", { seat: 1, piece: "cat" });
    await room.post("piece", { seat: 2, piece: "otter" });
    await room.post("helper", { seat: 2, helper: "on" });
    await page.reload();
  },
  async "picking a piece"(page, site) {
    await ROOM_STATES["pieces and the helper"](page, site);
    await openSheet(page, 2);
  },
  "asked for a name": after([""], { opponent: "link", name1: "" }),
  async "opponent awaited"(page, site, other) {
    const room = await after(["5"], { opponent: "link" })(page, site);
    await other.get(room.url);
    await room.post("join", {}, other);
    await page.reload();
  },
  "invited to move": visiting({ opponent: "link" }, "5"),
  async "seat taken over"(page, site, other) {
    const room = await visiting({ target: "1" }, O_WINS)(page, site, other);
    await room.post("release");
    await room.post("join", { name: "Cy" }, page.request);
    await page.reload();
  },
  async "asked who it is"(page, site, other) {
    await page.request.post(`${site}/rooms`, { form: { name1: "Cy", name2: "Di" } });
    await (await visiting({}, "5")(page, site, other)).post("release");
    await page.reload();
  },
  "lost to the computer": after(["124"], { opponent: "computer", level: "hard", target: "1" }),
  async "three draws with Hard"(page, site) {
    const { url } = await after([""], { opponent: "computer", level: "hard" })(page, site);
    await playPerfectly(page.request, url, (room) => room.draws === 3);
    await page.reload();
  },
  async "level beaten"(page, site) {
    const { url } = await after([""], { opponent: "computer", level: "easy", variant: "vanish", target: "1" })(
      page,
      site,
    );
    await playPerfectly(page.request, url, (room) => room.winner);
    await page.reload();
  },
  namesakes: after([X_WINS], { name1: "Sam", name2: "sam" }),
  "like names": after([X_WINS], { name1: "Maria", name2: "Marco", target: "1" }),
  "piled marks": after([X_WINS], { name1: `Z${"\u0301\u0316".repeat(150)}`, target: "1" }),
  async "no longer seated"(page, site, other) {
    const { resume } = await after(["5"])(page, site);
    await other.get(resume);
    await other.post(resume);
    await page.reload();
  },
  async "cookies blocked"(page, site, other) {
    const room = await open(other, site, {});
    await page.context().clearCookies();
    await page.goto(room.url, { referer: `${site}/` });
  },
};

export const OTHER_STATES = {
  lobby: visit("/"),
  async "lobby with matches"(page, site) {
    for (const form of [
      { opponent: "computer" },
      { opponent: "link", square: 5 },
      { ...HARD_NAMES, opener: "loser" },
    ]) {
      await page.request.post(`${site}/rooms`, { form });
    }
    await page.goto(`${site}/`);
  },
  async "face to face"(page, site) {
    const { url } = await after(["5193"])(page, site);
    await page.request.post(`${site}/layout`, { form: { room: url.split("/").pop(), face_to_face: "on" } });
    await page.reload();
  },
  async "your games"(page, site, other) {
    await after([X_WINS], { target: "1" })(page, site);
    await after([ULTIMATE_WON.slice(0, 12)], { variant: "ultimate" })(page, site);
    await openTournament(page.request, site, {});
    await ROOM_STATES["opponent awaited"](page, site, other);
    await withProgress("/games")(page, site);
  },
  async "lobby rejected"(page, site) {
    await page.goto(`${site}/`);
    await page.getByLabel("Player 1’s name").fill("Wolfeschlegelsteinhausenbergerdorff");
    await button(page, "Play").click();
    await page.waitForURL(/rooms/);
  },
  "unknown code": visit("/join?code=K7MQ"),
  "unknown room": visit("/r/K7MQ4XWD2HNP"),
  async resume(page, site, other) {
    await page.goto((await open(other, site, {})).resume);
  },
  async "opponent's private link"(page, site, other) {
    const room = await visiting({ opponent: "link" })(page, site, other);
    await room.post("join", {}, page.request);
    await page.goto(room.resume);
  },
  "review start": visit("/review/vanish"),
  "review slip": visit("/review/classic/1429?round=14293&room=K7MQ4XWD2HNP"),
  "review branch": visit("/review/classic/528?round=5219743&opener=2"),
  "review end": visit("/review/classic/5219743"),
  "review ultimate": visit(`/review/ultimate/${ULTIMATE_WON.slice(0, 12).join("")}?round=${ULTIMATE_WON.join("")}`),
  "lobby for ultimate": visit("/?variant=ultimate&opponent=computer"),
  "review illegal": visit("/review/classic/55"),
  "review damaged": visit("/review/classic/52?round=5255"),
  async "review with names"(page, site) {
    await after([X_WINS], HARD_NAMES)(page, site);
    await page.getByRole("link", { name: "Review" }).click();
    await page.locator(".sides").waitFor();
  },
  puzzles: withProgress("/puzzles?date=2026-12-25"),
  "lobby with levels beaten": withProgress("/"),
  async puzzle(page, site) {
    await page.request.post(`${site}/puzzle/vanish/132465`, { form: { keep: 1 } });
    await page.goto(`${site}/puzzle/vanish/132465`);
  },
  "puzzle wrong": visit("/puzzle/classic/1?tried=9"),
  async "puzzle solved"(page, site) {
    const daily = await page.request.get(`${site}/puzzle/daily?date=2026-12-22`);
    await withProgress("/")(page, site);
    await page.goto(await solutionOf(page.request, daily.url()));
  },
  async "language picker"(page, site) {
    await after(["5"])(page, site);
    await page.locator("#language").evaluate((picker) => (picker.open = true));
  },
  rules: visit("/rules"),
  strategy: visit("/strategy"),
  lessons: visit("/strategy/ultimate"),
  async lesson(page, site) {
    await page.goto(`${site}/strategy/ultimate`);
    await page.goto(
      await page
        .locator(".exercises a")
        .first()
        .evaluate(({ href }) => href),
    );
  },
};

const PUPILS = "Bo Chloé Dev Emma Farid Greta Hiro Ines Jamal Kasia Leo Mei Noah Olga Pablo Quinn Rosa Sam Sam".split(
  " ",
);

/** The page's own browser is the organiser, a player or a newcomer. `run` takes it on from the joining. */
const inTournament =
  (role, run, { path = "", form = { minutes: 15 }, botCount = 5 } = {}) =>
  async (page, site, other) => {
    const names = Object.values(withHardNames.has(other) ? HARD_NAMES : NAMES);
    const tournament = await openTournament(role === "organiser" ? page.request : other, site, form);
    const own = role === "player" ? [await tournament.join(page.request, names[0])] : [];
    const players = [...own, ...(await tournament.addBots([names[1], ...PUPILS].slice(0, botCount)))];
    const link = await run(tournament, players);
    await page.goto(typeof link === "string" ? link : tournament.url + path);
  };

const underWay = async (tournament, players) => {
  await tournament.post("start");
  await tournament.play(players, 2);
  // The boards are gathered twice a second.
  await sleep(600);
};

/** Gives the link of the first player's game, which they have won. */
const gamePlayed = async (tournament, players) => {
  await tournament.post("start");
  const game = await tournament.gameOf(players[0]);
  await tournament.play(players.slice(0, 4), 4);
  return game;
};

const finished = async (tournament, players) => {
  await gamePlayed(tournament, players);
  await tournament.post("ready", {}, players[0]);
  await tournament.post("finish");
  await tournament.post("finish");
};

export const TOURNAMENT_STATES = {
  "new tournament": visit("/tournaments"),
  "tournament door": inTournament("organiser", () => {}, { botCount: 20 }),
  "tournament screen": inTournament("organiser", underWay, { botCount: 20 }),
  "tournament screen, ultimate": inTournament("organiser", underWay, {
    form: { variant: "ultimate", names: "generated" },
  }),
  "tournament podium": inTournament("organiser", finished),
  "tournament players": inTournament("organiser", ({ post }) => post("remove", { player: 2 }), { path: "/players" }),
  "tournament entry": inTournament("newcomer", () => {}),
  "tournament between games": inTournament("player", async (...all) => void (await gamePlayed(...all))),
  "tournament game won": inTournament("player", gamePlayed),
  "tournament over": inTournament("player", finished),
  "tournament cross-table": inTournament("organiser", (...all) => gamePlayed(...all).then(() => all[0].post("pause")), {
    form: { format: "all-play-all" },
  }),
  "tournament discussion": inTournament("organiser", finished, { path: "/discuss" }),
  "tournament games": inTournament("organiser", finished, { path: "/games" }),
  "tournament replay": inTournament("organiser", finished, { path: "/games/1?at=3" }),
};

/** A state, and then no network. */
const cutOff = (reach, then) => async (page, site, other) => {
  await page.context().setOffline(false);
  await reach(page, site, other);
  await readyForOffline(page);
  await page.context().setOffline(true);
  await then(page, site);
};

/** These need JavaScript. */
export const OFFLINE_STATES = {
  "offline lobby": cutOff(visitOnce, visit("/")),
  "offline lobby with matches": cutOff(OTHER_STATES["lobby with matches"], async (page) => {
    await button(page, "Play").click();
    await page.waitForURL(ON_DEVICE);
    await page.goto(new URL("..", page.url()).href);
  }),
  "playing offline": cutOff(after(["519"]), (page) => page.locator("#connection:not(:empty)").waitFor()),
  "on the device": cutOff(visitOnce, async (page) => {
    await square(page, 5).click();
    await page.locator("[data-on-device] #menu > summary").click();
  }),
  "no connection": cutOff(visitOnce, visit("/r/K7MQ4XWD2HNP")),
};

export const STATES = { ...ROOM_STATES, ...OTHER_STATES, ...TOURNAMENT_STATES, ...OFFLINE_STATES };

export const SCREENS = [
  { width: 320, height: 568 },
  { width: 390, height: 844 },
  { width: 568, height: 320 },
  { width: 1366, height: 650 },
];

export const PROJECTOR = { width: 1920, height: 1080 };

export const workersFor = (state) => ({ serviceWorkers: state in OFFLINE_STATES ? "allow" : "block" });
