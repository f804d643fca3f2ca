import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { click, expectFen } from "./support/game";
import { keptForOffline, saveData } from "./support/releases";
import { DIST } from "./support/site";
import { expect, test } from "./support/test";

const FIRST_LOAD_BYTES = 700_000;
const MASTER_BYTES = 16_000_000;

test.use({ serviceWorkers: "allow" });

test("the first load is within its budget", async ({ page, site }) => {
  // Every host can send gzip, and Brotli is smaller still.
  site.encoding = "gzip";
  // This leaves out the course and the puzzles, which an idle page fetches later.
  await saveData(page);
  await page.goto("./#tigers=hard");
  await click(page, "c3");
  await expectFen(page, / g 19 0$/);
  // What is fetched for offline play counts too, whether or not it came before the reply.
  await keptForOffline(page);

  const total = site.sent.reduce((sum, { bytes }) => sum + bytes, 0);
  console.log(
    [...site.sent, { file: "in all", bytes: total }]
      .map(({ file, bytes }) => `${String(bytes).padStart(12)}  ${file}`)
      .join("\n"),
  );
  expect(site.sent.filter(({ file }) => /^(master|decoder|preview|puzzles|course|live)/.test(file))).toEqual([]);
  expect(total).toBeLessThanOrEqual(FIRST_LOAD_BYTES);
});

test("all of Master's files are within theirs", () => {
  const files = readdirSync(DIST).filter((file) => /^master.*\.(wasm|bin)$/.test(file));
  expect(files).toHaveLength(3);
  expect(files.reduce((sum, file) => sum + statSync(join(DIST, file)).size, 0)).toBeLessThanOrEqual(MASTER_BYTES);
});

test("every file but the pictures and Master's data has a Brotli and a gzip copy of itself", () => {
  const read = (file: string) => readFileSync(join(DIST, file));
  const files = readdirSync(DIST);
  const originals = files.filter((file) => !/\.(br|gz|png|jpg|bin)$/.test(file));
  expect(files.filter((file) => /\.(br|gz)$/.test(file))).toHaveLength(2 * originals.length);
  for (const file of originals) {
    expect(brotliDecompressSync(read(`${file}.br`)).equals(read(file)), file).toBe(true);
    expect(gunzipSync(read(`${file}.gz`)).equals(read(file)), file).toBe(true);
  }
});
