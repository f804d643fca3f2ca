// Judging a player's games, on the real page.

import { readFileSync } from "node:fs";
import { button } from "../browser/support/game";
import { importText, keepMaster } from "../browser/support/learning";
import { expect, test } from "../browser/support/test";
import { report } from "./figures";

test("100 games are judged", async ({ page }) => {
  await keepMaster(page);
  await importText(page, readFileSync("tests/data/hundred-games.pgn", "utf8"));
  await page.getByLabel("I am this player").selectOption("Player");
  await button(page, "Import all (100)").click();
  await page.goto("./#open=games");
  const started = performance.now();
  await button(page, /^Insights/).click();
  await expect(page.getByRole("status")).toHaveText("From all your finished games: 100.", { timeout: 800_000 });
  report("time", (performance.now() - started) / 1000, "s", { atMost: 180 });
});
