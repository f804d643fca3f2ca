// Links, and the Back button.

import { board, button, dialog, expectFen, notice, open, play, result, START, storedGames } from "./support/game";
import { playButton } from "./support/home";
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

test("a link asks nothing: it goes on with the game that has its id, or opens beside the others", async ({ page }) => {
  for (const link of [
    "game=a&moves=c3",
    "game=a&moves=c3,a1-b2",
    "moves=c3",
    "moves=c3,a1-b2&tigers=easy",
    "moves=d1",
    "moves=d3",
  ]) {
    await open(page, link);
    await expect(page).not.toHaveURL(/#/);
    await expect(dialog(page)).toBeHidden();
  }
  await button(page, "Back").click();
  await expect(storedGames(page)).toHaveCount(3);
  await button(page, "All 5").click();
  await button(dialog(page), /^Two players 2 moves/).click();
  await expectFen(page, AFTER_TWO);
});

test("the address reads a link with a sentence's punctuation or another program's tracking after it", async ({
  page,
}) => {
  await page.goto("./?fbclid=abc#fen=T3T/5/2G2/5/T3T_t_19_0.");
  await expectFen(page, "T3T/5/2G2/5/T3T t 19 0");
  await open(page, "moves=c3,a1-b2?utm_source=chat");
  await expectFen(page, AFTER_TWO);
  await button(page, "Share").click();
  await expect(page.getByRole("textbox", { name: "Link to this game" })).toHaveValue(/bagh-chal\/#moves=c3,a1-b2$/);
});

test("a resigned game's link opens as finished, and calls nobody You", async ({ page }) => {
  await open(page, "moves=c3,a1-b2&tigers=hard&result=0-1");
  await expect(board(page)).toHaveAttribute("data-result", "0-1");
  await expect(result(page)).toContainText("Tigers winThe goats resigned.");
  await expect(page.locator(".near")).not.toContainText("You");
});

test("a bad link says what is wrong, and changes nothing", async ({ page }) => {
  await open(page, "moves=c3,a1-b2");
  for (const [link, problem] of [
    ["fen=T3T/5/5/5/T4_g_20_0", "there must be 4 tigers, not 3"],
    ["moves=c3,a1-b2,c3-c4", "move 2. c3-c4 is illegal: goats cannot move until all 20 are placed"],
    ["goats=easy&tigers=hard", "at least one side must be human"],
    ["tigers=<b>bold</b>er", "“<b>bold</b>er” is not a player"],
  ]) {
    await open(page, link);
    await expect(notice(page)).toContainText(problem);
    await expectFen(page, AFTER_TWO);
  }
});

test("Back closes a dialog, then returns home, then leaves", async ({ page }) => {
  await page.goto("./");
  await playButton(page).click();
  await button(page, "Settings").click();
  await page.goBack();
  await expect(dialog(page)).toBeHidden();
  await expectFen(page, START);

  await button(page, "How to play").click();
  await button(dialog(page), "Close").click();
  await page.goBack();
  await expect(playButton(page)).toBeVisible();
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

test("Back from a link's game returns home", async ({ page }) => {
  await open(page, "moves=c3");
  await page.goBack();
  await expect(button(page, /^Continue/)).toBeVisible();
});
