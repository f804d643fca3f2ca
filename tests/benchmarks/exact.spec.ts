// Exact values and Master's proofs, in the worker.

import { readFileSync } from "node:fs";
import { askWorker, type Probed, readFound, referenceRows } from "../browser/support/engines";
import { START } from "../browser/support/game";
import { expect, test } from "../browser/support/test";
import { median, percentile, report } from "./figures";
import { exposeMemory, peakMegabytes } from "./memory";

const ROWS = referenceRows(3000);
const read = (reply: string) => JSON.parse(reply) as Probed;

test.beforeEach(async ({ page, site }) => {
  exposeMemory(site);
  await page.goto("./");
});

test.afterEach(async ({ page }) => report("memory", await peakMegabytes(page), "MB", { atMost: 128 }));

test("a position's value", async ({ page }) => {
  const requests = ROWS.map(({ fen }) => JSON.stringify({ value: fen }));
  const found = (await askWorker(page, "master", requests)).map(read);
  expect(found.map(({ values }) => values[0])).toEqual(ROWS.map(({ value }) => value));
  const times = found.map(({ millis }) => millis);
  report("99%", percentile(times, 99), "ms", { atMost: 250 });
  report("slowest", Math.max(...times), "ms", { atMost: 2000 });
});

test("the values of all its moves", async ({ page }) => {
  const requests = ROWS.map(({ fen }) => JSON.stringify({ moveValues: fen }));
  const found = (await askWorker(page, "master", requests)).map(read);
  expect(found.map(({ values }) => values.toSorted())).toEqual(ROWS.map(({ moves }) => moves));
  const times = found.map(({ millis }) => millis);
  report("90%", percentile(times, 90), "ms", { atMost: 500 });
  report("99%", percentile(times, 99), "ms", { atMost: 2000 });
  report("slowest", Math.max(...times), "ms", { atMost: 10_000 });
});

test("Master's moves in its games against the hunter", async ({ page }) => {
  const [, ...games] = readFileSync("tests/data/hunter-games.tsv", "utf8").trimEnd().split("\n");
  const requests = games.flatMap((line, seed) => {
    const [side, played] = line.split("\t");
    const moves = played.split(" ");
    const turns = [...moves.keys()].filter((index) => index % 2 === (side === "goats" ? 0 : 1));
    return turns.map((index) => {
      const game = { start: START, repetition: "draw", moves: moves.slice(0, index) };
      return JSON.stringify({ search: { level: "master", seed, limit: "own", game } });
    });
  });
  const times = (await askWorker(page, "master", requests)).map((reply) => readFound(reply).millis);
  report("moves", times.length, `in ${games.length} games`);
  report("median", median(times), "ms");
  report("99.9%", percentile(times, 99.9), "ms", { atMost: 1000 });
  report("slowest", Math.max(...times), "ms");
});
