// What is measured of a page.

import AxeBuilder from "@axe-core/playwright";

const RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

/** The only ones that a colour scheme can affect. */
export const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

/** @param rules Tags, or the names of rules. */
export async function axeViolations(page, rules = RULES) {
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ["violations"], runOnly: rules })
    .analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}

export const ESSENTIALS = ".scores, .status, .stage, #undo";

export const boxes = (page, selector) =>
  page.locator(selector).evaluateAll((elements) =>
    elements
      .filter((element) => element.checkVisibility())
      .map((element) => {
        const { left, top, right, bottom } = element.getBoundingClientRect();
        return { left, right, top: top + scrollY, bottom: bottom + scrollY };
      }),
  );

export const sidewaysOverflow = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);

/** Links inside a sentence are exempt, as in WCAG, and so is the graph, which the stepper repeats. Ultimate's squares have their own test. */
export const smallTargets = (page) =>
  page.locator("a, button, summary, input").evaluateAll((elements) =>
    elements
      .filter((element) => element.checkVisibility() && getComputedStyle(element).display !== "inline")
      .filter((element) => !element.closest(".small, .graph"))
      .filter((element) => Math.min(element.offsetWidth, element.offsetHeight) < 44)
      .map((element) => element.outerHTML),
  );

/** Everyday words that are broken across lines, or cut off by their box. */
export const unreadableWords = (page) =>
  page.evaluate(() => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const range = new Range();
    const found = [];
    while (texts.nextNode()) {
      const text = texts.currentNode;
      const holder = texts.currentNode.parentElement;
      if (!holder.checkVisibility() || holder.closest(".unseen, .link, .thinking")) continue;
      for (const { 0: word, index } of text.data.matchAll(/\b[A-Za-z][a-z]{1,9}\b/g)) {
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        const isCut = /^[A-Z][a-z]{1,5}$/.test(text.data) && holder.scrollWidth > holder.clientWidth + 1;
        if (isCut || new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) found.push(word);
      }
    }
    return found;
  });

/** Words in any script that are broken across lines, or stick out of the box that they belong in. */
export const illFittingWords = (page) =>
  page.evaluate(() => {
    // Chinese and Japanese may break after any character.
    const WORD = /[[\p{L}\p{M}]--[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}]]+|\p{L}/gv;
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const range = new Range();
    const found = [];
    while (texts.nextNode()) {
      const text = texts.currentNode;
      const holder = texts.currentNode.parentElement;
      if (!holder.checkVisibility() || holder.closest(".unseen, .link, .brand, bdi")) continue;
      const box = holder.closest(".cell, .button, label, .player, .round, th, .status, .card, body");
      const { left, right, top, bottom } = box.getBoundingClientRect();
      for (const { 0: word, index } of text.data.matchAll(WORD)) {
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        const own = range.getBoundingClientRect();
        const middle = (own.top + own.bottom) / 2;
        const isBroken = new Set([...range.getClientRects()].map((line) => line.top)).size > 1;
        if (isBroken || own.left < left - 1 || own.right > right + 1 || middle < top || middle > bottom)
          found.push(`${word} in "${text.data.trim()}"`);
      }
    }
    return found;
  });
