// Every screen size, in both languages.

import type { Page } from "@playwright/test";
import { board, button, dialog, open, seedStorage } from "./support/game";
import { playButton } from "./support/home";
import { expectBoardInView, expectTidy, SIZES } from "./support/layout";
import { FEAST } from "./support/rules";
import { expect, test } from "./support/test";

test.use({ reducedMotion: "reduce" });

async function tourOfDialogs(page: Page): Promise<void> {
  await open(page, `tigers=easy&moves=${FEAST.join()}`);
  const visit = async (name: string) => {
    await button(page, name).click();
    await expect(dialog(page)).toBeVisible();
    await expectTidy(page);
    await page.keyboard.press("Escape");
  };
  await expectTidy(page);
  for (const name of ["Settings", "How to play"]) await visit(name);
  await open(page, "moves=c3");
  await button(page, "Back").click();
  await expect(playButton(page)).toBeVisible();
  await expectTidy(page);
  await button(page, "More").click();
  await visit("Your games");
}

for (const [width, height] of SIZES) {
  test.describe(`at ${width}×${height}`, () => {
    test.use({ viewport: { width, height } });

    for (const language of ["en", "ne"]) {
      test(`the board, the cards, the status, the last move and the tools are in view (${language})`, async ({
        page,
      }) => {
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
        await expect(page.locator(".moves [aria-current]")).toBeInViewport({ ratio: 0.999 });
      });
    }

    test("the home screen and the dialogs fit", ({ page }) => tourOfDialogs(page));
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
