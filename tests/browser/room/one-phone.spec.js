import { expect, test } from "../support/fixtures.js";
import {
  DRAW,
  X_WINS,
  button,
  expectMark,
  notice,
  play,
  playWholeMatch,
  square,
  startRoom,
  turn,
} from "../support/play.js";
import { after } from "../support/states.js";

const takeBack = (page) => button(page, /ask your opponent first/);

/** Each CSS animation that this load or change started, as "name delay+duration". */
const animations = (locator) =>
  locator.evaluate((element) => {
    const style = getComputedStyle(element);
    return style.animationName === "none"
      ? "none"
      : `${style.animationName} ${style.animationDelay}+${style.animationDuration}`;
  });

for (const javaScriptEnabled of [true, false]) {
  test.describe(`with JavaScript ${javaScriptEnabled ? "on" : "off"}`, () => {
    test("two people play a match to its summary and a rematch", async ({ device, server }) => {
      const phone = await device({ javaScriptEnabled });
      await startRoom(phone, server.url, { name1: "Ana", name2: "Ben", target: "2" });
      await expect(turn(phone)).toHaveText("Ana’s move, as X");
      await playWholeMatch(phone, phone);
    });

    test("a draw leads into vanish, which explains its miscounted line and offers the way back", async ({
      device,
      server,
    }) => {
      const phone = await device({ javaScriptEnabled });
      await startRoom(phone, server.url);
      await play([phone], DRAW);
      await button(phone, "Try vanish").click();
      await play([phone], "537129");
      await expect(square(phone, 5)).toHaveAccessibleName("centre, X, vanishes next");
      await expect(square(phone, 5).locator(".ring")).toBeVisible();
      await play([phone], "8");
      await expect(phone.locator(".hint")).toHaveText("Player 2’s line needed the piece that left.");
      await play([phone], "5");
      await expect(button(phone, "Back to classic")).toBeVisible();
      await expect(phone.locator(".round")).toContainText("1 draw");
    });

    test("a match against Hard can be undone, and the card counts it", async ({ device, server }) => {
      const phone = await device({ javaScriptEnabled });
      await startRoom(phone, server.url, { opponent: "computer", level: "hard", target: "2" });
      await play([phone], "1");
      await expectMark(phone, 5, "O");
      await button(phone, "Undo").click();
      await expectMark(phone, 5, "empty");
      await expect(button(phone, "Undo")).toBeDisabled();
      await play([phone], "124");
      await expect(phone.locator("#result")).toContainText(/Computer won.*1 take-back used/s);
      await button(phone, "Next round").click();
      await expect(button(phone, /, X$/)).toHaveCount(1);

      await phone.goto(`${server.url}/`);
      await button(phone, "Play").click();
      await expect(phone.locator(".scores")).toContainText("hard");
    });

    for (const reducedMotion of ["no-preference", "reduce"]) {
      test(`the take-back works, then leaves by itself (motion: ${reducedMotion})`, async ({ device, server }) => {
        const phone = await device({ javaScriptEnabled, reducedMotion });
        // Untimed, since a busy machine can take longer than the window to press.
        await startRoom(phone, server.url, { takeback: "untimed" });
        await play([phone], "5");
        await takeBack(phone).click();
        await expectMark(phone, 5, "empty");

        await startRoom(phone, server.url, { takeback: "timed" });
        await play([phone], "1");
        const countdown = phone.locator("[data-tenths]");
        const tenths = Number(await countdown.getAttribute("data-tenths"));
        expect(tenths).toBeLessThanOrEqual(25);
        expect(await animations(countdown)).toBe(`expire ${tenths / 10}s+0s`);
        await expect(takeBack(phone)).toBeHidden();
      });
    }

    test("a reload, the Back button and a double tap repeat nothing", async ({ device, server }) => {
      const phone = await device({ javaScriptEnabled });
      const link = await startRoom(phone, server.url);
      await square(phone, 5).dblclick();
      await expectMark(phone, 5, "X");
      await expect(notice(phone)).toBeHidden();
      await phone.reload();
      await phone.goBack();
      await phone.goto(link);
      await expect(button(phone, /, empty$/)).toHaveCount(8);
    });
  });
}

test("an old tab without JavaScript changes nothing and says why", async ({ device, server }) => {
  const phone = await device({ javaScriptEnabled: false });
  const link = await startRoom(phone, server.url);
  const oldTab = await phone.context().newPage();
  await oldTab.goto(link);
  await play([phone], "5");
  await square(oldTab, 1).click();
  await expect(notice(oldTab)).toHaveText("The game had moved on. Look again.");
  await expectMark(oldTab, 1, "empty");
});

test("the computer's reply waits a beat, under reduced motion too", async ({ device, server }) => {
  const phone = await device({ reducedMotion: "no-preference" });
  await startRoom(phone, server.url, { opponent: "computer", level: "hard" });
  await play([phone], "1");
  expect(await animations(square(phone, 1).locator(".mark"))).toBe("draw, land 0s, 0s+0.22s, 0.3s");
  expect(await animations(square(phone, 5).locator(".mark"))).toBe("draw, land 0.6s, 0.6s+0.22s, 0.3s");
  await phone.emulateMedia({ reducedMotion: "reduce" });
  expect(await animations(square(phone, 1).locator(".mark"))).toBe("none");
  expect(await animations(square(phone, 5).locator(".mark"))).toBe("hidden 0s+0.6s");
});

test("only what changed is animated, on a full page load too", async ({ device, server }) => {
  const phone = await device({ javaScriptEnabled: false, reducedMotion: "no-preference" });
  await startRoom(phone, server.url);
  await play([phone], "51");
  expect(await animations(square(phone, 1).locator(".mark"))).toMatch(/^draw/);
  expect(await animations(square(phone, 5).locator(".mark"))).toBe("none");
  await expect(takeBack(phone)).toBeHidden();
  await phone.reload();
  expect(await animations(square(phone, 1).locator(".mark"))).toBe("none");
});

test("the lobby leads back to an unfinished match", async ({ device, server }) => {
  const phone = await device();
  const link = await startRoom(phone, server.url, { name1: "Ana" });
  await play([phone], X_WINS);
  await phone.getByRole("link", { name: "Tic-tac-toe" }).click();
  await expect(phone.locator("#name1")).toHaveValue("Ana");
  await phone.getByRole("link", { name: /Ana 1/ }).click();
  await expect(phone).toHaveURL(link);
});

test("face to face, each player's card, turn and take-back face them, in the next match too", async ({
  device,
  server,
}) => {
  const page = await device({ viewport: { width: 768, height: 1024 } });
  await startRoom(page, server.url);
  await page.locator("#menu").evaluate((menu) => (menu.open = true));
  // The switch is where Play was, so a press at once would be taken for a repeat.
  await page.waitForTimeout(700);
  await page.getByRole("switch", { name: "Face to face" }).click();
  await page.locator(".face-to-face").waitFor();
  await after([""])(page, server.url);
  /** Whether each is beyond the board and upside down, or neither. */
  const sides = () =>
    page.locator(".player, .status, #undo > *").evaluateAll((parts) =>
      parts.map((part) => {
        const isFar = part.getBoundingClientRect().top < document.querySelector(".stage").getBoundingClientRect().top;
        return isFar === getComputedStyle(part).transform.startsWith("matrix(-1") ? (isFar ? "far" : "near") : "wrong";
      }),
    );
  await play([page], "5");
  expect(await sides()).toEqual(["near", "far", "far", "near"]);
  await play([page], "1");
  expect(await sides()).toEqual(["near", "far", "near", "far"]);
});
