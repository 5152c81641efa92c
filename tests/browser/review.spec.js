import { expect, test } from "./support/fixtures.js";
import { X_WINS, button, play, startRoom } from "./support/play.js";

const link = (page, name) => page.getByRole("link", { name, exact: typeof name === "string" });

test("a round is reviewed, stepped through, branched and left, by plain links", async ({ device, server }) => {
  const page = await device({ javaScriptEnabled: false });
  const room = await startRoom(page, server.url);
  await play([page], X_WINS);
  await link(page, "Review").click();
  await expect(page.getByText("On move 2, O took the middle left square")).toBeVisible();

  await link(page, "Back one move").click();
  await expect(page.locator(".hint")).toHaveText("Slip: O needed to block at top right.");
  await expect(page.locator(".flagged")).toHaveAccessibleName(/top right.*win in 1/i);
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

test("every position in the guides opens in the review", async ({ device, server }) => {
  const page = await device();
  for (const guide of ["rules", "strategy"]) {
    await page.goto(`${server.url}/${guide}`);
    const paths = await page.locator("figure a").evaluateAll((links) => links.map((anchor) => anchor.pathname));
    expect(new Set(paths).size).toBe(await page.locator("figure").count());
    for (const path of paths) await expect(await page.request.get(server.url + path)).toBeOK();
  }
});
