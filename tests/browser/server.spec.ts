// baghchal-server itself, with the site that is inside it. crates/server tests its limits and headers.

import { execFileSync } from "node:child_process";
import { invite, join, playLive } from "./support/live";
import { serverProgram } from "./support/programs";
import { startProxy } from "./support/proxy";
import { keptForOffline } from "./support/releases";
import { FEAST } from "./support/rules";
import { test } from "./support/server";
import { expect } from "./support/test";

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
