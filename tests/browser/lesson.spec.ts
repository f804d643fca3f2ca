// The first lesson.

import { button, expectFen, type Hand, play, point, START, status, tap, type } from "./support/game";
import { openFromLearn } from "./support/home";
import { arrows, heard, positionsAfter, recordPositions } from "./support/learning";
import { expect, test } from "./support/test";
import type { Page } from "@playwright/test";

const STEPS = [
  ["Place a goat", "c1", "Goats are placed one a turn"],
  ["Capture a goat", "a1xc3", "Captured!"],
  ["Protect a goat", "d4", "Safe."],
  ["Make a double threat", "d2-c3", "can save only one"],
  ["Trap a tiger", "c3", "Trapped!"],
  ["Move a goat", "c2-c3", "the goats have won"],
];

async function takeLesson(page: Page, hand: Hand, press: (name: string | RegExp) => Promise<void>): Promise<void> {
  await page.goto("./");
  await press(/^Learn/);
  await press(/^First lesson/);
  for (const [index, [title, move, praise]] of STEPS.entries()) {
    if (index > 0) await press("Next");
    await expect(status(page)).toContainText(`Step ${index + 1} of 6: ${title}`);
    await expect(button(page, /^(Next|Play a game)$/)).toBeDisabled();
    await play(page, move, hand);
    await expect(heard(page)).toContainText(praise);
  }
  await expect(point(page, "a1")).toHaveAccessibleName(/^a1, tiger, trapped/);
  await press("Play a game");
  await expectFen(page, START);
  await expect(page.locator(".far")).toContainText("Hare");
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
  await openFromLearn(page, "First lesson");
  await button(page, /Protect a goat/).click();
  await point(page, "b2").click();
  await expect(status(page)).toContainText(/about to jump your goat.*b2 is occupied/);
  await expect(point(page, "b2")).toHaveAccessibleName(/highlighted/);
  await expect(arrows(page, "good")).toHaveCount(0);

  const shown = await recordPositions(page);
  await play(page, "a3");
  await expect.poll(shown).toEqual([...positionsAfter(threat, ["a3", "b2xd4"]), threat]);
  await expect(heard(page)).toContainText("Taken back.");
  await expect(status(page)).toContainText("Try d4.");
  await expect(arrows(page, "good")).toHaveCount(1);
});

test("a newcomer is invited to the lesson until they have opened it, and a reload stays on its step", async ({
  page,
}) => {
  await page.goto("./");
  await button(page, /New\? Start here/).click();
  await button(page, /^First lesson/).click();
  await button(page, /Trap a tiger/).click();
  await page.reload();
  await expect(status(page)).toContainText("Step 5 of 6");
  await expect(page.locator(".step.done")).toHaveCount(0);
  await button(page, "Skip").click();
  await button(page, "Back").click();
  await expect(button(page, "Learn")).toBeVisible();
});
