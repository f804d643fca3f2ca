// Saving in a real browser. What is saved, and how tabs and backups merge, is tested in crates/app.

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import {
  board,
  button,
  dialog,
  expectFen,
  fact,
  fen,
  notice,
  open,
  play,
  result,
  seedStorage,
  storedGames,
} from "./support/game";
import { openFromMore, playButton } from "./support/home";
import { FIRST_CHAPTER } from "./support/learning";
import { BEFORE_THE_TRAP, NEARLY_WON } from "./support/rules";
import { expect, expectAccessible, test } from "./support/test";

const SAMPLE = "tests/data/saved-data-v1.txt";
const SAMPLE_2 = "tests/data/saved-data-v2.txt";
const sampleEntries = Object.fromEntries(
  [...readFileSync(SAMPLE, "utf8").matchAll(/^(.+?)=(.+)$/gm)].map(([, key, value]) => [key, value]),
);

const stored = (page: Page) => page.evaluate(() => ({ ...localStorage }));

async function expectWins(page: Page, wins: string): Promise<void> {
  await expect(page.getByRole("img", { name: `Babbler: ${wins}` })).toBeVisible();
}

test("a win from the first release's game counts once, undo or not, and is kept", async ({ page }) => {
  await seedStorage(page, { "game.computer": NEARLY_WON });
  await page.goto("./");
  await button(page, /^Continue/).click();
  await play(page, "b1");
  await expect(result(page)).toContainText("Victory");
  await button(page, "Undo").click();
  await play(page, "b1");
  await expect(fact(page, "Undos")).toHaveText("0");
  await button(page, "Back").click();
  await page.reload();
  await expectWins(page, "1 win");
});

test("a win from given moves says that it does not count", async ({ page }) => {
  await open(page, `tigers=easy&moves=${BEFORE_THE_TRAP.join()}`);
  await play(page, "b1");
  await expect(result(page)).toContainText("not added to your wins");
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
  test(`with storage ${name}, the game plays on and every screen says that it is not saved`, async ({ page }) => {
    const warning = page.locator(".not-saved");
    await page.addInitScript(obstruct);
    await open(page, "moves=c3");
    await play(page, "a1-b2 d4");
    await expect(warning).toContainText("Not saved");
    await expectAccessible(page);
    const tour = ["Back", "The climb", "Back", "Learn", "Puzzles", "Back", FIRST_CHAPTER, "Back", "First lesson"];
    for (const name of [...tour, "Back", "Back", "More", "Analysis"]) {
      await button(page, new RegExp(`^${name}(?!up)`)).click();
      await expect(warning, name).toBeInViewport();
    }
    await button(warning, "Backup").click();
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export").click()]);
    expect(readFileSync(await download.path(), "utf8")).toContain("c3 a1-b2 d4");
    await page.keyboard.press("Escape");
    await button(warning, "Make room").click();
    await page.getByLabel("Import", { exact: true }).setInputFiles(SAMPLE);
    await expect(notice(page)).toContainText("not all of it is saved");
  });
}

test("making room deletes the oldest games when asked, and the game that waited is then saved", async ({ page }) => {
  await seedStorage(page, sampleEntries);
  await page.goto("./");
  await expect(storedGames(page)).toHaveCount(2);
  await page.evaluate(OBSTACLES.full);
  await open(page, "moves=b2");
  await button(page, "Make room").click();
  await button(page, "Delete the oldest finished games (2)").click();
  await button(dialog(page, "Delete the oldest"), "Delete").click();
  await expect(page.locator(".not-saved")).toHaveCount(0);
  await page.reload();
  await expectFen(page, "T3T/5/5/1G3/T3T t 19 0");
});

test("an app on an iPhone's home screen says why it starts empty, and offers Import", async ({ page }) => {
  await page.addInitScript("navigator.standalone = true");
  await page.goto("./");
  await expect(notice(page)).toContainText("storage of its own");
  await button(notice(page), "Import").click();
  await expect(dialog(page, "Import a game")).toBeVisible();
});

test("unreadable data is counted and kept, and costs nothing else", async ({ page }) => {
  await seedStorage(page, { ...sampleEntries, "game.computer": "{]", "setting.volume": "loud" });
  await page.goto("./");
  await expect(notice(page)).toContainText("2 saved items cannot be read");
  expect(await stored(page)).toMatchObject({ "baghchal.game.computer": "{]", "baghchal.setting.volume": "loud" });
  await expectWins(page, "1 win");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "stone");
  await expect(button(page, /^Continue/)).toHaveText(/Two players/);
});

test("a tab catches up with another's moves, and each returns to its own game after a reload", async ({
  context,
  page,
}) => {
  await open(page, "game=one&moves=c3");
  const other = await context.newPage();
  await open(other, "game=one&moves=c3,a1-b1");
  await play(other, "d4");
  await expectFen(page, "T3T/3G1/2G2/5/1T2T t 18 0");
  await open(other, "moves=e3");
  await expectFen(other, "T3T/5/4G/5/T3T t 19 0");
  for (const tab of [page, other]) {
    const shown = await fen(tab);
    await tab.reload();
    await expectFen(tab, shown);
  }
  await button(page, "Back").click();
  await expect(storedGames(page)).toHaveCount(2);
});

test("a tab that has heard nothing overwrites nothing, and both games are kept", async ({ context, page }) => {
  await page.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  await open(page, "game=one&moves=c3");
  const other = await context.newPage();
  await open(other, "game=one&moves=c3,a1-b1,d4");
  await expect.poll(() => page.evaluate(() => JSON.stringify(localStorage))).toContain("d4");
  await play(page, "e5-e4");
  await expect(notice(page)).toContainText("Both versions are kept");
  await expectFen(other, "T3T/3G1/2G2/5/1T2T t 18 0");
  await button(other, "Back").click();
  await expect(storedGames(other)).toHaveCount(2);
});

test("a game can be deleted, and that can be taken back", async ({ page }) => {
  await open(page, "moves=c3");
  await button(page, "Back").click();
  await openFromMore(page, "Your games");
  await button(page, /^Delete/).press("Enter");
  await expect(storedGames(page)).toHaveCount(0);
  await expect(button(page, /^Restore/)).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(dialog(page).locator("[data-position]")).toHaveCount(1);
  await expect(button(page, /^Delete/)).toBeFocused();
  await page.keyboard.press("Enter");
  await page.reload();
  await expect(playButton(page)).toBeVisible();
  await expect(storedGames(page)).toHaveCount(0);
});

for (const isKept of [true, false]) {
  test(`a browser that ${isKept ? "promises" : "refuses"} to keep the storage`, async ({ page }) => {
    await page.addInitScript(`navigator.storage.persist = async () => (window.asked = true) && ${isKept}`);
    await open(page, `moves=${BEFORE_THE_TRAP.join()}`);
    await page.waitForFunction(() => "asked" in window);
    await button(page, "Back").click();
    await expect(storedGames(page)).toHaveCount(1);
    await expect(page.locator(".offer")).toHaveCount(0);
    // The offer waits until the player is back from a break.
    await page.clock.setSystemTime(Date.now() + 2 * 3_600_000);
    await page.reload();
    await page.waitForFunction(() => "asked" in window);
    await expect(page.locator(".offer")).toHaveCount(isKept ? 0 : 1);
    if (isKept) return;
    await button(page, "Make a backup").click();
    await Promise.all([page.waitForEvent("download"), button(page, "Export").click()]);
    await page.reload();
    await expect(storedGames(page)).toHaveCount(1);
    await expect(page.locator(".offer")).toHaveCount(0);
  });
}

test("statistics show by level and side, and a finished game reopens", async ({ page }) => {
  await seedStorage(page, sampleEntries);
  await page.goto("./");
  await openFromMore(page, "Your games");
  const row = (side: string, level: string) =>
    page.getByRole("table", { name: side }).getByRole("row", { name: level }).getByRole("cell");
  await expect(row("goats", "Easy")).toHaveText(["1", "0", "0"]);
  await expect(row("goats", "Master")).toHaveText(["0", "1", "0"]);
  await expect(row("tigers", "Hard")).toHaveText(["0", "0", "1"]);

  await button(page, /^Victory/).click();
  await expect(board(page)).toHaveAttribute("data-result", "1-0");
  await expect(fact(page, "Time")).toHaveText("05:12");
  await expect(fact(page, "Hints")).toHaveText("2");
  await button(page, "Back").click();
  await expect(button(page, /^Continue/)).toHaveCount(2);
});

test("all data can be imported, exported, copied and erased, in every tab", async ({ context, page }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("./");
  await openFromMore(page, "Import a game");
  await page.getByLabel("Choose a file").setInputFiles(SAMPLE_2);
  // The backup's language is Nepali.
  await expect(notice(page)).toContainText("६ खेल, १ अध्ययन, तपाईंका नतिजा र तपाईंका सेटिङ थपिए।");
  await page.reload();
  await button(page, "सेटिङ").click();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "फाइलमा सेभ").click()]);
  const exported = readFileSync(await download.path(), "utf8");
  expect(exported.split("\n")).toEqual(expect.arrayContaining(readFileSync(SAMPLE_2, "utf8").split("\n")));
  await button(page, "पाठ कपी").click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain('"copy_of":11');

  await page.getByRole("radio", { name: "English" }).check();
  const other = await context.newPage();
  await open(other, "moves=c3");
  await button(page, "Erase").click();
  await button(page, "Erase everything").click();
  for (const tab of [page, other]) {
    await expect(playButton(tab)).toBeVisible();
    await expect(storedGames(tab)).toHaveCount(0);
  }
  await other.close({ runBeforeUnload: true });
  expect(await stored(page)).toEqual({});
});

test("the backup's Import takes a record too", async ({ page }) => {
  await page.goto("./");
  await button(page, "Settings").click();
  const file = { name: "game.pgn", mimeType: "text/plain", buffer: Buffer.from("1. c3 *") };
  await page.getByLabel("Import", { exact: true }).setInputFiles(file);
  await expectFen(page, "T3T/5/2G2/5/T3T t 19 0");
});
