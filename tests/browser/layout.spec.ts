// Every screen size, in both languages.

import type { Page } from "@playwright/test";
import { board, button, open, seedStorage } from "./support/game";
import { FEAST } from "./support/rules";
import { expect, test } from "./support/test";

const SIZES = [
  [320, 568],
  [360, 640],
  [390, 844],
  [844, 390],
  [768, 1024],
  [1366, 768],
  [1920, 1080],
];

test.use({ reducedMotion: "reduce" });

/** Nothing sticks out sideways, and every control is large enough for a finger. */
async function expectTidy(page: Page): Promise<void> {
  const faults = await page.evaluate(() => {
    const describe = (element: Element) => element.outerHTML.slice(0, 120);
    const shown = [...document.querySelectorAll("#app *:not(svg *, .piece, .piece *, .hidden, .hidden *)")].filter(
      (element) => element.checkVisibility(),
    );
    return shown.flatMap((element) => {
      const { left, right, width, height } = element.getBoundingClientRect();
      if (left < -0.5 || right > document.documentElement.clientWidth + 0.5) return [`overflows: ${describe(element)}`];
      if (element.matches("dialog .body, .panel") && element.scrollWidth > element.clientWidth)
        return [`scrolls sideways: ${describe(element)}`];
      return element.matches("button, input") && Math.min(width, height) < 43.9 ? [`small: ${describe(element)}`] : [];
    });
  });
  expect(faults).toEqual([]);
}

async function expectBoardInView(page: Page): Promise<void> {
  for (const part of [
    board(page),
    page.locator(".far"),
    page.locator(".near"),
    page.locator(".tools button").first(),
  ]) {
    await expect(part).toBeInViewport({ ratio: 0.999 });
  }
  await expectTidy(page);
}

async function tourOfDialogs(page: Page): Promise<void> {
  await open(page, `tigers=easy&moves=${FEAST.join()}`);
  for (const name of ["Result", "Settings", "How to play", "Back", "Your games"]) {
    await button(page, name).click();
    await expectTidy(page);
    await page.keyboard.press("Escape");
  }
}

for (const [width, height] of SIZES) {
  test.describe(`at ${width}×${height}`, () => {
    test.use({ viewport: { width, height } });

    for (const language of ["en", "ne"]) {
      test(`the board, both cards and undo are in view (${language})`, async ({ page }) => {
        await seedStorage(page, { "setting.language": language });
        await open(page, "goats=normal&moves=b1,a1xc1,c3");
        await expectBoardInView(page);
        expect((await board(page).boundingBox())?.width).toBeGreaterThan(
          0.85 * Math.min(width, height, (height * 3) / 4),
        );
        // A refusal makes the status line longer.
        await page.locator("[data-point=c1]").dragTo(page.locator("[data-point=c3]"));
        await expect(page.locator(".refusal")).toBeVisible();
        await expectBoardInView(page);
      });
    }

    test("the title screen and the dialogs fit", ({ page }) => tourOfDialogs(page));
  });
}

for (const [width, height] of [SIZES[1], SIZES[5]]) {
  test(`text at 200% fits at ${width}×${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    const session = await page.context().newCDPSession(page);
    await session.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
    await tourOfDialogs(page);
    await expect(page.locator("html")).toHaveCSS("font-size", "32px");
  });
}
