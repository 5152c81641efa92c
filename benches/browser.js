// What a player feels: Chromium on a slow phone and a slow network. `docs/performance.md` explains it.

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { WHOLE_CHROMIUM } from "../tests/browser/support/chromium.js";
import { ON_DEVICE, readyForOffline } from "../tests/browser/support/play.js";
import { startProxy } from "../tests/browser/support/proxy.js";
import { startServer } from "../tests/browser/support/server.js";

/** @typedef {import("@playwright/test").Page} Page */

const SLOWDOWN = 4;
const ROUND_TRIP_MS = 400;
const FRAME_MS = 1000 / 60;
const RUNS = 5;
/** Past the computer's beat, and the guard against a repeated press. */
const PAUSE_MS = 800;
const BINARY = process.env.SERVER_BINARY ?? "target/release/tictactoe";

const server = await startServer(["--ephemeral"], 0, BINARY);
const network = await startProxy(server);
const browser = await chromium.launch(WHOLE_CHROMIUM);

/**
 * @param {number} latency
 * @param {import("@playwright/test").BrowserContextOptions} [options]
 */
async function phone(latency, options) {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 }, hasTouch: true, ...options });
  const tools = await page.context().newCDPSession(page);
  await tools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  // Before the page's own listeners, so that what they put off until after the paint is not counted in it.
  await page.addInitScript(() => addEventListener("click", (event) => window.onTap?.(event), true));
  network.lag = latency;
  return page;
}

/** @param {number} latency */
async function timeVisit(latency) {
  const page = await phone(latency);
  await page.goto(network.url);
  await page.waitForTimeout(3 * latency);
  const figures = await page.evaluate(() => {
    const shifts = new PerformanceObserver(() => {});
    shifts.observe({ type: "layout-shift", buffered: true });
    const [{ requestStart }] = performance.getEntriesByType("navigation");
    const [paint] = performance.getEntriesByName("first-contentful-paint");
    const shift = shifts.takeRecords().reduce((sum, { value }) => sum + value, 0);
    return { painted: paint.startTime - requestStart, shift };
  });
  await page.close();
  return figures;
}

/** What doubling the latency adds is the round trips. The rest is the phone's own work. */
async function firstVisit() {
  const slow = await timeVisit(ROUND_TRIP_MS);
  const slower = await timeVisit(2 * ROUND_TRIP_MS);
  return {
    "first visit: the board is painted and playable, ms": slow.painted,
    "first visit: round trips in that": (slower.painted - slow.painted) / ROUND_TRIP_MS,
    "first visit: layout shift": slow.shift,
  };
}

/**
 * Taps a free square. Gives the ms until its mark is painted, and until the answer is in the page.
 * It uses no locator, which would leave Playwright's own listeners in the way of the tap.
 * @param {Page} page
 */
async function timeTap(page) {
  await page.waitForTimeout(PAUSE_MS);
  const { x, y, width, height } = await page.evaluate(() => {
    const cell = document.querySelector("button.cell:not([aria-disabled])");
    const tapped = new Promise((resolve) => (window.onTap = resolve));
    const since = async () => performance.now() - (await tapped).timeStamp;
    // A timer would wait behind those that the page has set for after the paint.
    const afterPaint = () =>
      new Promise((resolve) => requestAnimationFrame(() => scheduler.postTask(resolve, { priority: "user-blocking" })));
    const painted = tapped.then(afterPaint).then(() => (cell.querySelector(".mark") ? since() : NaN));
    const answered = new Promise((resolve) =>
      new MutationObserver(resolve).observe(cell.closest("main"), { subtree: true, attributeFilter: ["data-match"] }),
    ).then(since);
    window.times = Promise.all([painted, answered]);
    return cell.getBoundingClientRect().toJSON();
  });
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.waitForTimeout(PAUSE_MS);
  return page.evaluate(() => window.times);
}

/** @type {(place: string, first: number[], second: number[]) => Record<string, number>} */
const marks = (place, first, second) => ({
  [`${place}: the first tap's mark is painted, frames`]: first[0] / FRAME_MS,
  [`${place}: a later tap's mark is painted, frames`]: second[0] / FRAME_MS,
});

/** Starts vanish against Hard, on the device if `isOffline`. @type {(page: Page, isOffline: boolean) => Promise<void>} */
async function startAgainstHard(page, isOffline) {
  await page.goto(network.lag ? network.url : server.url);
  if (isOffline) await readyForOffline(page).then(() => page.context().setOffline(true));
  await page.evaluate(() => {
    for (const value of ["computer", "hard", "vanish"]) document.querySelector(`[value=${value}]`).checked = true;
  });
  await page.locator("#play").tap();
  await page.waitForURL(isOffline ? ON_DEVICE : /\/r\//);
}

/** @type {(place: string, latency: number, isOffline: boolean) => Promise<Record<string, number>>} */
async function taps(place, latency, isOffline) {
  const page = await phone(latency, { serviceWorkers: isOffline ? "allow" : "block" });
  await startAgainstHard(page, isOffline);
  const first = await timeTap(page);
  const second = await timeTap(page);
  await page.close();
  return {
    ...marks(place, first, second),
    [`${place}: Hard's first answer, ms`]: first[1],
    [`${place}: a later answer, ms`]: second[1],
  };
}

/** The least that the browser takes: a page of two buttons, with no styles. */
async function bareTaps() {
  const page = await phone(0);
  await page.goto(`data:text/html,<main>${`<button class="cell">Tap</button>`.repeat(2)}</main>`);
  await page.evaluate(() => {
    document.querySelector("main").onclick = ({ target, currentTarget }) => {
      target.innerHTML = `<b class="mark">X</b>`;
      target.ariaDisabled = "true";
      currentTarget.dataset.match = performance.now();
    };
  });
  const first = await timeTap(page);
  const second = await timeTap(page);
  await page.close();
  return marks("a bare page", first, second);
}

/** A worker's CPU cannot be slowed, so the module runs in a page. It plays a round of Ultimate at step 10, and reviews it. */
async function hardInModule() {
  const page = await phone(0);
  const files = [readFileSync("static/module/core.js", "utf8"), readFileSync("static/module/core.wasm", "base64")];
  const { times, review } = await page.evaluate(async ([glue, bytes]) => {
    const bindings = new Function(`${glue}; return wasm_bindgen`)();
    await bindings({ module_or_path: `data:application/wasm;base64,${bytes}` });
    const site = { origin: "http://localhost", base: "", build: "", scripts: [] };
    const usual = { site, now: 0, zone: 0, seed: 0, method: "POST", accept: "application/json", referrer: "" };
    let store;
    const post = (path, fields) => {
      const answer = JSON.parse(bindings.answer(JSON.stringify({ ...usual, path, fields, store })));
      store = answer.store;
      return JSON.parse(answer.body);
    };
    const times = [];
    let room = post("rooms", "opponent=computer&variant=ultimate&step=10");
    while (!room.round.result) {
      const start = performance.now();
      room = post(`r/${room.code}/move`, `version=${room.version}&square=${room.round.legal[0]}`);
      times.push(performance.now() - start);
    }
    const start = performance.now();
    const path = `review/ultimate/${room.round.moves.join("")}`;
    bindings.answer(JSON.stringify({ ...usual, method: "GET", accept: "text/html", path, fields: "", store }));
    return { times: times.sort((a, b) => a - b), review: performance.now() - start };
  }, files);
  await page.close();
  return {
    "Ultimate's step 10 in the module: the median reply, ms": times[times.length >> 1],
    "Ultimate's step 10 in the module: the slowest reply, ms": Math.max(...times),
    "Ultimate's review in the module: the first page, ms": review,
  };
}

try {
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    runs.push({
      ...(await firstVisit()),
      ...(await bareTaps()),
      ...(await taps("slow network", ROUND_TRIP_MS, false)),
      ...(await taps("loopback", 0, false)),
      ...(await taps("on the device", 0, true)),
      ...(await hardInModule()),
    });
  }
  for (const label of Object.keys(runs[0])) {
    const sorted = runs.map((run) => run[label]).sort((a, b) => a - b);
    const [low, median, high] = [0, RUNS >> 1, RUNS - 1].map((place) => sorted[place].toFixed(2));
    console.log(`${label.padEnd(64)}${median.padStart(8)} (${low} to ${high})`);
  }
} finally {
  await browser.close();
  network.stop();
  await server.stop();
}
