import {
  askNative,
  askWorker,
  type Found,
  readFound,
  readVerdicts,
  referencePositions,
  reviewOf,
  searches,
} from "../browser/support/engines";
import { START } from "../browser/support/game";
import { expect, test } from "../browser/support/test";
import { median, report, sum } from "./figures";
import { exposeMemory, peakMegabytes } from "./memory";

const speed = (found: Found[]) => sum(found.map(({ nodes }) => nodes)) / sum(found.map(({ millis }) => millis)) / 1000;

test.beforeEach(({ page }) => page.goto("./"));

test("Hard reaches depth 11 in the worker", async ({ page }) => {
  const requests = searches("hard", { depth: 11 }, [START, ...referencePositions(200)]);
  // A search to a depth ends sooner only when it has proved the result.
  const [start, ...rest] = (await askWorker(page, "computer", requests)).map((reply) => readFound(reply).millis);
  report("from the start, in a cold worker", start, "ms", { atMost: 1000 });
  report("positions done within 1 s", (100 * rest.filter((millis) => millis <= 1000).length) / rest.length, "%", {
    atLeast: 95,
  });
  report("median", median(rest), "ms");
});

for (const [level, worker, nodes] of [
  ["hard", "computer", 2_000_000],
  ["master", "master", 300_000],
] as const) {
  test(`${level}'s speed in the worker against native`, async ({ page }) => {
    const requests = searches(level, { nodes }, referencePositions(30));
    const native = speed(askNative("release", requests).map(readFound));
    const inWorker = speed((await askWorker(page, worker, requests)).map(readFound));
    report("native", native, "million nodes a second");
    report("worker", inWorker, "million nodes a second");
    report("worker against native", (100 * inWorker) / native, "%", { atLeast: 60 });
  });
}

for (const [level, worker, millis, megabytes] of [
  ["normal", "computer", 300, 32],
  ["hard", "computer", 1000, 32],
  ["master", "master", 1000, 128],
] as const) {
  test(`${level}'s time and memory for a move`, async ({ page, site }) => {
    exposeMemory(site);
    const replies = await askWorker(page, worker, searches(level, "own", [START, ...referencePositions(15)]));
    report("slowest move", Math.max(...replies.map((reply) => readFound(reply).millis)), "ms", { atMost: millis });
    report("memory", await peakMegabytes(page), "MB", { atMost: megabytes });
  });
}

/** Normal's goats against Easy's tigers, so with many errors to explain. */
const SIXTY_MOVES = `c1 a5-b4 b5 e5-d4 b1 e1-d2 a5 b4-a3 e1 a1-b2 d1 b2-a1 e5 a1-b2 e4 b2-a1 e3 a3-b4 d5 d4-c3 c5 b4-a4 d4
  a4-b4 a3 a1-a2 a4 b4-b3 e2 a2-a1 a2 c3-c2 d3 d2-c3 b4 b3-b2 c4 b2-b3 d2 b3-b2 a3-b3 a1xa3 b1-a1 b2-b1 a1-a2 a3xa1
  b4-a3 c3-b2 b3-c3 b2-b3 a4-b4 a1-a2 a5-a4 b1-a1 b4-a5 b3-b4 a3-b2 b4-b3 b2-b1 b3-b4`;

for (const [level, worker, seconds] of [
  ["hard", "computer", 10],
  ["master", "master", 5],
] as const) {
  test(`${level}'s review of 60 moves, loading included`, async ({ page }) => {
    const started = performance.now();
    const [reply] = await askWorker(page, worker, [reviewOf(START, SIXTY_MOVES.split(/\s+/))]);
    expect(readVerdicts(reply)).toHaveLength(61);
    expect(readVerdicts(reply).every(({ exact }) => exact)).toBe(level === "master");
    report("time", (performance.now() - started) / 1000, "s", { atMost: seconds });
  });
}
