// What is saved, and what happens when saving goes wrong.

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { board, button, dialog, expectFen, fact, fen, notice, open, play, seedStorage } from "./support/game";
import { BEFORE_THE_TRAP } from "./support/rules";
import { expect, test } from "./support/test";

const SAMPLE = "tests/data/saved-data-v1.txt";
const sampleEntries = Object.fromEntries(
  [...readFileSync(SAMPLE, "utf8").matchAll(/^(.+?)=(.+)$/gm)].map(([, key, value]) => [key, value]),
);

/** A game against Easy, played from the start, that `b1` wins. */
const nearlyWon = (id: number): string => `${id} 0 0 0 0 #moves=${BEFORE_THE_TRAP.join()}&tigers=easy on nobody`;

const stored = (page: Page) => page.evaluate(() => ({ ...localStorage }));

async function expectWins(page: Page, wins: string): Promise<void> {
  await expect(page.getByRole("radio", { name: "Easy" })).toHaveAccessibleName(`Easy ${wins}`);
}

async function toTitle(page: Page): Promise<void> {
  await button(dialog(page), "See the board").click();
  await button(page, "Back").click();
}

test("a win counts once, undo or not, and is kept", async ({ page }) => {
  await seedStorage(page, { "game.computer": nearlyWon(1) });
  await page.goto("./");
  await button(page, /^Continue/).click();
  await play(page, "b1");
  await button(dialog(page, "Victory"), "See the board").click();
  await button(page, "Undo").click();
  await play(page, "b1");
  await expect(fact(page, "Undos used")).toHaveText("1");
  await toTitle(page);
  await page.reload();
  await expectWins(page, "1 win");
});

test("a win from given moves does not count", async ({ page }) => {
  await open(page, `tigers=easy&moves=${BEFORE_THE_TRAP.join()}`);
  await play(page, "b1");
  await expect(dialog(page, "Victory")).toContainText("not added to your wins");
  await toTitle(page);
  await expectWins(page, "0 wins");
});

const OBSTACLES: Record<string, () => void> = {
  blocked: () => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  },
  full: () => {
    for (let [size, key] = [1 << 22, 0]; size >= 1; key++) {
      try {
        localStorage.setItem(String(key), "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  },
};

for (const [name, obstruct] of Object.entries(OBSTACLES)) {
  test(`with storage ${name}, the game plays on and says once that it cannot save`, async ({ page }) => {
    await page.addInitScript(obstruct);
    await open(page, "moves=c3");
    await expect(notice(page)).toContainText("Cannot save");
    await button(page, "Dismiss").click();
    await play(page, "a1-b2 d4");
    await expect(notice(page)).toBeHidden();
  });
}

test("damaged data costs only the damaged part", async ({ page }) => {
  await seedStorage(page, { ...sampleEntries, "game.computer": "{]", "setting.volume": "loud" });
  await page.goto("./");
  await expect(notice(page)).toContainText("damaged");
  await expectWins(page, "1 win");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "stone");
  await expect(button(page, /^Continue/)).toHaveText(/Two players/);
});

test("data from a newer version is never overwritten", async ({ page }) => {
  await seedStorage(page, { version: "2", "game.friend": "from the future" });
  await open(page, "moves=c3");
  await expect(notice(page)).toContainText("newer version");
  await play(page, "a1-b2");
  await page.reload();
  expect(await stored(page)).toEqual({
    seeded: "yes",
    "baghchal.version": "2",
    "baghchal.game.friend": "from the future",
  });
});

test("two tabs lose none of each other's wins", async ({ context }) => {
  const tabs = [await context.newPage(), await context.newPage()];
  for (const [index, tab] of tabs.entries()) {
    await tab.addInitScript((game) => localStorage.setItem("baghchal.game.computer", game), nearlyWon(index + 1));
    await tab.goto("./");
    await button(tab, /^Continue/).click();
  }
  for (const tab of tabs) await play(tab, "b1");
  for (const tab of tabs) {
    await toTitle(tab);
    await expectWins(tab, "2 wins");
  }
});

test("two tabs play on undisturbed, and the game that moved last is saved", async ({ context, page }) => {
  await open(page, "moves=c3");
  const other = await context.newPage();
  await open(other, "moves=c3");
  await play(other, "a1-b1 d4");
  await play(page, "e5-e4");
  const movedLast = await fen(page);
  expect(movedLast).toBe("T4/4T/2G2/5/T3T g 19 0");
  await expectFen(other, "T3T/3G1/2G2/5/1T2T t 18 0");
  await other.reload();
  await expectFen(other, movedLast);
});

test("statistics show by level and side, and a finished game reopens", async ({ page }) => {
  await seedStorage(page, sampleEntries);
  await page.goto("./");
  await button(page, "Your games").click();
  const row = (side: string, level: string) =>
    page.getByRole("table", { name: side }).getByRole("row", { name: level }).getByRole("cell");
  await expect(row("goats", "Easy")).toHaveText(["1", "0", "0"]);
  await expect(row("goats", "Master")).toHaveText(["0", "1", "0"]);
  await expect(row("tigers", "Hard")).toHaveText(["0", "0", "1"]);

  await button(page, /^Victory/).click();
  await expect(board(page)).toHaveAttribute("data-result", "1-0");
  await button(page, "Result").click();
  await expect(fact(page, "Time played")).toHaveText("05:12");
  await expect(fact(page, "Hints used")).toHaveText("2");
  await toTitle(page);
  await expect(button(page, /^Continue/)).toHaveCount(2);
});

test("all data can be imported, exported and erased", async ({ page }) => {
  await seedStorage(page, {});
  await page.goto("./");
  await button(page, "Settings").click();
  await page.getByLabel("Import", { exact: true }).setInputFiles("package.json");
  await expect(notice(page)).toContainText("not a file exported by this game");
  await page.getByLabel("Import", { exact: true }).setInputFiles(SAMPLE);
  await expect(notice(page)).toContainText("has been imported");

  await page.reload();
  await button(page, "Settings").click();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export").click()]);
  const lines = (path: string) => readFileSync(path, "utf8").split("\n").sort();
  expect(lines(await download.path())).toEqual(expect.arrayContaining(lines(SAMPLE)));

  await button(page, "Erase").click();
  await button(page, "Erase everything").click();
  await expectWins(page, "0 wins");
  await expect(button(page, /^Continue/)).toHaveCount(0);
  expect(await stored(page)).toEqual({ seeded: "yes" });
});
