// The analysis board. What is right and wrong on it comes from the reference answers.

import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { button, dialog, expectFen, open, play, point, START, status, type } from "./support/game";
import { openFromMore } from "./support/home";
import { DRAWN, heard, importText, openPuzzles, positionsAfter, tool } from "./support/learning";
import { expect, expectAccessible, test } from "./support/test";

const SACRIFICE = "GTGGG/TGGGG/GGTGG/GG1TG/GGGGG g 0 0";

const movesThat = (page: Page, value: string) =>
  page.locator(`[data-value=${value}]`).evaluateAll((all) => all.map((one) => one.getAttribute("data-move")).sort());
const comment = (page: Page) => page.getByRole("textbox", { name: /^Comment/ });

async function download(page: Page, what: string): Promise<Buffer> {
  await tool(page, "Share").click();
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    button(page, new RegExp(`^Download.*${what}`)).click(),
  ]);
  await page.keyboard.press("Escape");
  return readFile(await file.path());
}

test("a link starts the download, and every move gets its value, on the board and in the list", async ({
  page,
  site,
}) => {
  const finish = site.stall(/\.bin$/, 0.5);
  await open(page, `fen=${DRAWN.fen}&view=analysis`);
  await expect(status(page)).toContainText(/Downloading Master \(\d+ MB\)/);
  await expect(page.locator("[data-move]:not([data-value])")).toHaveCount(DRAWN.drawing.length + DRAWN.losing.length);
  await play(page, DRAWN.losing[0]);
  finish();
  await expect(status(page)).toContainText("A mistake. Tigers win with best play.");
  await page.keyboard.press(",");
  await expect.poll(() => movesThat(page, "draw")).toEqual(DRAWN.drawing.toSorted());
  await expect.poll(() => movesThat(page, "loss")).toEqual(DRAWN.losing.toSorted());
  await expect(page.locator(".values .chances")).toHaveCount(DRAWN.drawing.length);
  await expect(page.locator(".values [href='#value-loss']")).toHaveCount(DRAWN.losing.length);
  await expectAccessible(page);

  await tool(page, "Hide values").click();
  await expect(page.locator("[data-value], .values > *, .best")).toHaveCount(0);
  await expect(status(page)).not.toContainText("draw");
});

test("the first moves are ranked, and a screen reader hears their values", async ({ page }) => {
  await open(page, "view=analysis");
  await expect(page.locator(".best-line")).toBeVisible({ timeout: 120_000 });
  expect(await movesThat(page, "draw")).toHaveLength(21);
  const percentages = await page.locator("[data-move] .difficulty").allInnerTexts();
  expect(percentages.every((percentage) => /^\d+%$/.test(percentage))).toBe(true);
  expect(new Set(percentages).size).toBeGreaterThan(2);
  await expect(page.locator(".values .chances.strong")).toHaveCount(4);
  await expect(page.locator(".panel")).toContainText("The percentage is an estimate");
  await page.setViewportSize({ width: 360, height: 640 });
  await expect(page.getByText(/^Estimated chances: (a3|c1|c5|e3)\s\d+%/)).toBeInViewport({ ratio: 1 });
  await expect(point(page, "c3")).toHaveAccessibleName("c3, empty, draws");
});

test("a link opens over a board that shows values, and gets its own", async ({ page }) => {
  await open(page, "view=analysis");
  await expect(page.locator(".values .chances")).toHaveCount(21);
  await open(page, `fen=${SACRIFICE}&view=analysis`);
  await expect(page.locator(".values [href='#value-win']")).toHaveCount(2);
  await expect(page.locator(".piece")).toHaveCount(24);
});

test("a sacrifice is explained and drawn, with the board in view on a small phone", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, `fen=${SACRIFICE}&view=analysis`);
  await page.locator("[data-move=b2-c2][data-value=win]").click();
  await expect(status(page)).toContainText(/sacrifices the goat on \w\d to trap all four tigers within 3 goat moves/);
  await expect(heard(page)).toContainText("sacrifices");
  await expect(page.locator(".board .arrow.then:visible")).not.toHaveCount(0);
  for (const part of [".board", ".status", ".tools"]) await expect(page.locator(part)).toBeInViewport({ ratio: 0.999 });
});

test("a study is made by keyboard, is saved, and comes back the same from its record", async ({ page, site }) => {
  await page.goto("./");
  await openFromMore(page, "Analysis");
  await play(page, "c1 a1-b2 d1", type);
  await page.keyboard.press("Home");
  await expectFen(page, START);
  await page.keyboard.press(".");
  await play(page, "a1-b1", type);
  await comment(page).pressSequentially("<b>Slow</b>, {very}. ");
  await expect(comment(page)).toHaveValue("<b>Slow</b>, {very}. ");
  await page.getByRole("textbox", { name: "Name of this study" }).pressSequentially("Edges first");
  await button(page, "Make main line").press("Enter");
  await page.keyboard.press("ArrowLeft");
  await expect(comment(page)).toHaveValue("");
  await button(page, "Variation: a1-b2").press("Enter");
  await page.reload();
  await expectFen(page, positionsAfter(START, ["c1", "a1-b2"])[1]);

  const record = (await download(page, "Record")).toString();
  expect(record).toContain("(1... a1-b2 2. d1)");
  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await page.goto("./");
  await importText(page, record);
  await expect(comment(page)).toHaveValue("<b>Slow</b>, {very}.");
  expect((await download(page, "Record")).toString()).toBe(record);

  await button(page, "Back").click();
  await openFromMore(page, "Your games");
  await button(dialog(page), /^Edges first 4 moves/).click();
  await expectFen(page, positionsAfter(START, ["c1", "a1-b1"])[1]);
  expect(site.sent.filter(({ file }) => file.endsWith(".bin"))).toEqual([]);
});

test("it opens from a game and a puzzle, and Back returns there", async ({ page }) => {
  const puzzle = await openPuzzles(page);
  await button(page, "Analyse this position").click();
  await expect(page.locator("h1")).toHaveText("Analysis");
  await expectFen(page, puzzle.fen);
  await page.goBack();
  await expect(page.locator("h1")).toHaveText("Puzzles");

  await open(page, "moves=c3,a1-b2");
  await button(page, "Analyse this position").click();
  await play(page, "d4");
  await page.goBack();
  await expectFen(page, positionsAfter(START, ["c3", "a1-b2"])[1]);
});

test("the picture of a position shows its pieces where they stand", async ({ page }) => {
  await open(page, "moves=b4");
  const png = await download(page, "Picture");
  // Whether the middle of b4, and of b2, is as white as a goat.
  const isWhite = await page.evaluate(
    async (bytes) => {
      const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
      pen?.drawImage(picture, 0, 0);
      return [360, 760].map((y) => pen?.getImageData(360, y, 1, 1).data.every((channel) => channel > 200));
    },
    [...png],
  );
  expect(isWhite).toEqual([true, false]);
});
