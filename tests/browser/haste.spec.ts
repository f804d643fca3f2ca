// A player who is quicker than their phone: each input acts on the page that the one before it left.

import type { Page } from "@playwright/test";
import { board, button, centre, dialog, expectFen, open, point, START } from "./support/game";
import { expect, test } from "./support/test";

test.use({ realTapTimes: true });

/** Gives the inputs as a slow phone meets them: all work seems long, and timers wait behind input. */
async function hurry(page: Page, inputs: () => Promise<void>): Promise<void> {
  const catchUp = await page.evaluateHandle(() => {
    const [now, setTimer] = [Date.now, window.setTimeout.bind(window)];
    const waiting: TimerHandler[] = [];
    let lag = 0;
    Date.now = () => now() + (lag += 20);
    const hold = (task: TimerHandler, delay?: number) => (delay ? setTimer(task, delay) : -waiting.push(task));
    Object.assign(window, { setTimeout: hold });
    // Some work, for the inputs to arrive behind.
    window.dispatchEvent(new Event("resize"));
    return () => {
      Object.assign(window, { setTimeout: setTimer });
      Date.now = () => now() + lag;
      return new Promise((done) => [...waiting, done].forEach((task) => setTimer(task)));
    };
  });
  await inputs();
  await catchUp.evaluate((run) => run());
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
