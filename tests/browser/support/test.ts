import { AxeBuilder } from "@axe-core/playwright";
import { test as base, type BrowserContext, expect, type Page } from "@playwright/test";
import { Site } from "./site";

export { expect };

interface Fixtures {
  /** This test's own server. `page.goto("./")` opens the game on it. */
  site: Site;
  /** What no test may leave behind: uncaught errors, policy violations, requests to other origins. */
  mishaps: string[];
  /** A test taps faster than any person. Unless this is set, the page sees its taps as a second apart. */
  realTapTimes: boolean;
}

function spaceTaps(): void {
  let taps = 0;
  const delay = (event: Event) => {
    if (event.type === "pointerdown") taps += 1;
    Object.defineProperty(event, "timeStamp", { value: event.timeStamp + 1000 * taps });
  };
  for (const name of ["pointerdown", "pointerup", "click"]) addEventListener(name, delay, true);
}

/** Gives a browser what every test's has: taps that are spaced, and a watch for mishaps. */
export async function prepare(
  context: BrowserContext,
  site: Pick<Site, "url">,
  mishaps: string[],
  realTapTimes: boolean,
): Promise<void> {
  if (!realTapTimes) await context.addInitScript(spaceTaps);
  const { origin } = new URL(site.url);
  context.on("weberror", (error) => mishaps.push(`Uncaught: ${error.error().message}`));
  context.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) mishaps.push(message.text());
  });
  context.on("request", (request) => {
    if (new URL(request.url()).origin !== origin) mishaps.push(`Left the origin: ${request.url()}`);
  });
}

export const test = base.extend<Fixtures>({
  site: async ({}, use) => {
    const site = await Site.start();
    await use(site);
    site.stop();
  },
  realTapTimes: [false, { option: true }],
  baseURL: ({ site }, use) => use(site.url),
  mishaps: [
    async ({ context, site, realTapTimes }, use) => {
      const mishaps: string[] = [];
      await prepare(context, site, mishaps, realTapTimes);
      await use(mishaps);
      expect(mishaps).toEqual([]);
    },
    { auto: true },
  ],
});

/** Fails on anything that axe-core finds in the page as it stands. */
export async function expectAccessible(page: Page): Promise<void> {
  // Otherwise axe opens a second page each time, to gather the findings of frames, and the game has none.
  const axe = new AxeBuilder({ page }).setLegacyMode();
  // Describing every element that passes would take longer than checking it.
  const { violations } = await axe.options({ resultTypes: ["violations"] }).analyze();
  const findings = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
  );
  expect(findings).toEqual([]);
}
