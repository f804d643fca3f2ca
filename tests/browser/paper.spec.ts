import type { Page } from "@playwright/test";
import { begin, NAMES, press, printedSheets } from "./support/club";
import { board, expectFen, open, play, result } from "./support/game";
import { PUZZLES } from "./support/learning";
import { FEAST } from "./support/rules";
import { expect, test } from "./support/test";

test.use({ reducedMotion: "reduce" });

/** Whatever does not fit its place would be printed over its neighbour. */
async function expectNothingSpills(page: Page): Promise<void> {
  const spills = await page
    .locator(".leaf, .problems li, .problems .task")
    .evaluateAll((parts) =>
      parts.filter((one) => one.scrollHeight > one.clientHeight + 3).map((one) => one.textContent),
    );
  expect(spills).toEqual([]);
}

test("any board prints on one sheet, in black on white and without backgrounds", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  const links = [`moves=${FEAST.join()}`, "moves=c3,a1-b2&view=analysis", `puzzle=${PUZZLES[0].fen}`, "moves=c3,a1-b2"];
  await page.route(/master-.*\.bin/, (route) => route.abort());
  for (const link of links) {
    await open(page, link);
    for (const landscape of [false, true]) expect(await printedSheets(page, { landscape }), link).toBe(1);
  }
  await page.emulateMedia({ media: "print" });
  await expect(board(page).locator('use[href="#ink-tiger"]:visible')).toHaveCount(4);
  await expect(board(page).locator('use[href="#ink-goat"]:visible')).toHaveCount(1);
  await expect(page.getByRole("button")).toHaveCount(0);
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await expect(page.locator(".status")).toHaveCSS("color", "rgb(0, 0, 0)");
});

for (const language of ["en", "ne"]) {
  test(`every worksheet and each of the club's other sheets fits its paper in ${language}`, async ({ page }) => {
    await page.goto(`./club.html#lang=${language}`);
    await begin(page, NAMES);
    await press(page, "print");
    const kinds = page.getByRole("radio");
    for (const kind of [1, 2, 3, 4]) {
      await kinds.nth(kind).check();
      await expectNothingSpills(page);
      expect(await printedSheets(page, { format: "Letter" })).toBe(1);
    }
    await kinds.first().check();
    const [source, sheets] = [0, 1].map((index) => page.getByRole("combobox").nth(index));
    await sheets.selectOption({ index: 4 });
    await expect(page.locator(".problems li")).toHaveCount(30);
    expect(await printedSheets(page)).toBe(5 + 1);

    // The chapters come last, and have the longest texts.
    const count = await source.getByRole("option").count();
    for (let index = count - 11; index < count; index++) {
      await source.selectOption({ index });
      await expect(page.locator(".leaf")).toHaveCount(2);
      await expectNothingSpills(page);
    }
    expect(await printedSheets(page)).toBe(2);
  });
}

test("a diagram's code opens its exercise as a puzzle, which the key's answer solves", async ({ page }) => {
  await page.goto("./club.html");
  await press(page, "print");
  await page.getByRole("combobox").first().selectOption({ index: 14 });
  await expect(page.locator(".problems .task").first()).toContainText("A goat on the edge");
  const link = (await page.locator("[data-link]").first().getAttribute("data-link")) ?? "";
  const answer = await page.locator(".answers p b").first().innerText();
  await page.goto(link);
  await expectFen(page, "T4/5/1G2T/4G/T1T2 g 17 1");
  await expect(page.locator(".task")).toContainText("A goat on the edge");
  await play(page, answer);
  await expect(result(page)).toContainText("Solved!");
});
