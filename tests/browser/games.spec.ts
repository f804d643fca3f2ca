// Whole games by every kind of input, and what the page says as a game ends.

import type { Page } from "@playwright/test";
import {
  board,
  button,
  dialog,
  drag,
  expectFen,
  fact,
  fen,
  type Hand,
  open,
  play,
  result,
  START,
  status,
  tap,
  type,
} from "./support/game";
import { playButton } from "./support/home";
import { BEFORE_THE_TRAP, CROWDED, FEAST, quietLine, ROUND_TRIP, successors } from "./support/rules";
import { expect, test } from "./support/test";

const AGAIN = /^(Rematch|Try again)$/;

async function expectEnding(page: Page, score: string, title: string, reason: string): Promise<void> {
  await expect(board(page)).toHaveAttribute("data-result", score);
  await expect(result(page).getByRole("heading")).toHaveText(title);
  await expect(result(page)).toContainText(reason);
}

/** Plays one side to the end, and checks that each of the computer's replies is one legal move. */
async function playOut(page: Page, side: "g" | "t", hand: Hand): Promise<void> {
  const ownTurnOrEnd = page.locator(`[data-fen*=" ${side} "], [data-result]:not([data-result="*"])`);
  await expect(ownTurnOrEnd).toBeVisible();
  for (let turn = 0; (await board(page).getAttribute("data-result")) === "*"; turn++) {
    const moves = [...successors(await fen(page))];
    const [move, after] = moves.find(([move]) => move.includes("x")) ?? moves[(turn * 7) % moves.length];
    await play(page, [move], hand);
    await expect(ownTurnOrEnd).toBeVisible();
    expect([after, ...successors(after).values()]).toContain(await fen(page));
  }
  await expect(button(page, AGAIN)).toBeVisible();
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a whole game by touch, as the goats against Normal, and a rematch", async ({ page }) => {
    await page.goto("./");
    await button(page, /^The climb/).tap();
    await button(page, /Normal/).tap();
    await playOut(page, "g", tap);
    await button(page, AGAIN).tap();
    await expectFen(page, START);
    await expect(page.locator(".far")).toContainText(/Red Panda.*Computer/);
  });

  test("a whole game by touch between friends: five captured", async ({ page }) => {
    await page.goto("./");
    await button(page, "A friend").tap();
    await button(page, "Start").tap();
    await play(page, FEAST, tap);
    await expectEnding(page, "0-1", "Tigers win", "Five goats are captured");
    await expect(fact(page, "Moves")).toHaveText("10");
    for (const part of [board(page), result(page), button(page, "Rematch")]) {
      await expect(part).toBeInViewport({ ratio: 0.999 });
    }
    await expect(page.locator(".petals")).toBeAttached();
  });
});

test("a whole game by dragging, as the tigers against the first opponent, whose goats move first", async ({ page }) => {
  test.slow();
  await page.goto("./");
  await page.getByRole("radio", { name: /^Tigers/ }).check();
  await playButton(page).click();
  await expectFen(page, / t 19 0$/);
  await playOut(page, "t", drag);
});

test("a whole game by keyboard alone, from the home screen: tigers trapped", async ({ page }) => {
  await page.goto("./");
  for (const name of ["A friend", "Start"]) {
    await expect(async () => {
      await page.keyboard.press("Tab");
      await expect(button(page, name)).toBeFocused({ timeout: 50 });
    }).toPass({ intervals: [0] });
    await page.keyboard.press("Enter");
  }
  await play(page, [...BEFORE_THE_TRAP, "b1"], type);
  await expectEnding(page, "1-0", "Goats win", "All four tigers are trapped");

  await page.keyboard.press("u");
  await expect(board(page)).toHaveAttribute("data-result", "*");
});

test("goats blocked", async ({ page }) => {
  await open(page, "fen=GGGGG/GGGGG/GGGGG/GGT1T/GGTT1 t 0 1");
  await play(page, "d1-d2");
  await expectEnding(page, "0-1", "Tigers win", "The goats are blocked");
});

test("repetition, after a warning", async ({ page }) => {
  await open(page, `fen=${CROWDED}`);
  await play(page, ROUND_TRIP);
  await expect(status(page)).toContainText(/Tigers’ turn.*This position has occurred twice/);
  await play(page, ROUND_TRIP);
  await expectEnding(page, "1/2-1/2", "Draw", "the same position occurred three times");
});

test("with repetition forbidden, the third time is refused", async ({ page }) => {
  await open(page, `fen=${CROWDED}&repetition=forbid&moves=${[...ROUND_TRIP, ...ROUND_TRIP.slice(0, 3)].join()}`);
  const before = await fen(page);
  await drag(page, "c4-b4");
  await expect(status(page)).toContainText("this would repeat the position a third time");
  await expectFen(page, before);
});

test("80 moves without a capture, with a warning from 20 before", async ({ page }) => {
  const line = quietLine(START, 80) ?? [];
  await open(page, `moves=${line.slice(0, 59).join()}`);
  await expect(status(page)).not.toContainText("to a draw");
  await play(page, line.slice(59, 60));
  await expect(status(page)).toContainText("20 moves left to a draw");
  await play(page, line.slice(60));
  await expectEnding(page, "1/2-1/2", "Draw", "80 moves passed without a capture");
});

test("a draw against Hard is praised", async ({ page }) => {
  await open(page, `fen=${CROWDED}&tigers=hard&moves=${[...ROUND_TRIP, ...ROUND_TRIP.slice(0, 3)].join()}`);
  await play(page, "c4-b4");
  await expectEnding(page, "1/2-1/2", "Draw", "A fine result against Snow Leopard");
});

test("resigning asks first, and a loss offers the review and another try", async ({ page }) => {
  await open(page, "tigers=easy&moves=c1,a1-b2");
  await button(page, "Resign").click();
  await button(dialog(page), "Cancel").click();
  await expect(board(page)).toHaveAttribute("data-result", "*");
  await button(page, "Resign").click();
  await button(dialog(page), "Resign").click();
  await expectEnding(page, "0-1", "Defeat", "The goats resigned");
  await expect(button(page, "Review")).toBeVisible();
  await button(page, "Try again").click();
  await expectFen(page, START);
  await expect(page.locator(".far")).toContainText("Babbler");
});

test("undo and redo work by button and by key, and a key that is held down acts once", async ({ page }) => {
  await open(page, "moves=c1,a1-b2,d1");
  const end = await fen(page);
  for (const key of ["Shift+U", "Control+Shift+Z", "Control+y"]) {
    await button(page, "Undo").click();
    await expectFen(page, / g 19 0$/);
    await page.keyboard.press(key);
    await expectFen(page, end);
  }
  for (let repeats = 0; repeats < 3; repeats++) await page.keyboard.down("u");
  await page.keyboard.up("u");
  await button(page, "Redo").click();
  await expectFen(page, end);
  await expect(button(page, "Redo")).toBeDisabled();
});
