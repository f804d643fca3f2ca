// A player fetches one language and one theme, and any other only on switching to it.

import type { Page } from "@playwright/test";
import { board, button, click, expectFen, notice, open, seedStorage } from "./support/game";
import { keptForOffline, programStarted, stemOf } from "./support/releases";
import type { Site } from "./support/site";
import { expect, test } from "./support/test";

const NOT_FETCHED = "could not be downloaded";

const radio = (page: Page, name: string) => page.getByRole("radio", { name });

function looksSent(site: Site): string[] {
  const stems = site.sent.map(({ file }) => stemOf(file));
  return [...new Set(stems.filter((stem) => /^(art|texts)-/.test(stem)))].sort();
}

async function expectLook(page: Page, theme: string, language: string): Promise<void> {
  await expect(page.locator("html")).toHaveAttribute("data-theme", theme);
  await expect(page.locator("html")).toHaveAttribute("lang", language);
  await expect(board(page)).toHaveAttribute("aria-label", language === "en" ? "Board" : /^[^a-z]+$/i);
  await expect(page.locator(".picture-tiger").first()).toHaveCSS("background-image", /^url/);
}

test("the board waits for the saved theme and language, and no others are fetched", async ({ page, site }) => {
  await seedStorage(page, { "setting.theme": "stone", "setting.language": "ne" });
  const finish = site.stall(/^art-/, 0.5);
  await page.goto("./#moves=c3", { waitUntil: "commit" });
  await programStarted(page);
  await expect(board(page)).toHaveCount(0);
  finish();
  await expectLook(page, "stone", "ne");
  await page.reload();
  await expectLook(page, "stone", "ne");
  expect(looksSent(site)).toEqual(["art-stone", "texts-ne"]);
});

test("a saved theme and language that cannot be had give way to others, for that visit", async ({ page, site }) => {
  await seedStorage(page, { "setting.theme": "stone", "setting.language": "ne" });
  site.spoil(/^art-stone/, () => null);
  site.spoil(/^texts-ne/, (file) => file.subarray(1));
  await open(page, "moves=c3");
  await expectLook(page, "brass", "en");
  await expect(notice(page)).toContainText(NOT_FETCHED);

  site.repair();
  await button(page, "Settings").click();
  await expect(radio(page, "English")).toBeChecked();
  await radio(page, "नेपाली").click();
  await expectLook(page, "brass", "ne");
  await page.reload();
  await expectLook(page, "stone", "ne");
});

test("with no language to be had, the page asks for a reload in both", async ({ page, site }) => {
  site.spoil(/^texts-/, () => null);
  await page.goto("./#moves=c3");
  await programStarted(page);
  await page.locator(".overdue").evaluate((overdue) => overdue.getAnimations()[0].finish());
  await expect(page.getByText("Check your connection and reload")).toBeVisible();
  await expect(page.getByText("इन्टरनेट जाँचेर")).toBeVisible();
  expect(page.url()).toContain("#moves=c3");
});

test("a slow file does not undo a later choice", async ({ page, site }) => {
  await open(page, "moves=c3");
  await button(page, "Settings").click();
  const finish = site.stall(/^art-stone/, 0.5);
  await radio(page, "Temple stone").click();
  await radio(page, "High contrast").click();
  await expectLook(page, "contrast", "en");
  finish();
  await page.evaluate(() => window.look.fetch("art-stone"));
  await page.reload();
  await expectLook(page, "contrast", "en");
});

test("a switch in one tab is followed in another", async ({ page, context }) => {
  await open(page, "moves=c3");
  const other = await context.newPage();
  await other.goto("./");
  await button(other, "नेपाली").click();
  await expectLook(page, "paper", "ne");
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("a switch works to what has been fetched, and any other is refused and not saved", async ({ page, site }) => {
    await open(page, "moves=c3");
    await keptForOffline(page);
    await button(page, "Settings").click();
    await radio(page, "Temple stone").click();
    await expectLook(page, "stone", "en");
    expect(looksSent(site)).toEqual(["art-paper", "art-stone", "texts-en"]);

    site.down = true;
    for (const [refused, kept] of [
      ["नेपाली", "English"],
      ["High contrast", "Temple stone"],
    ]) {
      await radio(page, refused).click();
      await expect(notice(page)).toContainText(NOT_FETCHED);
      await expect(radio(page, kept)).toBeChecked();
    }
    await page.reload();
    await expectLook(page, "stone", "en");
    await click(page, "a1-a2");
    await expectFen(page, / g 19 0$/);
    await expect(notice(page)).toHaveCount(0);

    await button(page, "Settings").click();
    await radio(page, "Lokta paper").click();
    await expectLook(page, "paper", "en");
    site.down = false;
    await radio(page, "नेपाली").click();
    await expectLook(page, "paper", "ne");
  });
});
