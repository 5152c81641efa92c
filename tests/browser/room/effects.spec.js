// Sound, touch and motion.

import { expect, test } from "../support/fixtures.js";
import { button, expectMark, play, startRoom } from "../support/play.js";
import { STATES } from "../support/states.js";

test("each change has its sound, once, until a mute that is remembered", async ({ device, server }) => {
  const page = await device();
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.felt = [];
    navigator.vibrate = () => window.felt.push("tick");
    OscillatorNode.prototype.start = function (at) {
      window.felt.push(Math.round(12 * Math.log2(this.frequency.value / 440)));
      start.call(this, at);
    };
  });
  const felt = async (count) => {
    await page.waitForFunction((count) => window.felt.length >= count, count);
    return page.evaluate(() => window.felt.splice(0));
  };
  await startRoom(page, server.url);
  await play([page], "1425");
  // A sound waits for a paint, so it may come after later ticks.
  expect((await felt(8)).sort()).toEqual([...Array(4).fill(3), ...Array(4).fill("tick")]);
  await play([page], "3");
  expect(await felt(5)).toEqual(["tick", 3, 3, 7, 10]);

  await button(page, "Mute").click();
  await page.reload();
  await expect(button(page, "Mute")).toHaveAttribute("aria-pressed", "true");
  await button(page, "Next round").click();
  await play([page], "5");
  await page.waitForTimeout(200);
  expect(await felt(0)).toEqual([]);
});

test("only the last tab touched sounds, audio rests between tunes, and a mute reaches every tab", async ({
  device,
  server,
}) => {
  const first = await device();
  await first.context().addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.notes = 0;
    OscillatorNode.prototype.start = function (at) {
      window.audio = this.context;
      window.notes++;
      start.call(this, at);
    };
  });
  const link = await startRoom(first, server.url);
  await play([first], "1");
  await first.waitForFunction(() => window.audio?.state === "suspended");
  const second = await first.context().newPage();
  await second.goto(link);
  await play([second], "2");
  await expectMark(first, 2);
  await button(second, "Mute").click();
  await expect(button(first, "Mute")).toHaveAttribute("aria-pressed", "true");
  expect(await first.evaluate(() => window.notes)).toBe(1);
});

for (const [reducedMotion, moving] of [
  ["no-preference", ["cheer", "fall"]],
  ["reduce", ["none", "none"]],
]) {
  test(`a won match is celebrated (motion: ${reducedMotion})`, async ({ device, server }) => {
    const page = await device({ reducedMotion });
    await startRoom(page, server.url, { target: "1" });
    await play([page], "14253");
    const animation = (selector) =>
      page
        .locator(selector)
        .first()
        .evaluate((element) => getComputedStyle(element).animationName);
    expect([await animation(".stage .winning .mark"), await animation(".stage .confetti use")]).toEqual(moving);
  });
}

test("in vanish, both players' pieces show their age by size, and one wears the ring", async ({
  device,
  server,
  request,
}) => {
  const page = await device();
  await STATES["doomed piece"](page, server.url, request);
  const width = async (number) => (await page.locator(`.cell[value="${number}"] .mark`).boundingBox()).width;
  for (const oldestFirst of [
    [1, 2, 7],
    [5, 3, 8],
  ]) {
    const [old, middle, young] = await Promise.all(oldestFirst.map(width));
    expect([middle / old > 1.1, young / middle > 1.1]).toEqual([true, true]);
  }
  await expect(page.locator(".ring")).toHaveCount(1);
});
