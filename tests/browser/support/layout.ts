import type { Page } from "@playwright/test";
import { board } from "./game";
import { expect } from "./test";

export const SIZES = [
  [320, 568],
  [360, 640],
  [390, 844],
  [844, 390],
  [768, 1024],
  [1366, 768],
  [1920, 1080],
];

/** Each theme, and one of them under forced colours. */
export const LOOKS = [
  ["brass", "none"],
  ["stone", "none"],
  ["paper", "none"],
  ["contrast", "none"],
  ["brass", "active"],
] as const;

/** Nothing sticks out sideways, and every control is large enough for a finger. */
export async function expectTidy(page: Page): Promise<void> {
  const faults = await page.evaluate(() => {
    const describe = (element: Element) => element.outerHTML.slice(0, 120);
    // A long name on a card is cut off with an ellipsis.
    const exempt = "svg *, .piece, .piece *, .hidden, .hidden *, .card bdi";
    const shown = [...document.querySelectorAll(`#app *:not(${exempt})`)].filter((one) => one.checkVisibility());
    return shown.flatMap((element) => {
      const { left, right, width, height } = element.getBoundingClientRect();
      // The strip of moves scrolls sideways on purpose.
      if (element.matches(".moves *"))
        return element.matches("button") && Math.min(width, height) < 43.9 ? ["small move"] : [];
      if (left < -0.5 || right > document.documentElement.clientWidth + 0.5) return [`overflows: ${describe(element)}`];
      if (element.matches("dialog .body, .panel") && element.scrollWidth > element.clientWidth)
        return [`scrolls sideways: ${describe(element)}`];
      return element.matches("button, input") && Math.min(width, height) < 43.9 ? [`small: ${describe(element)}`] : [];
    });
  });
  expect.soft(faults).toEqual([]);
}

export async function expectBoardInView(page: Page): Promise<void> {
  for (const part of [
    board(page),
    page.locator(".far"),
    page.locator(".near"),
    page.locator(".status"),
    page.locator(".tools button").last(),
  ]) {
    await expect(part).toBeInViewport({ ratio: 0.999 });
  }
  await expectTidy(page);
}

/** No two cards of the topmost layer cover each other, and no button's words stick out of it. */
export async function expectApart(page: Page): Promise<void> {
  const faults = await page.evaluate(() => {
    const layer = document.querySelector("dialog[open] .body") ?? document.body;
    const shown = (selector: string) =>
      [...layer.querySelectorAll(selector)].filter((one) => one.checkVisibility({ visibilityProperty: true }));
    const overlap = (one: DOMRect, other: DOMRect) =>
      Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1 &&
      Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1;
    // A panel that scrolls hides what lies beyond it, so it stands for its own cards.
    const cards = shown(":is(.card, .board, .result, .box, .tile, .stop, .tool, .history, .panel):not(.panel *)");
    const pairs = cards.flatMap((one, index) => cards.slice(index + 1).map((other) => [one, other]));
    const overlaps = pairs
      .filter(([one, other]) => !one.contains(other))
      .filter(([one, other]) => overlap(one.getBoundingClientRect(), other.getBoundingClientRect()))
      .map(([one, other]) => `${one.className} overlaps ${other.className}`);
    const spills = shown(".result, .tile, .tool, .button")
      .filter((one) => one.scrollWidth > one.clientWidth + 1 || one.scrollHeight > one.clientHeight + 1)
      .map((one) => `${one.className} is too small for "${one.textContent}"`);
    return [...overlaps, ...spills];
  });
  expect.soft(faults).toEqual([]);
}
