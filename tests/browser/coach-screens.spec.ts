// The opening guide, endgame practice and insights. What they work out is tested in crates/app.

import type { Page } from "@playwright/test";
import { board, button, click, dialog, expectFen, notice, open, START, status } from "./support/game";
import { openFromLearn } from "./support/home";
import { expectApart, expectBoardInView, expectTidy, LOOKS } from "./support/layout";
import { importText, keepMaster, tool } from "./support/learning";
import { FEAST } from "./support/rules";
import { expect, expectAccessible, test } from "./support/test";

const FILE = `[Goats "Sita"] [Tigers "Ram"] ${FEAST.join(" ")} 0-1
[Goats "Ram"] [Tigers "Sita"] 1. c3 a1-b2 2. d5 b2xd4 0-1
[Goats "Sita"] [Tigers "<b>Hari</b>"] 1. c1 a1-b2 1/2-1/2
[Goats "Ram"] [Tigers "<b>Hari</b>"] 1. c1 a1-a2 1-0`;

test.use({ reducedMotion: "reduce", viewport: { width: 360, height: 640 } });

/** Checks the screen in every look, and then in Nepali on the smallest phone. */
async function expectFit(page: Page): Promise<void> {
  for (const [theme, forcedColors] of LOOKS) {
    await page.emulateMedia({ forcedColors });
    await page.locator("html").evaluate((root, theme) => root.setAttribute("data-theme", theme), theme);
    await expectAccessible(page);
  }
  await page.evaluate(() => (location.hash = "lang=ne"));
  await expect(page).toHaveTitle("बाघचाल");
  await page.setViewportSize({ width: 320, height: 568 });
  await page.evaluate(() => scrollTo(0, 0));
  await expectApart(page);
  await expectTidy(page);
}

test("a plan is read and drilled, and a game's analysis leads to the plan that it followed", async ({ page }) => {
  await page.goto("./");
  await openFromLearn(page, "Openings");
  await expect(dialog(page)).toContainText("names are our own");
  await button(page, /^The Terraces/).click();
  await expect(page.locator(".panel")).toContainText("best play gives a draw with 3 goats taken.");
  await tool(page, "Drill").click();
  await expectFen(page, START);
  await click(page, "b1");
  await expect(status(page)).toContainText("That gives a draw with 4 goats taken.");
  await expectFen(page, START);
  await click(page, "c1");
  await expectFen(page, / g 19 0$/);

  await open(page, "moves=e3,a5-b4,e4,a1-b2,a3&view=analysis");
  await button(page, "Goats: The Terraces, left at 3. a3").click();
  await expect(status(page)).toContainText("Start in the middle of an edge");
  await expectFit(page);
  await expectBoardInView(page);
});

test("an endgame waits for the player to ask for the download, and is then played against Master", async ({
  page,
  site,
}) => {
  await page.goto("./");
  await openFromLearn(page, "Endgames");
  await expect(page.locator(".endgame")).toContainText("Master’s data");
  expect(site.sent.filter(({ file }) => file.endsWith(".bin"))).toEqual([]);
  await button(page, /^Download Master/).click();
  await page.getByRole("radio", { name: "Hold the draw" }).check();
  await expect(page.locator(".endgame")).toContainText("This is drawn.");
  await button(page, "Start").click();
  await expect(board(page)).toHaveAttribute("data-fen", / g 0 \d$/);
  await expect(page.locator(".far")).toContainText("Master");
  await page.goBack();
  await expect(page.getByRole("radio", { name: "Hold the draw" })).toBeChecked();
  await expect(page.locator(".endgame")).toContainText("This is drawn.");
  await expectFit(page);
});

test("a file of games is imported at once, filtered and judged, and a mistake leads to its puzzles", async ({
  page,
}) => {
  await keepMaster(page);
  await importText(page, FILE);
  await page.getByLabel("I am this player").selectOption("Sita");
  await button(page, "Import all (4)").click();
  await expect(notice(page)).toContainText("4 games were added");
  await page.goto("./#open=games");
  await page.getByRole("combobox", { name: "Opponent" }).selectOption("<b>Hari</b>");
  await page.getByRole("combobox", { name: "Result" }).selectOption("Drawn");
  await expect(dialog(page)).toContainText("Finished games (1)");
  await expectTidy(page);
  await button(page, /^Insights/).click();
  await expect(page.getByRole("status")).toHaveText("From all your finished games: 3.");
  await button(page, "Puzzles").first().click();
  await expect(page.locator(".puzzles .task")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("img", { name: /^Score, from earlier games to later: 0%, 50%/ })).toBeVisible();
  await expectFit(page);
});
