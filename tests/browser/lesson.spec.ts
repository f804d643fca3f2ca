// The first lesson.

import { board, button, expectFen, type Hand, open, play, point, START, status, tap, type } from "./support/game";
import { arrows, heard, positionsAfter, recordPositions } from "./support/learning";
import { expect, test } from "./support/test";
import type { Page } from "@playwright/test";

const STEPS = [
  ["Place a goat", "c1", "Goats are placed one a turn"],
  ["Capture a goat", "a1xc3", "Captured!"],
  ["Protect a goat", "d4", "Safe."],
  ["Make a double threat", "d2-c3", "can save only one"],
  ["Trap a tiger", "c3", "Trapped!"],
];

async function takeLesson(page: Page, hand: Hand, press: (name: string) => Promise<void>): Promise<void> {
  await page.goto("./");
  await press("Start the lesson");
  for (const [index, [title, move, praise]] of STEPS.entries()) {
    if (index > 0) await press("Next");
    await expect(status(page)).toContainText(`Step ${index + 1} of 5: ${title}`);
    await expect(button(page, "Next")).toBeHidden();
    await play(page, move, hand);
    await expect(heard(page)).toContainText(praise);
  }
  await expect(point(page, "a1")).toHaveAccessibleName(/^a1, tiger, trapped/);
  await press("Play a game");
  await expectFen(page, START);
  await expect(page.locator(".far")).toContainText("Easy");
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test("the lesson is played by touch, and leads to a game", ({ page }) =>
    takeLesson(page, tap, (name) => button(page, name).tap()));
});

test("the lesson is played by keyboard", ({ page }) =>
  takeLesson(page, type, (name) => button(page, name).press("Enter")));

test("a miss shows what it costs, is taken back, and brings help", async ({ page }) => {
  const threat = "T3T/5/2G2/1T3/4T g 19 0";
  await page.goto("./");
  await button(page, "First lesson").click();
  await button(page, /Protect a goat/).click();
  await point(page, "b2").click();
  await expect(status(page)).toContainText("b2 is occupied");
  await expect(arrows(page, "good")).toHaveCount(0);

  const shown = await recordPositions(page);
  await play(page, "a3");
  await expect.poll(shown).toEqual([...positionsAfter(threat, ["a3", "b2xd4"]), threat]);
  await expect(heard(page)).toContainText("Taken back.");
  await expect(status(page)).toContainText("Try d4.");
  await expect(arrows(page, "good")).toHaveCount(1);
});

for (const answer of ["No, thanks", "Start the lesson"]) {
  test(`the lesson is offered once: ${answer}`, async ({ page }) => {
    await page.goto("./");
    await button(page, answer).click();
    if (answer === "Start the lesson") await button(page, "Skip").click();
    await page.reload();
    await expect(button(page, "First lesson")).toBeVisible();
    await expect(button(page, "Start the lesson")).toBeHidden();
  });
}

test("a player is not offered the lesson, and taking it leaves their game alone", async ({ page }) => {
  await open(page, "moves=c3,a1-b2");
  await button(page, "Back").click();
  await expect(button(page, "Start the lesson")).toBeHidden();
  await button(page, "First lesson").click();
  await play(page, "c1");
  await page.keyboard.press("u");
  await page.goBack();
  await button(page, /Continue/).click();
  await expect(board(page)).toHaveAttribute("data-fen", "T3T/5/2G2/1T3/4T g 19 0");
});
