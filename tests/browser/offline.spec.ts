import { readFileSync } from "node:fs";
import { join } from "node:path";
import { click, expectFen } from "./support/game";
import { keptForOffline } from "./support/releases";
import { DIST } from "./support/site";
import { expect, test } from "./support/test";

test.use({ serviceWorkers: "allow" });

test("after one visit to the title screen, the computer plays offline", async ({ page, context, site }) => {
  await page.goto("./");
  await keptForOffline(page);
  await page.close();
  site.down = true;

  for (const address of ["./", "./index.html", "./?from=home-screen"]) {
    const visit = await context.newPage();
    await visit.addInitScript(() => localStorage.clear());
    await visit.goto(`${address}#moves=b1&tigers=hard`);
    await expectFen(visit, "T3T/5/5/5/2T1T g 19 1");
    await visit.close();
  }
});

test("a game goes on when the network goes, through undo and reload", async ({ page, site }) => {
  await page.goto("./#tigers=hard");
  await keptForOffline(page);
  site.down = true;
  await click(page, "c3");
  await page.keyboard.press("u");
  await click(page, "b1");
  await page.reload();
  await expectFen(page, "T3T/5/5/5/2T1T g 19 1");
});

test("a server that never answers, or a login page, does not keep the game from opening", async ({ page, site }) => {
  await page.goto("./#moves=c3");
  await keptForOffline(page);
  for (const fault of [() => Buffer.from("<h1>Log in to use this network</h1>"), () => new Promise<null>(() => {})]) {
    site.repair();
    site.spoil(/^index/, fault);
    await page.reload();
    await expectFen(page, "T3T/5/2G2/5/T3T t 19 0");
  }
});

test("Chromium finds the app installable", async ({ playwright, launchOptions, site }, { outputDir }) => {
  // The usual context is a private window, where nothing can be installed.
  const context = await playwright.chromium.launchPersistentContext(join(outputDir, "profile"), launchOptions);
  const page = await context.newPage();
  await page.goto(site.url);
  await keptForOffline(page);
  const devtools = await context.newCDPSession(page);
  expect((await devtools.send("Page.getAppManifest")).errors).toEqual([]);
  expect((await devtools.send("Page.getInstallabilityErrors")).installabilityErrors).toEqual([]);
  await context.close();
});

test("each icon has the size that the manifest gives it", () => {
  const manifest = readFileSync(join(DIST, "app.webmanifest"), "utf8");
  const { icons } = JSON.parse(manifest) as { icons: { src: string; sizes: string }[] };
  const sizeOf = (png: Buffer) => `${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`;
  expect(icons.map(({ src }) => sizeOf(readFileSync(join(DIST, src))))).toEqual(icons.map(({ sizes }) => sizes));
});

test("only an installed app asks the browser to keep its storage", async ({ page }) => {
  await page.addInitScript("window.asked = 0; navigator.storage.persist = async () => ++window.asked");
  await page.goto("./");
  await keptForOffline(page);
  expect(await page.evaluate("asked")).toBe(0);
  await page.evaluate(() => dispatchEvent(new Event("appinstalled")));
  expect(await page.evaluate("asked")).toBe(1);

  // Safari sends no such event; there the app knows by opening without the browser's controls.
  await page.addInitScript(() => {
    const match = matchMedia;
    window.matchMedia = (query) => match(query === "(display-mode: standalone)" ? "all" : query);
  });
  await page.reload();
  expect(await page.evaluate("asked")).toBe(1);
});
