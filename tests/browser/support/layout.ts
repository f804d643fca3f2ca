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
    const shown = [...document.querySelectorAll("#app *:not(svg *, .piece, .piece *, .hidden, .hidden *)")].filter(
      (element) => element.checkVisibility(),
    );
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
  expect(faults).toEqual([]);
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
