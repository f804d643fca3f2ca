// The ladder, the rating, the course, the aids, and clocks and names on one screen.

import { readFileSync } from "node:fs";
import { button, click, dialog, expectFen, fact, open, play, point, result, START, status } from "./support/game";
import { openFromLearn, playButton } from "./support/home";
import { arrows, FIRST_CHAPTER, heard, positionsAfter, tool } from "./support/learning";
import { keptForOffline, saveData } from "./support/releases";
import { expect, test } from "./support/test";

const [, [, , , FIRST_FEN, FIRST_LINE], [, , , SECOND_FEN]] = readFileSync("data/course/course.tsv", "utf8")
  .split("\n")
  .map((row) => row.split("\t"));

test("one tap plays the lowest rung, and a game with the default settings is rated and drawn", async ({ page }) => {
  await page.goto("./");
  await playButton(page).click();
  await expect(page.locator(".far")).toContainText(/Hare.*Computer/);
  await expect(status(page)).toContainText("Trap all four tigers");
  await expect(fact(page, "Rated")).toHaveText("Yes");
  await click(page, "c3");
  await expectFen(page, / g 19 0$/);
  await tool(page, "Resign").click();
  await button(dialog(page), "Resign").click();
  await expect(result(page)).toContainText(/Rating\d+ \(−\d+\)/);

  await button(page, "Back").click();
  await button(page, /^The climb/).click();
  await page.reload();
  await expect(page.getByRole("img", { name: "The rating over time" })).toBeVisible();
  await button(page, /Ama Dablam/).click();
  await click(page, "c3");
  await expectFen(page, / g 19 0$/);
  await page.goBack();
  await expect(page.locator("h1")).toHaveText("The climb");
});

test("danger is marked, a move waits for its second tap, and a lost goat is explained", async ({ page }) => {
  await open(page, "moves=c3,a1-b2");
  await expect(point(page, "c3")).toHaveAccessibleName("c3, goat, can be captured");
  await expect(status(page)).toContainText("The red ring means");
  await expect(point(page, "d5")).toHaveAccessibleName("d5, empty");
  await button(page, "Settings").click();
  for (const name of ["Cross out risky moves", "Confirm moves"]) await page.getByRole("switch", { name }).check();
  await button(page, "Close").click();
  await expect(point(page, "d5")).toHaveAccessibleName("d5, empty, would lose a goat");
  await expect(point(page, "d4")).toHaveAccessibleName("d4, empty");
  await click(page, "d5");
  await expect(status(page)).toContainText("Tap d5 again");
  await play(page, "d5");
  await click(page, "b2xd4");
  await play(page, "d4");
  await button(page, "See how the goat was lost").click();
  await expect(heard(page)).toContainText("After d5, the tiger on b2 could jump c3, since d4 was empty. d4 was safe.");
  await expect(arrows(page, "good")).toHaveCount(1);
  await click(page, "a1");
  await expectFen(page, positionsAfter(START, ["c3", "a1-b2", "d5", "b2xd4"])[3]);
});

test.describe("the course", () => {
  test.use({ serviceWorkers: "allow" });

  test("is fetched when it is opened, and then works offline", async ({ page, site }) => {
    await saveData(page);
    await page.goto("./");
    await keptForOffline(page);
    expect(site.sent.filter(({ file }) => file.startsWith("course"))).toEqual([]);
    await openFromLearn(page, FIRST_CHAPTER);
    await expectFen(page, FIRST_FEN);
    site.down = true;
    await page.reload();
    const line = FIRST_LINE.split(" ");
    for (let index = 0; index < line.length; index += 2) {
      await click(page, line[index]);
      await expectFen(page, positionsAfter(FIRST_FEN, line)[Math.min(index + 1, line.length - 1)]);
    }
    await expect(heard(page)).toContainText("Solved!");
    await tool(page, "Next").click();
    await expectFen(page, SECOND_FEN);
    site.down = false;
    await button(page, "Settings").click();
    await page.getByRole("radio", { name: "नेपाली" }).check();
    await expect(page.locator(".task")).toHaveText(/बाख्रा/);
    expect(site.sent.filter(({ file }) => file.endsWith(".bin"))).toEqual([]);
  });
});

test("two players at one screen have names, clocks, draw offers and a score", async ({ page }) => {
  await page.clock.install();
  await page.goto("./");
  await button(page, "A friend").click();
  await page.getByRole("radio", { name: "3 + 2" }).check();
  await button(page, "Start").click();
  await button(page, "Names").click();
  await dialog(page).getByLabel("Tigers").pressSequentially("Ram Bahadur");
  await button(page, "Done").click();
  await play(page, "c3 a1-b2");
  await page.clock.fastForward("03:00");
  await expect(result(page)).toContainText("The goats ran out of time.");
  await tool(page, "Rematch").click();
  await expect(fact(page, "Score")).toHaveText("Ram Bahadur 1–0 Player 1");
  await play(page, "c3");
  await button(page, "Offer a draw").click();
  await button(dialog(page), "Accept").click();
  await expect(result(page)).toContainText("The players agreed to a draw.");
});
