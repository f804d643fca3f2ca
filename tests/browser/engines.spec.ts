import {
  askNative,
  askWorker,
  type Probed,
  readFound,
  referencePositions,
  referenceRows,
  searches,
} from "./support/engines";
import { START } from "./support/game";
import { expect, test } from "./support/test";
import { tamperWithWorker } from "./support/workers";

const POSITIONS = [START, ...referencePositions(60)];
const untimed = (replies: string[]) => replies.map((reply) => ({ ...readFound(reply), millis: 0 }));

test.describe.configure({ timeout: 600_000 });

test("Hard searches the same in the worker as natively", async ({ page }) => {
  const requests = searches("hard", { nodes: 30_000 }, POSITIONS);
  await page.goto("./");
  expect(untimed(await askWorker(page, "computer", requests))).toEqual(untimed(askNative("dev", requests)));
});

test("the small worker explains a move, and refuses to analyse", async ({ page }) => {
  const fen = "GTGGG/TGGGG/GGTGG/GG1TG/GGGGG g 0 0";
  const explain = { position: fen, played: "b2-c2", mistake: null, better: null };
  const requests = [{ explain }, { analyse: fen }].map((request) => JSON.stringify(request));
  await page.goto("./");
  const [explained, analysed] = await askWorker(page, "computer", requests);
  expect(explained).toContain('"line":["d2xb2",');
  expect(analysed).toBe('{"reply":"refused"}');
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
    const proved = found.filter(
      ({ score }, index) => score === "draw 0" && / ([1-9]|1[0-4]) \d$/.test(POSITIONS[index]),
    );
    expect(proved.length, "the network was used").toBeGreaterThan(5);
    const engines = site.sent.map(({ file }) => /^master-(simd|scalar)/.exec(file)?.[1]).filter(Boolean);
    expect(engines).toEqual([variant]);
  });
}

for (const [fault, check] of Object.entries({ wrongly: "() => 0", "with a crash": "() => { throw new Error(); }" })) {
  test(`a SIMD build that computes ${fault} gives way to the scalar one`, async ({ page, site }) => {
    tamperWithWorker(
      site,
      `const instantiateModule = WebAssembly.instantiate;
      WebAssembly.instantiate = async () => {
        WebAssembly.instantiate = instantiateModule;
        return { instance: { exports: { check: ${check} } } };
      }`,
    );
    const rows = referenceRows(10);
    await page.goto("./");
    const replies = await askWorker(
      page,
      "master",
      rows.map(({ fen }) => JSON.stringify({ moveValues: fen })),
    );
    expect(replies.map((reply) => (JSON.parse(reply) as Probed).values.toSorted())).toEqual(
      rows.map(({ moves }) => moves),
    );
    const engines = site.sent.map(({ file }) => /^master-(simd|scalar)/.exec(file)?.[1]).filter(Boolean);
    expect(engines).toEqual(["simd", "scalar"]);
  });
}
