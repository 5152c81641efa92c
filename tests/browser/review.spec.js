import { expect, test } from "./support/fixtures.js";
import { X_WINS, button, play, startRoom } from "./support/play.js";

const link = (page, name) => page.getByRole("link", { name, exact: typeof name === "string" });

test("a round is reviewed, stepped through, branched and left, by plain links", async ({ device, server }) => {
  const page = await device({ javaScriptEnabled: false });
  const room = await startRoom(page, server.url);
  await play([page], X_WINS);
  await link(page, "Review").click();
  await expect(page.getByText("On move 2, Player 2 took the middle left square")).toBeVisible();

  await page.locator("#move-4").click();
  await expect(page.locator(".hint")).toHaveText("Slip: Player 2 needed to block at top right.");
  await expect(page.locator(".flagged")).toHaveAccessibleName(/top right.*win in 1/i);
  await page.getByText("Show the answer").click();
  await link(page, "Show that moment").click();
  await expect(page.locator(".verdict.draw")).toHaveCount(1);
  await link(page, /^centre, empty/).click();
  await expect(page).toHaveURL(/\/review\/classic\/15\?/);
  await expect(page.locator(".hint")).toHaveText("With best play, this is a draw.");

  await link(page, "Back to the round").click();
  await link(page, "Forward one move").click();
  await expect(page).toHaveURL(/\/review\/classic\/14\?/);
  await expect(page.locator(".link")).toHaveText(`${server.url}/review/classic/14?round=${X_WINS}`);
  await link(page, "Back to the room").click();
  await expect(page).toHaveURL(room);
});

test("the summary links to each round, where X keeps its player's colour", async ({ device, server }) => {
  const page = await device();
  await startRoom(page, server.url, { target: "2" });
  await play([page], X_WINS);
  await button(page, "Next round").click();
  await play([page], "142596");
  await expect(page.locator(".rounds a")).toHaveCount(2);
  await link(page, /Round 2/).click();
  await expect(page.getByRole("img", { name: "top left, X" })).toHaveClass(/p2/);
});

test("every position in the guides opens, in the review or as a puzzle", async ({ device, server }) => {
  const page = await device();
  for (const guide of ["rules", "strategy", "strategy/vanish"]) {
    await page.goto(`${server.url}/${guide}`);
    const paths = await page.locator("figure a").evaluateAll((links) => links.map((anchor) => anchor.pathname));
    expect(new Set(paths).size).toBe(await page.locator("figure").count());
    for (const path of paths) await expect(await page.request.get(server.url + path)).toBeOK();
  }
});

test("steps keep the focus and the scroll position, and the arrow keys make them", async ({ device, server }) => {
  const page = await device({
    viewport: { width: 320, height: 568 },
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await page.goto(`${server.url}/review/classic/52?round=5219743&opener=2`);
  await link(page, "Forward one move").focus();
  await page.evaluate(() => scrollTo(0, 90));
  for (const key of ["Enter", "ArrowRight", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
  await expect(page.getByRole("status")).toContainText("bottom right, O");
  await expect(page).toHaveURL(/\/5219\?/);
  await expect(link(page, "Forward one move")).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(90);

  await page.getByText("Share this position").click();
  await button(page, "Copy link").click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/\/5219\?round=5219743&opener=2$/);
});

test("without JavaScript a step keeps its control focused and in view, and values grow with the text", async ({
  device,
  server,
}) => {
  const page = await device({ javaScriptEnabled: false, viewport: { width: 320, height: 568 } });
  await page.goto(`${server.url}/review/classic/52?round=5219743`);
  for (const [id, moves] of Object.entries({ back: "/5", end: "/5219743", start: "", "move-6": "/521974" })) {
    await page.locator(`#${id}`).click();
    await expect(page).toHaveURL(new RegExp(`/classic${moves}[?#]`));
    await expect(page.locator(`#${id}`)).toBeFocused();
    await expect(page.locator(`#${id}`)).toBeInViewport({ ratio: 1 });
    if (id !== "move-6") expect(await page.evaluate(() => scrollY)).toBe(0);
  }
  await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
  await expect(page.locator(".verdict").first()).toHaveCSS("font-size", "24px");
});
