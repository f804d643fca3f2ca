// baghchal-server itself, with the site that is inside it. crates/server tests its limits and headers.

import { execFileSync } from "node:child_process";
import type { BrowserContextOptions, Page } from "@playwright/test";
import { invite, join, playLive, test as base } from "./support/live";
import { serverProgram, startServer } from "./support/programs";
import { startProxy } from "./support/proxy";
import { keptForOffline } from "./support/releases";
import { FEAST } from "./support/rules";
import { expect, prepare } from "./support/test";

/** Older browsers open only a whole address. */
function demandWholeSocketAddresses(): void {
  window.WebSocket = class extends WebSocket {
    constructor(address: string | URL) {
      if (!/^wss?:\/\//.test(String(address))) throw new SyntaxError("The address is not whole");
      super(address);
    }
  };
}

const test = base.extend<{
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

test.use({ reducedMotion: "reduce" });

test("two play on the server's page, one from a service worker and one through a proxy", async ({ port, playerAt }) => {
  const host = await playerAt(`http://127.0.0.1:${port}/`, { serviceWorkers: "allow" });
  await host.goto("./");
  await keptForOffline(host);
  expect((await host.reload())?.fromServiceWorker()).toBe(true);
  const link = await invite(host);

  const proxy = await startProxy(port);
  try {
    const guest = await playerAt(proxy.url, { ignoreHTTPSErrors: true });
    await join(guest, proxy.url + new URL(link).hash, host);
    await playLive([host, guest], FEAST.slice(0, 4));
  } finally {
    proxy.close();
  }
});

test("two play on an exported site, through the relay that it names", async ({ page: host, newPlayer, site, port }) => {
  site.folder = test.info().outputPath("site");
  const options = ["--relay", `ws://127.0.0.1:${port}/relay`, "--url", site.url];
  execFileSync(serverProgram(), ["export", site.folder, ...options]);

  const guest = await newPlayer();
  await join(guest, await invite(host), host);
  await playLive([host, guest], FEAST.slice(0, 2));
  await expect(host.locator("meta[property='og:image']")).toHaveAttribute("content", `${site.url}preview.jpg`);
});
