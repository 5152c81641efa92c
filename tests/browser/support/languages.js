import { readdirSync } from "node:fs";

export const LANGUAGES = readdirSync("locales").map((file) => file.replace(".ftl", ""));

/** Through the picker, as a player does. */
export async function pickLanguage(page, tag) {
  await page.locator("#language summary").click();
  await page.locator(`#language [value="${tag}"]`).click();
  await page.locator(`html[lang="${tag}"]`).waitFor();
  // A press so soon on the same spot would be taken for a repeat.
  await page.waitForTimeout(750);
}
