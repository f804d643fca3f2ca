import { statSync } from "node:fs";
import type { Page } from "@playwright/test";
import { button, click, expectFen } from "./support/game";
import { keptFiles, keptForOffline } from "./support/releases";
import type { Fault, Site } from "./support/site";
import { expect, expectAccessible, test } from "./support/test";
import { levelsAsked, repliesHeard, tamperWithWorker, watchPlay } from "./support/workers";

const DATA = /^master-\w+\.bin$/;
const ENGINE = /^master-.*\.wasm$/;
const GAME = "./#moves=c1&tigers=master";
const BEFORE_REPLY = "T3T/5/5/5/T1G1T t 19 0";

const expectReply = (page: Page, inHand = 19) => expectFen(page, new RegExp(` g ${inHand} \\d$`));
const unavailable = (page: Page) => page.locator(".trouble").filter({ hasText: "missing or damaged" });
const downloads = (site: Site) => site.sent.filter(({ file }) => DATA.test(file)).length;

const flipOneBit: Fault = (body) => {
  body[body.length >> 1] ^= 1;
  return body;
};

test.beforeEach(({ page }) => watchPlay(page));

test("the download shows its progress, and play goes on meanwhile", async ({ page, site }) => {
  const finish = site.stall(DATA, 0.5);
  await page.goto("./#tigers=master");
  const progress = page.getByRole("progressbar", { name: /Downloading Master/ });
  await expect(progress).toHaveAttribute("value", /^(49|50)$/);
  await expectAccessible(page);
  await click(page, "c3");
  await page.keyboard.press("u");
  await click(page, "c1");
  await expect(progress).toBeVisible();

  finish();
  await expectReply(page);
  await expect(progress).toBeHidden();
  expect(await levelsAsked(page)).toEqual(["master"]);
  expect(downloads(site)).toBe(1);
});

test("the download shows its size, and can be cancelled and taken up again", async ({ page, site }) => {
  const finish = site.stall(DATA, 0.5);
  const size = `(${Math.ceil(statSync("data/master.bin").size / 1e6)} MB)`;
  await page.goto(GAME);
  await expect(page.getByRole("progressbar", { name: size })).toHaveAttribute("value", /^(49|50)$/);
  await button(page, "Cancel").click();
  await expect(button(page, "Play Hard instead")).toBeVisible();
  await expect(page.locator(".status")).not.toContainText("thinking");
  await expect.poll(() => page.workers()).toEqual([]);
  finish();
  await button(page, `Download Master ${size}`).click();
  await expectReply(page);
});

test("a download that stalls is given up", async ({ page, site }) => {
  await page.clock.install();
  site.stall(DATA, 0.5);
  await page.goto(GAME);
  await expect(page.getByRole("progressbar")).toHaveAttribute("value", /^(49|50)$/);
  await expect(async () => {
    await page.clock.runFor(30_000);
    expect(await unavailable(page).count()).toBe(1);
  }).toPass();
});

test.describe("a download that is cut halfway", () => {
  const starts = (site: Site) => site.sent.filter(({ file }) => DATA.test(file)).map(({ from }) => from);
  const pieces = async (page: Page) => (await keptFiles(page)).filter((file) => file.includes("?piece="));

  async function expectResumed(page: Page, site: Site) {
    await expectReply(page);
    const [first] = site.sent.filter(({ file }) => DATA.test(file));
    expect(starts(site).at(-1)).toBeGreaterThan(0.46 * first.bytes);
    expect(await pieces(page)).toEqual([]);
  }

  test.beforeEach(async ({ page, site }) => {
    site.stall(DATA, 0.5);
    await page.goto(GAME);
    await expect(page.getByRole("progressbar")).toHaveAttribute("value", /^(49|50)$/);
  });

  test("goes on by itself from where it was", async ({ page, site }) => {
    site.cut();
    await expectResumed(page, site);
    expect(downloads(site)).toBe(2);
  });

  test("goes on after a reload", async ({ page, site }) => {
    site.down = true;
    site.cut();
    await expect(unavailable(page)).toBeVisible();
    site.down = false;
    await page.reload();
    await expectResumed(page, site);
  });

  test("loses nothing to a login page, and goes on at a retry", async ({ page, site }) => {
    site.standIn = () => ({ status: 200, body: "<h1>Log in to use this network</h1>" });
    site.cut();
    await expect(unavailable(page)).toBeVisible();
    site.repair();
    await button(page, "Retry").click();
    await expectResumed(page, site);
  });

  for (const ranges of ["ignored", "refused"] as const) {
    test(`finishes where ranges are ${ranges}`, async ({ page, site }) => {
      site.ranges = ranges;
      site.cut();
      await expectReply(page);
      expect(starts(site)).toEqual([0, 0]);
    });
  }

  test("starts afresh if a kept piece has gone bad", async ({ page, site }) => {
    site.down = true;
    site.cut();
    await expect(unavailable(page)).toBeVisible();
    await page.evaluate(async () => {
      const store = await caches.open((await caches.keys())[0]);
      const piece = (await store.keys()).find(({ url }) => url.endsWith("?piece=3"))!;
      const { byteLength } = await (await store.match(piece))!.arrayBuffer();
      await store.put(piece, new Response(new Uint8Array(byteLength)));
    });
    site.down = false;
    await button(page, "Retry").click();
    await expectReply(page);
    expect(starts(site).map((start) => start > 0)).toEqual([false, true, false]);
  });
});

test("the page hears of arriving bytes while the percentage stands still", async ({ page, site }) => {
  // Each look at the clock finds it two seconds later, as on a very slow network.
  tamperWithWorker(site, `let time = 0; performance.now = () => (time += 2000)`);
  site.stall(DATA, 0.001);
  await page.goto(GAME);
  const statuses = async () => (await repliesHeard(page)).filter((text) => text === "loading 0");
  await expect.poll(async () => (await statuses()).length).toBeGreaterThan(1);
});

const FAULTS: Record<string, [RegExp, Fault]> = {
  "missing data": [DATA, () => null],
  "data that is cut short": [DATA, (data) => data.subarray(0, data.length >> 1)],
  "data with one wrong bit": [DATA, flipOneBit],
  "a login page in place of the data": [DATA, () => Buffer.from("<!doctype html>")],
  "an engine with one wrong bit": [ENGINE, flipOneBit],
};
for (const [name, [files, fault]] of Object.entries(FAULTS)) {
  test(`${name} is reported and not kept, and a retry brings Master`, async ({ page, site }) => {
    site.spoil(files, fault);
    await page.goto(GAME);
    await expect(unavailable(page)).toBeVisible();
    await expectFen(page, BEFORE_REPLY);
    expect((await keptFiles(page)).filter((file) => files.test(file.split("?")[0]))).toEqual([]);

    site.repair();
    await button(page, "Retry").click();
    await expectReply(page);
    expect(await levelsAsked(page)).toEqual(["master"]);
  });
}

test("Hard can take over the game, and stays after a reload", async ({ page, site }) => {
  site.spoil(DATA, () => null);
  await page.goto(GAME);
  await expect(unavailable(page)).toBeVisible();
  await expectAccessible(page);
  await button(page, "Play Hard instead").click();
  await expectReply(page);
  await expect(unavailable(page)).toBeHidden();

  await page.reload();
  await click(page, "c5");
  await expectReply(page, 18);
  expect(await levelsAsked(page)).toEqual(["hard"]);
});

test("a kept copy that has gone bad is fetched again", async ({ page, site }) => {
  await page.goto(GAME);
  await expectReply(page);
  await page.evaluate(async () => {
    const store = await caches.open((await caches.keys())[0]);
    for (const file of await store.keys()) await store.put(file, new Response("rot"));
  });
  await page.reload();
  await click(page, "c5");
  await expectReply(page, 18);
  expect(downloads(site)).toBe(2);
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("Master is downloaded once, and then plays offline", async ({ page, site }) => {
    await page.goto(GAME);
    await expectReply(page);
    await keptForOffline(page);
    site.down = true;
    await page.reload();
    await click(page, "c5");
    await expectReply(page, 18);
    expect(await levelsAsked(page)).toEqual(["master"]);
    expect(downloads(site)).toBe(1);
  });

  test("Master's files do not pass through it, since Firefox would cut a long download", async ({ page, context }) => {
    await page.goto("./");
    await keptForOffline(page);
    const [serviceWorker] = context.serviceWorkers();
    await serviceWorker.evaluate(`{
      self.answered = [];
      const { respondWith } = FetchEvent.prototype;
      FetchEvent.prototype.respondWith = function (response) {
        answered.push(this.request.url.split("/").at(-1));
        respondWith.call(this, response);
      };
    }`);
    await page.goto(GAME);
    await expectReply(page);
    const answered = await serviceWorker.evaluate<string[]>("answered");
    expect(answered).toContainEqual(expect.stringMatching(/^worker-/));
    expect(answered.filter((file) => file.startsWith("master-"))).toEqual([]);
  });

  test("offline and never downloaded, Master gives way to Hard", async ({ page, site }) => {
    await page.goto("./");
    await keptForOffline(page);
    site.down = true;
    await page.goto(GAME);
    await button(page, "Play Hard instead").click();
    await expectReply(page);
    expect(downloads(site)).toBe(0);
  });
});
