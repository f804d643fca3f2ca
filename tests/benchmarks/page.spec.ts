import type { Page } from "@playwright/test";
import { board, centre, ends, expectFen, open } from "../browser/support/game";
import { expect, test } from "../browser/support/test";
import { centreOfSquare, openChessground } from "./chessground";
import { median, percentile, report } from "./figures";
import { Stopwatch, type Tap } from "./taps";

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

/** Each game takes 30 taps. Ours has ten placements, which take one each. */
const GAME = "c3 a1-b2 d5 b2xd4 a3 e1-d2 c1 a5-b4 b1 e5xc5 e3 d2-c3 a1 c3-b2 d1 d4-c3 e1 c5-d5 a2 b4-c4";
const CHESS = "e2-e4 e7-e5 g1-f3 b8-c6 f1-c4 f8-c5 c2-c3 g8-f6 d2-d4 e5-d4 c3-d4 c5-b4 b1-d2 d7-d5 e4-d5";

async function tapsOfGame(page: Page): Promise<Tap[]> {
  const taps: Tap[] = [];
  for (const move of GAME.split(" ")) {
    const [first, second] = ends(move);
    if (second) taps.push({ ...(await centre(page, first)), shownBy: ".marks .selected" });
    taps.push({ ...(await centre(page, second ?? first)), shownBy: ".piece" });
  }
  return taps;
}

function tapsOfChess(): Tap[] {
  return CHESS.split(" ")
    .map(ends)
    .flatMap(([from, to]) => [
      { ...centreOfSquare(from), shownBy: "square.selected" },
      { ...centreOfSquare(to), shownBy: "cg-board piece" },
    ]);
}

test("a tap's effect beside chessground's, with the CPU slowed four times", async ({ page, context }) => {
  await open(page, "moves=");
  const yardstick = await context.newPage();
  await openChessground(yardstick, CHESS.split(" "));
  const chessTaps = tapsOfChess();
  const gameTaps = await tapsOfGame(page);
  const ours = await Stopwatch.on(page);
  const theirs = await Stopwatch.on(yardstick);
  const times = { ours: [] as number[], chessground: [] as number[] };
  // In turns, so that both meet the same noise.
  for (const [index, tap] of gameTaps.entries()) {
    times.ours.push(await ours.time(tap));
    times.chessground.push(await theirs.time(chessTaps[index]));
  }
  await expectFen(page, / g 10 2$/);
  await expect(yardstick.locator("cg-board piece")).toHaveCount(29);
  for (const [name, each] of Object.entries(times)) {
    console.log(`    ${name}, each: ${each.map(Math.round).join(" ")}`);
    report(`${name}, median`, median(each), "ms");
    report(`${name}, 95th percentile`, percentile(each, 95), "ms");
  }
  report("ratio of the medians", median(times.ours) / median(times.chessground), "times", { atMost: 1.25 });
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
