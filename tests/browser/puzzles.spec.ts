// Puzzles. They are read from the shipped file, so a new set needs no new tests.

import type { Page } from "@playwright/test";
import { button, click, dialog, drag, expectFen, fen, type Hand, status, tap, type } from "./support/game";
import {
  choose,
  heard,
  openPuzzles,
  positionsAfter,
  type Puzzle,
  PUZZLES,
  recordPositions,
  tool,
} from "./support/learning";
import { expect, test } from "./support/test";

const longPuzzle = (side: "g" | "t"): Puzzle =>
  PUZZLES.filter(({ fen, line }) => fen.includes(` ${side} `) && line.length >= 3)[0];

async function goTo(page: Page, puzzle: Puzzle): Promise<void> {
  await tool(page, "All puzzles").click();
  await choose(page, puzzle.grade);
  await button(dialog(page), `Puzzle ${puzzle.number}`).click();
  await expect(dialog(page)).toBeHidden();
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
      await openPuzzles(page);
      await goTo(page, longPuzzle(side));
      await solve(page, longPuzzle(side), hand);
    });
  }
});

test("a wrong move is shown with its refutation, and taken back", async ({ page }) => {
  const puzzle = longPuzzle("g");
  const [wrong, ...refutation] = puzzle.refutations.filter((line) => line.length > 1)[0];
  await openPuzzles(page);
  await goTo(page, puzzle);
  const shown = await recordPositions(page);
  await click(page, wrong);
  await expect(status(page)).toContainText(`It is answered by ${refutation.join(", ")}.`);
  await expect.poll(shown).toEqual([...positionsAfter(puzzle.fen, [wrong, ...refutation]), puzzle.fen]);
  await solve(page, puzzle);
});

test("progress is saved, and the solution shown is not a solve", async ({ page }) => {
  const [first, second] = PUZZLES;
  await openPuzzles(page);
  await solve(page, first);
  await expect(tool(page, "Next")).toHaveClass(/primary/);
  await tool(page, "Next").click();
  await expectFen(page, second.fen);
  await tool(page, "Solution").click();
  await expectFen(page, positionsAfter(second.fen, second.line).at(-1) ?? "");
  await tool(page, "Start over").click();
  await expectFen(page, second.fen);

  await page.reload();
  await expectFen(page, second.fen);
  await expect(page.getByRole("progressbar", { name: "Easy" })).toHaveAttribute("value", "1");
  await tool(page, "All puzzles").click();
  await expect(dialog(page).getByRole("button", { name: /solved/ })).toHaveAccessibleName("Puzzle 1, solved");
});

test.describe("in Kathmandu", () => {
  test.use({ timezoneId: "Asia/Kathmandu" });

  test("the puzzle of the day changes at the player's midnight", async ({ page }) => {
    await openPuzzles(page);
    const puzzleAt = async (time: string) => {
      await page.clock.setFixedTime(`${time}+05:45`);
      await page.reload();
      await button(page, /^Puzzle of the day/).click();
      await expect(status(page)).toContainText("Puzzle of the day");
      return fen(page);
    };
    const morning = await puzzleAt("2027-03-01T00:01");
    expect(await puzzleAt("2027-03-01T23:59")).toBe(morning);
    expect(await puzzleAt("2027-03-02T00:01")).not.toBe(morning);
  });
});

test("a missing file of puzzles is reported, and can be fetched again", async ({ page, site }) => {
  site.spoil(/\.tsv$/, () => null);
  await page.goto("./");
  await button(page, "Puzzles").click();
  await expect(status(page)).toContainText("The puzzles could not be loaded");
  site.repair();
  await button(page, "Try again").click();
  await expectFen(page, PUZZLES[0].fen);
});
