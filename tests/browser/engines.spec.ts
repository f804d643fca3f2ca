import { askNative, askWorker, readFound, referencePositions, searches } from "./support/engines";
import { START } from "./support/game";
import { expect, test } from "./support/test";

const POSITIONS = [START, ...referencePositions(60)];
const untimed = (replies: string[]) => replies.map((reply) => ({ ...readFound(reply), millis: 0 }));

test.describe.configure({ timeout: 600_000 });

test("Hard searches the same in the worker as natively", async ({ page }) => {
  const requests = searches("hard", { nodes: 30_000 }, POSITIONS);
  await page.goto("./");
  expect(untimed(await askWorker(page, "computer", requests))).toEqual(untimed(askNative("dev", requests)));
});

for (const variant of ["simd", "scalar"]) {
  test(`Master's ${variant} build gives the native moves, scores and node counts`, async ({ page, site }) => {
    if (variant === "scalar") {
      site.spoil(/^worker-/, (script) => Buffer.from(`WebAssembly.validate = () => false;${script.toString()}`));
    }
    const requests = searches("master", { nodes: 20_000 }, POSITIONS);
    await page.goto("./");
    const found = untimed(await askWorker(page, "master", requests));

    expect(found).toEqual(untimed(askNative("dev", requests)));
    expect(found.filter(({ score }) => score.startsWith("estimate")).length, "the network was used").toBeGreaterThan(5);
    const engines = site.sent.map(({ file }) => /^master-(simd|scalar)/.exec(file)?.[1]).filter(Boolean);
    expect(engines).toEqual([variant]);
  });
}
