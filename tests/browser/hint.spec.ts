// Hints.

import { button, fact, open, play, status } from "./support/game";
import { arrows, DRAWN, heard, keepMaster } from "./support/learning";
import { expect, test } from "./support/test";

const LAST_GOAT = "fen=T3T/5/2G2/1T3/4T t 15 4";

test("a hint shows a move that keeps the draw, and goes when a move is made", async ({ page }) => {
  await keepMaster(page);
  await open(page, `fen=${DRAWN.fen}`);
  await button(page, "Hint").click();
  await expect(arrows(page, "good")).toHaveCount(1);
  const move = /Try (\w\d-\w\d)/.exec(await status(page).innerText())?.[1] ?? "";
  expect(DRAWN.drawing).toContain(move);
  await expect(status(page)).not.toContainText("Hard");
  await play(page, move);
  await expect(arrows(page, "good")).toHaveCount(0);
});

test("H gives the reason aloud, and the result counts the hint once", async ({ page }) => {
  await open(page, LAST_GOAT);
  await page.keyboard.press("h");
  await expect(heard(page)).toContainText("b2xd4. It captures the fifth goat and wins.");
  await page.keyboard.press("h");
  await play(page, "b2xd4");
  await expect(fact(page, "Hints")).toHaveText("1");
});

test("without Master's data the hint is Hard's, says so, and offers the download", async ({ page, site }) => {
  await open(page, "fen=T3T/5/2G2/1T3/4T g 15 4");
  await button(page, "Hint").click();
  await expect(status(page)).toContainText(/Hard suggests d4\. It \w+/);
  expect(site.sent.filter(({ file }) => file.startsWith("master"))).toEqual([]);
  await button(page, "Get Master’s surer hints (7 MB)").click();
  await expect(status(page)).toContainText("Try d4.");
});

test("a hint in a lost position says that it is lost", async ({ page }) => {
  await keepMaster(page);
  await open(page, `fen=${DRAWN.fen}&moves=${DRAWN.losing[0]}`);
  await button(page, "Hint").click();
  const move = await status(page)
    .getByText(/Try \w/)
    .innerText();
  expect(move).not.toContain("lost");
  await play(page, /Try ([^.]+)/.exec(move)?.[1] ?? "");
  await button(page, "Hint").click();
  await expect(status(page)).toContainText("This is lost against best play. Try");
});
