import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { click, expectFen } from "./support/game";
import { keptForOffline } from "./support/releases";
import { DIST } from "./support/site";
import { expect, test } from "./support/test";

const FIRST_LOAD_BYTES = 400_000;
const MASTER_BYTES = 16_000_000;

test.use({ serviceWorkers: "allow" });

test("the first load is within its budget", async ({ page, site }) => {
  site.gzip = true;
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
  const files = readdirSync(DIST).filter((file) => file.startsWith("master"));
  expect(files).toHaveLength(3);
  expect(files.reduce((sum, file) => sum + statSync(join(DIST, file)).size, 0)).toBeLessThanOrEqual(MASTER_BYTES);
});
