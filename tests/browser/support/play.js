// What a player does, in a player's terms.

import { expect } from "@playwright/test";
import jsQR from "jsqr";
import { PNG } from "pngjs";

export const X_WINS = "14253";
export const O_WINS = "142596";
export const DRAW = "519328746";
/** X wins the centre board with move 5, and the middle row of boards with the last. */
export const ULTIMATE_WON = [51, 15, 52, 25, 53, 35, 61, 16, 62, 26, 63, 36, 47, 74, 48, 84, 49];

export const square = (page, number) => page.locator(`button[name=square][value="${number}"]`);
export const button = (page, name) => page.getByRole("button", { name });
export const turn = (page) => page.locator(".turn:not(.thinking)");
export const notice = (page) => page.locator("#notice");
export const connection = (page) => page.locator("#connection");

/** Fills in the lobby and returns the room's link. */
export async function startRoom(page, site, choices = {}) {
  await page.goto(`${site}/`);
  if (["target", "opener", "takeback"].some((field) => field in choices))
    await page.locator("#settings summary").click();
  for (const [field, value] of Object.entries(choices)) {
    if (field.startsWith("name")) await page.locator(`[name=${field}]`).fill(value);
    else await page.locator(`[name=${field}][value="${value}"]`).check();
  }
  await button(page, "Play").click();
  await page.waitForURL(/\/r\//);
  return page.url();
}

export async function join(page, link, name = "Ben") {
  await page.goto(link);
  await page.getByLabel("Your name").fill(name);
  await button(page, "Join").click();
  await expect(page.getByText("Leave this match")).toBeAttached();
}

/** Opens the room's menu, if need be, and one of its entries. */
export async function openMenu(page, entry) {
  if (!(await page.locator("#menu[open]").count())) await page.locator("#menu > summary").click();
  await page.locator("#menu details > summary", { hasText: entry }).click();
}

/** Taps a player's own card. */
export const openSheet = (page, seat) => page.locator(`button.player.p${seat}`).click();

/** Ana hosts and Ben joins. */
export async function twoDevices(device, site, { browser = {}, ...choices } = {}) {
  const ana = await device(browser);
  const ben = await device(browser);
  const link = await startRoom(ana, site, { opponent: "link", name1: "Ana", ...choices });
  await join(ben, link);
  return { ana, ben, link };
}

export const expectMark = (page, number, mark = "[XO]") =>
  expect(square(page, number)).toHaveAccessibleName(new RegExp(`, ${mark}`));

/** The pages take turns. Each waits until its square can be played, as a person would. */
export async function play(pages, moves) {
  for (const [index, number] of [...moves].entries()) {
    const page = pages[index % pages.length];
    await square(page, number).click();
    await expectMark(page, number);
  }
}

/** Ana wins 2-0 with a draw between, then Ben starts a rematch. */
export async function playWholeMatch(ana, ben) {
  await play([ana, ben], X_WINS);
  await button(ben, "Next round").click();
  await expect(ana.locator("#last-round")).toContainText("Last round: Ana won");
  await play([ben, ana], DRAW);
  await button(ana, "Next round").click();
  await play([ana, ben], X_WINS);
  for (const page of [ana, ben]) {
    await expect(page.getByRole("heading", { name: /(Ana wins|You win) the match/ })).toBeVisible();
    await expect(page.locator("#summary tr")).toHaveText([
      /Ana.*Ben/,
      /Score\s*2\s*0/,
      /Slips\s*0\s*2/,
      /Take-backs\s*0\s*0/,
      /Draws\s*1/,
    ]);
  }
  await button(ben, "Rematch").click();
  await expect(ana.locator("#last-match")).toContainText("Last match: Ana won");
  await expect(ana.locator(".round")).toContainText("Round 1");
}

/** Reads the invitation's QR code from a screenshot, as a camera would. */
export async function scanQrCode(page, selector = "#invite img") {
  const image = page.locator(selector);
  await image.scrollIntoViewIfNeeded();
  await expect(image).toHaveJSProperty("complete", true);
  const { data, width, height } = PNG.sync.read(await page.screenshot());
  return jsQR(new Uint8ClampedArray(data), width, height)?.data;
}

export const ON_DEVICE = /\/r\/Z\w{11}/;

/** Waits until the game can be played offline, and the device has taken in what the page told it. */
export async function readyForOffline(page) {
  await expect(page.locator(".has-worker")).toBeAttached();
  await page.evaluate(async () => {
    const { active } = await navigator.serviceWorker.ready;
    await new Promise((resolve) => {
      navigator.serviceWorker.addEventListener("message", ({ data }) => data === "ready" && resolve());
      active.postMessage("ready?");
    });
  });
}

export async function visitOnce(page, site) {
  await page.goto(`${site}/`);
  await readyForOffline(page);
  return page;
}

export const listedLinks = (page) =>
  page.locator(".unfinished .entry").evaluateAll((links) => links.map(({ origin, pathname }) => origin + pathname));

const AS_JSON = { accept: "application/json" };

export const roomAt = async (client, link) => (await client.get(link, { headers: AS_JSON })).json();

export async function bestSquare(client, link, variant, moves) {
  const review = new URL(`/review/${variant}/${moves.join("")}`, link).href;
  const { options } = await (await client.get(review, { headers: AS_JSON })).json();
  const merit = (option) => ({ win: 1, draw: 0, loss: -1 })[option.outcome] * (100 - option.in);
  return options.sort((a, b) => merit(b) - merit(a))[0].square;
}

/** Against the computer, through the JSON interface. */
export async function playPerfectly(client, link, isEnough) {
  let room = await roomAt(client, link);
  while (!isEnough(room)) {
    const { result, variant, moves } = room.round;
    const form = { version: room.version, square: result ? "" : await bestSquare(client, link, variant, moves) };
    room = await (await client.post(`${link}/${result ? "next" : "move"}`, { headers: AS_JSON, form })).json();
  }
}

/** A puzzle's link, with the taps that solve it. */
export async function solutionOf(client, link) {
  const url = new URL(link);
  for (let tried = ""; ; url.searchParams.set("tried", tried)) {
    const { state, moves } = await (await client.get(url.href, { headers: AS_JSON })).json();
    if (state !== "open") return url.href;
    tried += await bestSquare(client, link, url.pathname.split("/")[2], moves);
  }
}
