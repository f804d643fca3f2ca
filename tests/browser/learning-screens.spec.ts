// The lesson, the course, the puzzles, the climb, the review, the editor, sharing and importing: in every theme, at every size, in Nepali and offline.

import type { Page } from "@playwright/test";
import { button, click, dialog, open, seedStorage, status } from "./support/game";
import { openFromLearn } from "./support/home";
import { expectBoardInView, expectTidy, LOOKS, SIZES } from "./support/layout";
import { arrows, DRAWN, importText, pasteField, shownPuzzle } from "./support/learning";
import { keptForOffline } from "./support/releases";
import { expect, expectAccessible, test } from "./support/test";

test.use({ reducedMotion: "reduce" });

/** Calls `check` on each screen and dialog. Buttons are found by their icons, which no language changes. */
async function tour(page: Page, check: (hasBoard: boolean) => Promise<void>): Promise<void> {
  const press = (icon: string) => page.locator(`button:has(use[href="#icon-${icon}"])`).first().click();
  const look = async () => {
    await page.evaluate(() => scrollTo(0, 0));
    await check((await page.locator("[data-fen]").isVisible()) && !(await dialog(page).isVisible()));
  };
  const lookAndClose = async () => {
    await expect(dialog(page)).toBeVisible();
    await look();
    await page.keyboard.press("Escape");
  };

  await page.goto("./");
  await expect(page.locator(".home:not(.first-screen *, .first-screen)")).toBeVisible();
  await look();
  await press("clock");
  await lookAndClose();
  await page.locator(".climb").click();
  await expect(page.locator(".map")).toBeVisible();
  await look();
  await press("back");

  await press("lesson");
  await expect(page.locator(".path .beads").nth(1)).toBeVisible();
  await look();
  await press("lesson");
  await click(page, "c1");
  await look();
  await press("back");

  await press("puzzle");
  await click(page, (await shownPuzzle(page)).refutations[0].line[0]);
  await look();
  await press("games");
  await lookAndClose();
  await press("back");

  await expect(page.locator(".chart")).toBeVisible();
  await look();
  await page.locator(".path li button").nth(1).click();
  await expect(page.locator(".task")).toBeVisible();
  await look();
  await press("back");
  await press("back");

  await press("more");
  await look();
  await press("import");
  await pasteField(page).fill(`[FEN "${DRAWN.fen}"]\n${DRAWN.losing[0]} 0-1\n1. c3 c4`);
  await dialog(page).locator(".primary").click();
  await look();
  await page.locator(".found button").click();
  const offer = page.locator(".tools .primary");
  await expect(offer).toBeVisible();
  await look();
  await offer.click();
  await expect(page.locator(".turns")).toBeVisible();
  await look();
  await page.locator(".turns .entry").click();
  await expect(page.locator(".best-line")).toBeVisible();
  await look();
  await press("play");
  await lookAndClose();
  await press("share");
  await lookAndClose();
  await press("edit");
  await click(page, "a1");
  await check(false);
  await press("back");
}

for (const [theme, forcedColors] of LOOKS) {
  test(`axe finds nothing: ${theme}, forced colours ${forcedColors}`, async ({ page }) => {
    await page.emulateMedia({ forcedColors });
    await seedStorage(page, { "setting.theme": theme });
    await tour(page, () => expectAccessible(page));
  });
}

for (const [index, [width, height]] of SIZES.entries()) {
  // Nepali is the longer, so it takes the smallest screen, and then every other one.
  const language = index % 2 === 0 ? "ne" : "en";

  test(`everything fits at ${width}×${height} (${language})`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await seedStorage(page, { "setting.language": language });
    await tour(page, (hasBoard) => (hasBoard ? expectBoardInView(page) : expectTidy(page)));
    await expect(page.locator("h1")).toHaveText(language === "ne" ? "समीक्षा" : "Review");
  });
}

test("text at 200% fits on a phone", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const session = await page.context().newCDPSession(page);
  await session.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  await tour(page, () => expectTidy(page));
});

test.describe("offline after one visit", () => {
  test.use({ serviceWorkers: "allow" });

  test("the puzzles open, and hints and review work by Hard's search", async ({ page, site }) => {
    await page.goto("./");
    await keptForOffline(page);
    site.down = true;
    await page.reload();
    await openFromLearn(page, "Puzzles");
    await click(page, (await shownPuzzle(page)).refutations[0].line[0]);
    await expect(page.locator(".wrong")).toBeVisible();
    await page.goto("./#open=import");
    await expect(pasteField(page)).toBeVisible();
    await importText(page, "1. c3", "Review");
    await expect(page.locator(".panel")).toContainText("This review estimates, and proves little");
    await open(page, "moves=b1");
    await button(page, "Hint").click();
    await expect(arrows(page, "good")).toHaveCount(1);
    await expect(status(page)).toContainText("Hard suggests");
  });
});
