// Links, and the Back button.

import { board, button, dialog, expectFen, notice, open, play, START } from "./support/game";
import { FEAST } from "./support/rules";
import { expect, test } from "./support/test";

const AFTER_TWO = "T3T/5/2G2/1T3/4T g 19 0";

test("a link opens straight onto the board, leaves the address, and a reload goes on", async ({ page, site }) => {
  await open(page, "fen=T3T%2F5%2F5%2F5%2FT3T_g_20_0&moves=c3%2Ca1-b2&goats=human&repetition=draw");
  await expectFen(page, AFTER_TWO);
  await expect(page).toHaveURL(site.url);
  await expect(dialog(page)).toBeHidden();
  await play(page, "d4");
  await page.reload();
  await expectFen(page, "T3T/3G1/2G2/1T3/4T t 18 0");
});

test("a finished game opens with nothing over it", async ({ page }) => {
  await open(page, `moves=${FEAST.join()}`);
  await expect(board(page)).toHaveAttribute("data-result", "0-1");
  await expect(dialog(page)).toBeHidden();
});

test("a link asks before replacing a game, unless it continues it", async ({ page, site }) => {
  await open(page, "moves=c3");
  await open(page, "moves=c3,a1-b2");
  await expectFen(page, AFTER_TWO);
  await open(page, "moves=b1");
  await button(dialog(page), "Cancel").click();
  await expectFen(page, AFTER_TWO);
  await expect(page).toHaveURL(site.url);

  await page.goto("about:blank");
  await page.goto("./#moves=b1");
  await button(dialog(page), "Open game").click();
  await expectFen(page, "T3T/5/5/5/TG2T t 19 0");
});

test("a bad link says what is wrong, and changes nothing", async ({ page }) => {
  await open(page, "moves=c3,a1-b2");
  for (const [link, problem] of [
    ["fen=T3T/5/5/5/T4_g_20_0", "there must be 4 tigers, not 3"],
    ["moves=c3,a1-b2,c3-c4", "move 2. c3-c4 is illegal: goats cannot move until all 20 are placed"],
    ["goats=easy&tigers=hard", "at least one side must be human"],
    ["tigers=<b>bold</b>", "“<b>bold</b>” is not a player"],
  ]) {
    await open(page, link);
    await expect(notice(page)).toContainText(problem);
    await expectFen(page, AFTER_TWO);
  }
});

test("a game by links is kept apart from one against the computer", async ({ page }) => {
  await open(page, "moves=c3");
  await button(page, "Back").click();
  await button(page, "Play the computer").click();
  await play(page, "c1");
  await expectFen(page, / g 19 0$/);

  await open(page, "moves=c3,a1-b2");
  await expectFen(page, AFTER_TWO);
  await button(page, "Back").click();
  await expect(button(page, /^Continue/)).toHaveCount(2);
  await button(page, /^Continue Goats against Easy/).click();
  await expectFen(page, /G.* g 19 0$/);
});

test("Back closes a dialog, then returns to the title, then leaves", async ({ page }) => {
  await page.goto("./");
  await button(page, "Play a friend").click();
  await button(page, "Settings").click();
  await page.goBack();
  await expect(dialog(page)).toBeHidden();
  await expectFen(page, START);

  await button(page, "How to play").click();
  await button(dialog(page), "Close").click();
  await page.goBack();
  await expect(button(page, "Play a friend")).toBeVisible();
  await page.evaluate(() => history.back());
  await expect(page).toHaveURL("about:blank");
});

test("Esc closes a dialog and nothing more, however close together its two events come", async ({ page }) => {
  await open(page, "moves=c3");
  await button(page, "Settings").click();
  await dialog(page).evaluate((dialog) => ["cancel", "close"].map((name) => dialog.dispatchEvent(new Event(name))));
  await expect(dialog(page)).toBeHidden();
  await play(page, "a1-b2");
});

test("Back from a link's game returns to the title", async ({ page }) => {
  await open(page, "moves=c3");
  await page.goBack();
  await expect(button(page, /^Continue/)).toBeVisible();
});
