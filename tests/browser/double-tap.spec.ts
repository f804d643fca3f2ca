// The second tap of a double tap never acts on something that was not there at the first, and skips nothing.

import type { Locator, Page } from "@playwright/test";
import { board, button, centre, dialog, expectFen, open, play, START, status, storedGames } from "./support/game";
import { playButton } from "./support/home";
import { arrows, DRAWN, FIRST_CHAPTER, openExactReview, PUZZLES, tool } from "./support/learning";
import { expect, test } from "./support/test";

test.use({ viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true, realTapTimes: true });

/** Taps at each spot, this many seconds apart by the events' own clock, and lets the page draw in between. */
async function taps(page: Page, spots: { x: number; y: number }[], apart = 0.15): Promise<void> {
  const session = await page.context().newCDPSession(page);
  // Later than any tap that the test has made so far.
  let timestamp = Date.now() / 1000 + 1;
  for (const spot of spots) {
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [spot], timestamp });
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: timestamp + 0.03 });
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    timestamp += apart;
  }
}

async function tapTwice(page: Page, control: Locator, apart?: number): Promise<void> {
  await control.scrollIntoViewIfNeeded();
  const { x = 0, y = 0, width = 0, height = 0 } = (await control.boundingBox()) ?? {};
  const spot = { x: x + width / 2, y: y + height / 2 };
  await taps(page, [spot, spot], apart);
}

test("Play twice places no goat, unless the taps are far apart in time", async ({ page }) => {
  for (const [apart, position] of [
    [0.15, START],
    [0.6, / 19 0$/],
  ] as const) {
    await page.goto("about:blank");
    await page.goto("./");
    await tapTwice(page, playButton(page), apart);
    await expectFen(page, position);
  }
});

test("a dialog that the first tap opens is neither answered nor closed by the second", async ({ page }) => {
  await open(page, "moves=c3");
  await tapTwice(page, button(page, "Resign"));
  await expect(dialog(page, "Resign this game?")).toBeVisible();
  await expect(board(page)).toHaveAttribute("data-result", "*");
});

test("the lesson's Next twice goes one step on", async ({ page }) => {
  await page.goto("./");
  for (const name of [/^Learn/, /^First lesson/]) await button(page, name).press("Enter");
  await play(page, "c1");
  await tapTwice(page, button(page, "Next"));
  await expect(status(page)).toContainText("Step 2 of 6");
});

test("the course's Next twice skips no exercise", async ({ page }) => {
  await page.goto("./#open=course");
  await button(page, new RegExp(`^${FIRST_CHAPTER}`)).press("Enter");
  await expect(board(page)).toBeVisible();
  await tapTwice(page, tool(page, "Next"));
  await expect(page.locator(".syllabus li").nth(1)).toHaveAttribute("aria-current", "step");
});

test("the puzzles' Next and Restart take one tap of two", async ({ page }) => {
  for (const [name, arrive] of [
    ["Next", () => open(page, `puzzle=${PUZZLES[0].fen}`)],
    ["Restart", () => open(page, "moves=c3")],
  ] as const) {
    await page.goto("about:blank");
    await arrive();
    const clicks = await tool(page, name).evaluateHandle((button) => {
      const clicks: Event[] = [];
      button.addEventListener("click", (event) => clicks.push(event));
      return clicks;
    });
    await tapTwice(page, tool(page, name));
    expect(await clicks.evaluate(({ length }) => length), name).toBe(1);
  }
});

test("two quick taps on an arrow of the move list go two moves", async ({ page }) => {
  await open(page, "moves=c3,a1-b2,d5");
  await tapTwice(page, button(page, "Previous move"));
  await expectFen(page, "T3T/5/2G2/5/T3T t 19 0");
});

test("Learn from the mistakes twice does not show the answer", async ({ page }) => {
  await openExactReview(page, `[FEN "${DRAWN.fen}"]\n1. ${DRAWN.losing[0]}`);
  await expect(tool(page, "Learn from the mistakes")).toBeVisible();
  await tapTwice(page, tool(page, "Learn from the mistakes"));
  await expect(status(page)).toContainText("find something better");
  await expect(arrows(page, "good")).toHaveCount(0);
});

test("Delete twice does not restore the game", async ({ page }) => {
  await open(page, "moves=c3");
  for (const name of ["Back", "More", "Your games"]) await button(page, name).press("Enter");
  await tapTwice(page, button(page, /^Delete/));
  await expect(storedGames(page)).toHaveCount(0);
});

test("two quick taps on the board make a move, and on Undo take back two", async ({ page }) => {
  await open(page, "moves=c3");
  const [from, to] = [await centre(page, "a1"), await centre(page, "b1")];
  // Either side of the line between two points.
  const middle = (from.x + to.x) / 2;
  await taps(page, [
    { ...from, x: middle - 8 },
    { ...to, x: middle + 8 },
  ]);
  await expectFen(page, "T3T/5/2G2/5/1T2T g 19 0");
  await page.reload();
  await tapTwice(page, button(page, "Undo"));
  await expectFen(page, START);
});
