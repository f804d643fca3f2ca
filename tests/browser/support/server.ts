// For tests on baghchal-server's own pages.

import type { BrowserContextOptions, Page } from "@playwright/test";
import { test as base } from "./live";
import { startServer } from "./programs";
import { prepare } from "./test";

/** Older browsers open only a whole address. */
function demandWholeSocketAddresses(): void {
  window.WebSocket = class extends WebSocket {
    constructor(address: string | URL) {
      if (!/^wss?:\/\//.test(String(address))) throw new SyntaxError("The address is not whole");
      super(address);
    }
  };
}

export const test = base.extend<{
  port: number;
  /** Opens another browser, whose pages must keep to this address's origin. */
  playerAt: (url: string, options: BrowserContextOptions) => Promise<Page>;
}>({
  port: async ({}, use) => {
    const { child, port } = await startServer();
    await use(port);
    child.kill();
  },
  playerAt: async ({ browser, mishaps }, use) => {
    const pages: Page[] = [];
    await use(async (url, options) => {
      const context = await browser.newContext({ baseURL: url, ...options });
      await prepare(context, { url }, mishaps, false);
      await context.addInitScript(demandWholeSocketAddresses);
      const page = await context.newPage();
      pages.push(page);
      return page;
    });
    for (const page of pages) await page.context().close();
  },
});
