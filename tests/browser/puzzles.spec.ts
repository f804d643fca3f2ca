// Puzzles. They are read from the shipped file, so a new set needs no new tests.

import type { Page } from "@playwright/test";
import {
  button,
  click,
  dialog,
  drag,
  expectFen,
  fact,
  type Hand,
  open,
  point,
  status,
  tap,
  type,
} from "./support/game";
import { openFromLearn } from "./support/home";
import {
  arrows,
  heard,
  openPuzzles,
  positionsAfter,
  type Puzzle,
  PUZZLES,
  recordPositions,
  shownPuzzle,
  tool,
} from "./support/learning";
import { expect, test } from "./support/test";

const longPuzzle = (side: "g" | "t"): Puzzle =>
  PUZZLES.filter(({ fen, line }) => fen.includes(` ${side} `) && line.length >= 3)[0];

async function goTo(page: Page, puzzle: Puzzle): Promise<void> {
  await open(page, `puzzle=${puzzle.fen}`);
  await expectFen(page, puzzle.fen);
}

async function solve(page: Page, { fen, line }: Puzzle, hand: Hand = click): Promise<void> {
  const positions = positionsAfter(fen, line);
  for (let index = 0; index < line.length; index += 2) {
    await hand(page, line[index]);
    await expectFen(page, positions[Math.min(index + 1, line.length - 1)]);
  }
  await expect(heard(page)).toContainText("Solved!");
}

test.describe("each way of moving solves a puzzle", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  for (const [name, hand, side] of [
    ["touch", tap, "g"],
    ["dragging", drag, "t"],
    ["keyboard", type, "t"],
  ] as const) {
    test(name, async ({ page }) => {
      await goTo(page, longPuzzle(side));
      await page.locator("[data-point][tabindex='0']").focus();
      await solve(page, longPuzzle(side), hand);
    });
  }
});

test("a move that loses outright is called that, shown with its refutation, and taken back", async ({ page }) => {
  const values = (puzzle: Puzzle) => new Set(puzzle.refutations.map(({ value }) => value));
  const puzzle = PUZZLES.filter((puzzle) => values(puzzle).size === 2)[0];
  const refutations = page.waitForEvent("requestfinished", (request) => request.url().includes("puzzles"));
  await goTo(page, puzzle);
  await refutations;
  for (const [value, words] of [
    ["loss", "loses."],
    ["draw", "lets the win go."],
  ]) {
    const [wrong] = puzzle.refutations.filter((refutation) => refutation.value === value)[0].line;
    const shown = await recordPositions(page);
    await click(page, wrong);
    await expect(status(page)).toContainText(`${wrong} ${words}`);
    await expect.poll(async () => (await shown()).at(-1)).toBe(puzzle.fen);
    expect((await shown()).length).toBeGreaterThan(2);
  }
  await solve(page, puzzle);
});

test("progress is saved, a theme can be chosen, and the solution shown is not a solve", async ({ page }) => {
  await solve(page, await openPuzzles(page));
  await expect(status(page)).toContainText(/Solved!.*\(\+\d+\)Rating/);
  await expect(tool(page, "Next")).toHaveClass(/primary/);
  await tool(page, "Themes").click();
  await button(dialog(page), /^Double threats/).click();
  await expect(status(page)).toContainText("Double threats");
  const second = await shownPuzzle(page);
  expect(second.theme).toBe("double");
  await tool(page, "Hint").click();
  await expect(point(page, second.line[0].slice(0, 2))).toHaveAccessibleName(/highlighted/);
  await tool(page, "Hint").click();
  await expect(arrows(page, "good")).toHaveCount(1);
  await tool(page, "Solution").click();
  await expectFen(page, positionsAfter(second.fen, second.line).at(-1) ?? "");
  await tool(page, "Start over").click();
  await expectFen(page, second.fen);

  await page.reload();
  await expectFen(page, second.fen);
  await expect(fact(page, "Solved")).toHaveText("1");
  await tool(page, "Share").click();
  await expect(dialog(page).getByRole("textbox", { name: "Link to this puzzle" })).toHaveValue(
    `${page.url()}#puzzle=${second.fen.replaceAll(" ", "_")}`,
  );
});

test.describe("in Kathmandu", () => {
  test.use({ timezoneId: "Asia/Kathmandu" });

  test("the puzzle of the day changes at the player's midnight, on an open page too", async ({ page }) => {
    await page.clock.install({ time: "2027-03-01T23:50+05:45" });
    await page.goto("./");
    const daily = button(page, /^Puzzle of the day/);
    await daily.click();
    const first = await shownPuzzle(page);
    await solve(page, first);
    await button(page, "Back").click();
    await expect(daily).toContainText("Solved · 1 day so far");
    await page.clock.fastForward("10:00");
    await expect(daily).not.toContainText("Solved");
    await daily.click();
    const second = await shownPuzzle(page);
    expect(second.fen).not.toBe(first.fen);
    await solve(page, second);
    await expect(status(page)).toContainText("2Day streak");
  });
});

test("a missing file of puzzles is reported, and can be fetched again", async ({ page, site }) => {
  site.spoil(/\.tsv$/, () => null);
  await page.goto("./");
  await openFromLearn(page, "Puzzles");
  await expect(status(page)).toContainText("The puzzles could not be loaded");
  site.repair();
  await button(page, "Try again").click();
  await expect(page.locator(".task")).toBeVisible();
});
