import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";
import { Site } from "./site";

export { expect };

interface Fixtures {
  /** This test's own server. `page.goto("./")` opens the game on it. */
  site: Site;
  /** What no test may leave behind: uncaught errors, policy violations, requests to other origins. */
  mishaps: string[];
}

export const test = base.extend<Fixtures>({
  site: async ({}, use) => {
    const site = await Site.start();
    await use(site);
    site.stop();
  },
  baseURL: ({ site }, use) => use(site.url),
  mishaps: [
    async ({ context, site }, use) => {
      const mishaps: string[] = [];
      const { origin } = new URL(site.url);
      context.on("weberror", (error) => mishaps.push(`Uncaught: ${error.error().message}`));
      context.on("console", (message) => {
        if (message.text().includes("Content Security Policy")) mishaps.push(message.text());
      });
      context.on("request", (request) => {
        if (new URL(request.url()).origin !== origin) mishaps.push(`Left the origin: ${request.url()}`);
      });
      await use(mishaps);
      expect(mishaps).toEqual([]);
    },
    { auto: true },
  ],
});

/** Fails on anything that axe-core finds in the page as it stands. */
export async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const findings = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
  );
  expect(findings).toEqual([]);
}
