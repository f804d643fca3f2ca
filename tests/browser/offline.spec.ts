import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { BrowserContext, Page } from "@playwright/test";
import { wholeBrowser } from "./support/chromium";
import { button, click, expectFen } from "./support/game";
import { fetchList, keptFiles, keptForOffline, saveData, stemOf } from "./support/releases";
import { type Answer, DIST, Site } from "./support/site";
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

test("a file that was fetched before the service worker took over is kept too", async ({ page, site }) => {
  await saveData(page);
  const finish = site.stall(/^service-worker/, 0.5);
  await page.goto("./");
  expect(await fetchList(page, "puzzles")).toBe(true);
  finish();
  await keptForOffline(page);
  site.down = true;
  expect(await fetchList(page, "puzzles")).toBe(true);
  expect(await fetchList(page, "decoder")).toBe(false);
});

test("an idle page keeps the puzzles, and the course in the player's language", async ({ page, site }) => {
  const keptLessons = async () => (await keptFiles(page)).map(stemOf).filter((stem) => /^(course|puzzles)/.test(stem));
  await page.goto("./");
  await expect.poll(async () => (await keptLessons()).sort()).toEqual(["course", "course-en", "puzzles"]);
  await button(page, "नेपाली").click();
  await expect.poll(keptLessons).toContain("course-ne");

  site.down = true;
  for (const list of ["course", "course-ne", "puzzles"]) expect(await fetchList(page, list), list).toBe(true);
});

test("a browser that asks to save data is sent neither", async ({ page, site }) => {
  await saveData(page);
  // The service worker then has the player's art only once it has heard from the idle page.
  site.caching = "no-store";
  await page.goto("./");
  await expect.poll(async () => (await keptFiles(page)).map(stemOf)).toContain("art-paper");
  await button(page, "नेपाली").click();
  await expect.poll(async () => (await keptFiles(page)).map(stemOf)).toContain("texts-ne");
  expect(site.sent.filter(({ file }) => /^(course|puzzles)/.test(file))).toEqual([]);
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

test.describe("when the server sends something other than the game", () => {
  const GAME = "T3T/5/2G2/5/T3T t 19 0";
  const DAY_MS = 24 * 60 * 60 * 1000;
  const OTHER_SITE: Answer = { status: 200, body: "<h1>Other site</h1>" };
  const heading = (page: Page) => page.getByRole("heading", { name: "Other site" });

  async function letDaysPass(context: BrowserContext, days: number) {
    await context.serviceWorkers()[0].evaluate(`{ const now = Date.now(); Date.now = () => now + ${days * DAY_MS} }`);
  }

  async function expectGameAfterReload(page: Page) {
    await page.reload();
    await expectFen(page, GAME);
  }

  async function expectNothingLeft(page: Page) {
    expect(await keptFiles(page)).toEqual([]);
    await expect
      .poll(() => page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length))
      .toBe(0);
  }

  test.beforeEach(async ({ page }) => {
    await page.goto("./#moves=c3");
    await keptForOffline(page);
  });

  for (const status of [404, 410]) {
    test(`a site that answers ${status} is gone at once, and the saves wait for its return`, async ({ page, site }) => {
      site.standIn = () => ({ ...OTHER_SITE, status });
      await page.reload();
      await expect(heading(page)).toBeVisible();
      await expectNothingLeft(page);

      site.repair();
      await expectGameAfterReload(page);
      await keptForOffline(page);
    });
  }

  test("another site at the address is shown at once", async ({ page, site }) => {
    site.standIn = (file) => (file === "index.html" ? OTHER_SITE : { status: 404 });
    await page.reload();
    await expect(heading(page)).toBeVisible();
    await expectNothingLeft(page);
  });

  test("a redirect that leads to the game is followed at once", async ({ page, site }) => {
    const body = /<meta name="files"[^>]+>/.exec(readFileSync(join(DIST, "index.html"), "utf8"))?.[0];
    const redirect = { status: 301, headers: { Location: `${site.url}moved` } };
    site.standIn = (file) => (file === "moved" ? { status: 200, body } : redirect);
    await page.reload();
    await expect(page).toHaveURL(`${site.url}moved`);
    await expectNothingLeft(page);
  });

  test("a redirect to another origin may be a login page, and is followed only once it has lasted", async ({
    page,
    context,
    site,
    mishaps,
  }) => {
    const elsewhere = await Site.start();
    try {
      elsewhere.standIn = () => OTHER_SITE;
      site.standIn = () => ({ status: 302, headers: { Location: elsewhere.url } });
      await expectGameAfterReload(page);
      await letDaysPass(context, 4);
      await page.reload();
      await expect(page).toHaveURL(elsewhere.url);
      // Leaving the origin is the point of this test.
      expect(new Set(mishaps.splice(0))).toEqual(new Set([`Left the origin: ${elsewhere.url}`]));
    } finally {
      elsewhere.stop();
    }
  });

  test("one page in place of every file is believed only after three days on end", async ({ page, context, site }) => {
    site.standIn = () => OTHER_SITE;
    await expectGameAfterReload(page);
    site.repair();
    await expectGameAfterReload(page);

    site.standIn = () => OTHER_SITE;
    for (const days of [4, 2]) {
      await letDaysPass(context, days);
      await expectGameAfterReload(page);
    }
    await letDaysPass(context, 2);
    await page.reload();
    await expect(heading(page)).toBeVisible();
    await expectNothingLeft(page);
  });

  test("a server in trouble never takes the game away", async ({ page, context, site }) => {
    for (const status of [503, 429, 500]) {
      site.standIn = () => ({ ...OTHER_SITE, status });
      await expectGameAfterReload(page);
      await letDaysPass(context, 4);
    }
  });
});

test("Chromium finds the app installable", async ({ playwright, site }, { outputDir }) => {
  // The usual context is a private window, where nothing can be installed.
  const context = await playwright.chromium.launchPersistentContext(join(outputDir, "profile"), wholeBrowser);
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
