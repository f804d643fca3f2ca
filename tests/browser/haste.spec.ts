// A player who is quicker than their phone: each input acts on the page that the one before it left.

import type { Page } from "@playwright/test";
import { board, button, centre, dialog, expectFen, open, point, setHidden, START, storedGames } from "./support/game";
import { expect, test } from "./support/test";

test.use({ realTapTimes: true });

/**
 * Gives the inputs as a slow phone meets them: all work seems long, and timers wait behind input.
 * `runTimer` lets the earliest of those timers run.
 */
async function hurry(page: Page, inputs: (runTimer: () => Promise<void>) => Promise<void>): Promise<void> {
  const timers = await page.evaluateHandle(() => {
    const [now, setTimer] = [Date.now, window.setTimeout.bind(window)];
    const waiting: (() => void)[] = [];
    let lag = 0;
    Date.now = () => now() + (lag += 20);
    const hold = (task: () => void, delay?: number) => (delay ? setTimer(task, delay) : -waiting.push(task));
    Object.assign(window, { setTimeout: hold });
    // Some work, for the inputs to arrive behind.
    window.dispatchEvent(new Event("resize"));
    const catchUp = () => {
      Object.assign(window, { setTimeout: setTimer });
      Date.now = () => now() + lag;
      return new Promise((done) => [...waiting, done].forEach((task) => setTimer(task)));
    };
    return { waiting, catchUp };
  });
  await inputs(() => timers.evaluate(({ waiting }) => waiting.shift()?.()));
  await timers.evaluate(({ catchUp }) => catchUp());
}

const keys = (page: Page, names: string[]): Promise<void> =>
  hurry(page, async () => {
    for (const name of names) await page.keyboard.press(name);
  });

test("closing a dialog and undoing stays in the game", async ({ page }) => {
  await open(page, "moves=c1");
  await button(page, "How to play").click();
  await expect(dialog(page)).toBeVisible();
  await keys(page, ["Escape", "u"]);
  await expectFen(page, START);
});

test("an undo takes back the move just made", async ({ page }) => {
  await open(page, "moves=c1,a1-b2");
  await point(page, "c3").focus();
  await keys(page, ["Enter", "u"]);
  await expectFen(page, "T3T/5/5/1T3/2G1T g 19 0");
});

test("a double click on Close closes only the dialog", async ({ page }) => {
  await open(page, `fen=${START}`);
  await button(page, "How to play").click();
  const close = button(dialog(page), "Close");
  await close.hover();
  await hurry(page, async () => {
    for (const clickCount of [1, 2]) {
      await page.mouse.down({ clickCount });
      await page.mouse.up({ clickCount });
    }
  });
  await expect(dialog(page)).toBeHidden();
  await expect(board(page)).toBeVisible();
});

test("each of several moves is judged by the position before it", async ({ page }) => {
  await open(page, `fen=${START}`);
  const spots = await Promise.all(["b1", "a1", "c1", "e3"].map((name) => centre(page, name)));
  await hurry(page, async () => {
    for (const { x, y } of spots) await page.mouse.click(x, y);
  });
  await expectFen(page, "T3T/5/4G/5/2T1T t 18 1");
});

test("a board takes a move as soon as it is drawn", async ({ page }) => {
  await page.goto("./");
  await expect(button(page, "Settings")).toBeEnabled();
  await hurry(page, async (runTimer) => {
    await page.evaluate(() => (location.hash = "moves="));
    while ((await point(page, "c3").count()) === 0) await runTimer();
    await point(page, "c3").click();
  });
  await expectFen(page, "T3T/5/2G2/5/T3T t 19 0");
});

test.describe("before the frame in which the page catches up with the board", () => {
  const AFTER_C3 = "T3T/5/2G2/5/T3T t 19 0";

  test.beforeEach(async ({ page }) => {
    await open(page, "moves=");
    const { x, y } = await centre(page, "c3");
    await page.evaluate(() => Object.assign(window, { requestAnimationFrame: () => 0 }));
    await page.mouse.click(x, y);
    await expectFen(page, AFTER_C3);
    await expect(button(page, "Undo")).toBeDisabled();
  });

  test("the points' names agree with the position, and the move is stored", async ({ page, context }) => {
    await expect(point(page, "c3")).toHaveAccessibleName("c3, goat");
    const other = await context.newPage();
    await other.goto("./");
    await expect(storedGames(other)).toHaveAttribute("data-position", AFTER_C3);
  });

  test("a click on Undo takes the move back", async ({ page }) => {
    const { x = 0, y = 0 } = (await button(page, "Undo").boundingBox()) ?? {};
    await page.mouse.click(x + 20, y + 20);
    await expectFen(page, START);
  });

  test("a page that is being hidden catches up at once", async ({ page }) => {
    await setHidden(page, true);
    await expect(button(page, "Undo")).toBeEnabled();
  });
});
