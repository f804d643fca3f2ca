import type { Page } from "@playwright/test";
import type { Site } from "../browser/support/site";
import { tamperWithWorker } from "../browser/support/workers";

/** Lets `peakMegabytes` see into the workers that start from now on. */
export function exposeMemory(site: Site): void {
  tamperWithWorker(
    site,
    `const instantiateModule = WebAssembly.instantiate;
    WebAssembly.instantiate = async (...all) => (self.loaded = await instantiateModule(...all))`,
  );
}

/** WebAssembly memory never shrinks, so its size now is its peak. */
export async function peakMegabytes(page: Page): Promise<number> {
  return (await page.workers()[0].evaluate<number>("loaded.instance.exports.memory.buffer.byteLength")) / 1e6;
}
