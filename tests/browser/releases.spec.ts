import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Page } from "@playwright/test";
import { button, click, expectFen } from "./support/game";
import { fetchList, keptFiles, keptForOffline, saveData, stemOf } from "./support/releases";
import { DIST as NEW } from "./support/site";
import { expect, test } from "./support/test";

const OLD = resolve("target/other-build");
const GAME = "T3T/5/5/5/2T1T g 19 1";

const filesOf = (build: string) =>
  /name="files" content="([^"]+)"/.exec(readFileSync(join(build, "index.html"), "utf8"))?.[1] ?? "";
const onlyIn = (build: string) =>
  readdirSync(build).filter((file) => !existsSync(join(build === OLD ? NEW : OLD, file)));

/** The page is this release's, and nothing that it or its workers run is the other's. */
async function expectRelease(page: Page, build: string) {
  await expect(page.locator("meta[name=files]")).toHaveAttribute("content", filesOf(build));
  await expect.poll(() => page.workers().length).toBeGreaterThan(0);
  const fetched = () => [location.href, ...performance.getEntriesByType("resource").map(({ name }) => name)];
  const addresses = [await page.evaluate(fetched), await page.workers()[0].evaluate(fetched)].flat();
  const names = addresses.map((address) => address.slice(address.lastIndexOf("/") + 1));
  expect(names.filter((name) => onlyIn(build === OLD ? NEW : OLD).includes(name))).toEqual([]);
  expect(names.filter((name) => onlyIn(build).includes(name)).length).toBeGreaterThanOrEqual(3);
}

async function expectToPlayOn(page: Page) {
  await expectFen(page, GAME);
  await click(page, "c5");
  await expectFen(page, / g 18 1$/);
}

test.use({ serviceWorkers: "allow" });

test.beforeEach(async ({ page, site }) => {
  expect(existsSync(OLD), "run: cargo xtask build").toBe(true);
  expect(filesOf(OLD), "the two builds differ").not.toBe(filesOf(NEW));
  site.folder = OLD;
  await saveData(page);
  await page.goto("./#moves=b1,a1xc1&tigers=hard");
  await keptForOffline(page);
});

test("the next visit gets the new release whole, with its saves, and keeps it offline", async ({ page, site }) => {
  await button(page, "Settings").click();
  await page.getByRole("radio", { name: "High contrast" }).click();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "contrast");
  await page.keyboard.press("Escape");
  site.folder = NEW;
  await page.reload();
  await expectRelease(page, NEW);

  site.down = true;
  await page.reload();
  await expectToPlayOn(page);
  await expectRelease(page, NEW);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "contrast");
});

test("a game in progress stays on its release while another tab updates", async ({ page, context, site }) => {
  await page.evaluate("window.neverReloaded = true");
  site.folder = NEW;
  const other = await context.newPage();
  await other.goto("./");
  await expect(other.locator("meta[name=files]")).toHaveAttribute("content", filesOf(NEW));
  await other.reload();

  // An undo during a search starts a new worker, whose files the server no longer has.
  await click(page, "e3");
  await page.keyboard.press("u");
  await expectToPlayOn(page);
  await expectRelease(page, OLD);
  expect(await page.evaluate("neverReloaded")).toBe(true);
});

for (const [name, files, fault] of [
  ["a missing file", /^computer-/, () => null],
  ["a damaged file", /^computer-/, (file: Buffer) => file.subarray(1)],
  ["the player's art missing", /^art-paper-/, () => null],
] as const) {
  test(`a release with ${name} is passed over until it is whole`, async ({ page, site }) => {
    site.folder = NEW;
    site.spoil(files, fault);
    await page.reload();
    await expectToPlayOn(page);
    await expectRelease(page, OLD);

    site.repair();
    await page.reload();
    await expectRelease(page, NEW);
  });
}

test("an update brings the themes and languages that the player has, and no others", async ({ page, site }) => {
  await button(page, "Settings").click();
  await page.getByRole("radio", { name: "Temple stone" }).click();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "stone");
  site.folder = NEW;
  await page.reload();
  await expectRelease(page, NEW);
  const looks = site.sent.map(({ file }) => stemOf(file)).filter((stem) => /^(art|texts)-/.test(stem));
  expect(new Set(looks)).toEqual(new Set(["art-paper", "art-stone", "texts-en"]));

  site.down = true;
  await button(page, "Settings").click();
  await page.getByRole("radio", { name: "Lokta paper" }).click();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "paper");
});

test("a release that is slow to arrive comes at the visit after", async ({ page, site }) => {
  site.folder = NEW;
  const finish = site.stall(/^page-.*\.wasm$/, 0.5);
  await page.reload();
  await expectRelease(page, OLD);
  finish();
  await page.reload();
  await expectRelease(page, NEW);
});

test("Master still plays offline after an update", async ({ page, site }) => {
  await page.goto("./#moves=b1,a1xc1&tigers=master");
  // This browser asks to save data, so the link alone fetches nothing.
  await button(page, /^Download Master/).click();
  await expect.poll(() => keptFiles(page)).toContainEqual(expect.stringMatching(/\.bin$/));
  await page.goBack();
  site.folder = NEW;
  await page.reload();
  await expect(page.locator("meta[name=files]")).toHaveAttribute("content", filesOf(NEW));

  site.down = true;
  await button(page, /Continue.*Lammergeier/).click();
  await expectToPlayOn(page);
  expect(await page.workers()[0].evaluate("name")).toBe("master kept");
});

test("files that are fetched on demand are then there offline, and also after an update", async ({ page, site }) => {
  const lists = ["decoder", "puzzles", "course", "course-en", "course-ne", "live"];
  const fetchAll = () => Promise.all(lists.map((list) => fetchList(page, list)));
  expect(site.sent.filter(({ file }) => /^(decoder|puzzles|course|live)-/.test(file))).toEqual([]);
  expect(await fetchAll()).not.toContain(false);
  site.down = true;
  expect(await fetchAll()).not.toContain(false);

  site.down = false;
  site.folder = NEW;
  await page.reload();
  await expect(page.locator("meta[name=files]")).toHaveAttribute("content", filesOf(NEW));
  site.down = true;
  expect(await fetchAll()).not.toContain(false);
});

test("the old release's files go once no page is open", async ({ page, context, site }) => {
  site.folder = NEW;
  await page.reload();
  await page.close();
  await expect(async () => {
    const visit = await context.newPage();
    await visit.goto("./");
    const kept = await keptFiles(visit);
    await visit.close();
    expect(kept.filter((file) => onlyIn(OLD).includes(file))).toEqual([]);
    expect(kept.filter((file) => onlyIn(NEW).includes(file)).length).toBeGreaterThanOrEqual(3);
  }).toPass({ timeout: 60_000 });
});
