import lighthouse, { type Result } from "lighthouse";
import { freePort } from "../browser/support/site";
import { test } from "../browser/support/test";
import { median, report } from "./figures";

const RUNS = 3;

for (const [screen, link] of Object.entries({ "the title screen": "", "a game": "#tigers=hard" })) {
  test(`Lighthouse on mobile, for ${screen}`, async ({ playwright, launchOptions, site }) => {
    site.encoding = "br";
    const results: Result[] = [];
    for (let run = 0; run < RUNS; run++) {
      const port = await freePort();
      const args = [...(launchOptions.args ?? []), `--remote-debugging-port=${port}`];
      const browser = await playwright.chromium.launch({ ...launchOptions, args });
      const result = await lighthouse(site.url + link, { port, onlyCategories: ["performance", "accessibility"] });
      await browser.close();
      if (!result || result.lhr.runtimeError)
        throw new Error(`Lighthouse failed: ${result?.lhr.runtimeError?.message}`);
      results.push(result.lhr);
    }
    const scores = (category: string) => results.map(({ categories }) => 100 * (categories[category].score ?? 0));
    report("performance", median(scores("performance")), "", { atLeast: 90 });
    report("accessibility", Math.min(...scores("accessibility")), "", { atLeast: 100 });
    for (const audit of ["first-contentful-paint", "largest-contentful-paint", "total-blocking-time", "speed-index"]) {
      report(audit, median(results.map(({ audits }) => audits[audit].numericValue ?? NaN)), "ms");
    }
  });
}
