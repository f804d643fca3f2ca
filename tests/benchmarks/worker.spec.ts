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

/** Easy against Easy, with seven errors to explain. */
const SIXTY_MOVES = `d4 e5xc3 c5 a1-b2 a2 c3-d4 b5 e1-d2 a4 d4-c4 a3 c4-d4 b3 d4-e4 d1 e4-d4 e1 d4-c3 b4 c3-c4 c1
  a5xc3 e5 c4-d4 e3 b2xb4 d5 d4-c4 a1 c3-d3 e2 c4-d4 a5 b4-b3 e4 b3-c3 b1 d2-c2 b4 c3-c4 b1-b2 c4-c3 b2-b1 d3-d2 c1-b2
  d2-c1 b4-b3 c3-b4 d1-d2 c1-d1 d2-c3 c2xc4 e2-d2 b4-c3 d2-c1 d1-d2 b3-b4 d2-c2 e1-e2 c2-d2`;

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
