import { board, centre, expectFen } from "../browser/support/game";
import { expect, test } from "../browser/support/test";
import { median, percentile, report } from "./figures";

declare global {
  interface Window {
    timings: number[];
  }
}

test.use({
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
  realTapTimes: true,
});

/**
 * Fills `timings` with the time from each touch event that changes the board until the frame with
 * that change has been painted, as far as the main thread is concerned.
 */
function timeTaps() {
  window.timings = [];
  let touched: number | undefined;
  for (const name of ["pointerdown", "pointerup"]) addEventListener(name, (event) => (touched = event.timeStamp), true);
  new MutationObserver(() => {
    const since = touched;
    if (since === undefined) return;
    touched = undefined;
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => window.timings.push(performance.now() - since);
      port2.postMessage(null);
    });
  }).observe(document.querySelector("[data-fen]") ?? document, { subtree: true, childList: true, attributes: true });
}

test("a tap's effect, with the CPU slowed four times", async ({ page, context }) => {
  await page.goto("./#moves=");
  await expect(board(page)).toBeVisible();
  await page.evaluate(timeTaps);
  const devtools = await context.newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const game = "c3 a1-b2 d5 b2xd4 a3 e1-d2 c1 a5-b4 b1 e5xc5 e3 d2-c3 a1 c3-b2 d1 d4-c3 e1 c5-d5 a2 b4-c4";
  for (const name of game.split(/[ x-]/)) {
    const { x, y } = await centre(page, name);
    // A person's pace, at which the last move has finished animating.
    await page.waitForTimeout(700);
    await page.touchscreen.tap(x, y);
  }
  await expectFen(page, / g 10 2$/);
  await page.waitForTimeout(700);
  const timings = await page.evaluate(() => window.timings);
  expect(timings.length).toBeGreaterThanOrEqual(30);
  console.log(`    each: ${timings.map(Math.round).join(" ")}`);
  report("median", median(timings), "ms", { atMost: 33 });
  report("95th percentile", percentile(timings, 95), "ms", { atMost: 50 });
  report("slowest", Math.max(...timings), "ms");
});

for (const [scene, link] of Object.entries({ sparkles: "moves=", "blinking goats": "moves=b1,e5-d4,c3" })) {
  test(`a board left alone for ten seconds, with ${scene}`, async ({ page, context }) => {
    await page.goto(`./#${link}`);
    await expect(board(page)).toBeVisible();
    const devtools = await context.newCDPSession(page);
    await devtools.send("Performance.enable");
    const read = async () => {
      const { metrics } = await devtools.send("Performance.getMetrics");
      return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
    };
    const before = await read();
    await page.waitForTimeout(10_000);
    const after = await read();
    const busy = (after.TaskDuration - before.TaskDuration) / (after.Timestamp - before.Timestamp);
    report("main thread busy", 100 * busy, "%", { atMost: 3 });
  });
}

for (const level of ["hard", "master"]) {
  test(`the page while ${level} thinks`, async ({ page }) => {
    await page.goto(`./#tigers=${level}`);
    await expect(board(page)).toBeVisible();
    await page.evaluate(() => {
      window.timings = [];
      new PerformanceObserver((tasks) => {
        window.timings.push(...tasks.getEntries().map(({ duration }) => duration));
      }).observe({ type: "longtask" });
    });
    for (let inHand = 19; inHand > 14; inHand--) {
      await page.locator("[data-point][aria-label*=empty]").first().tap();
      await expectFen(page, new RegExp(` g ${inHand} `));
    }
    const tasks = await page.evaluate(() => window.timings);
    report("tasks of 50 ms or more", tasks.length, `[${tasks.join(" ")}]`, { atMost: 0 });
  });
}
