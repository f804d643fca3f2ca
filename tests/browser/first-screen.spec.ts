// The picture of the home screen that stands in until the program has arrived.

import type { Locator, Page } from "@playwright/test";
import { board, button, dialog, expectFen, open, seedStorage } from "./support/game";
import { playButton } from "./support/home";
import { programStarted } from "./support/releases";
import type { Site } from "./support/site";
import { expect, expectAccessible, test } from "./support/test";

const picture = (page: Page): Locator => page.locator(".first-screen");
const holdProgram = (site: Site): (() => void) => site.stall(/^page-.*\.wasm$/, 0.5);

test.use({ viewport: { width: 390, height: 844 } });

for (const [language, theme, settings, hasRelays] of [
  ["en", "stone", "Settings", false],
  ["ne", "contrast", "सेटिङ", true],
] as const) {
  test(`it is the real home screen to the pixel (${language}, ${theme})`, async ({ page, site }) => {
    await seedStorage(page, { "setting.theme": theme, "setting.language": language });
    if (hasRelays) {
      const tag = `<meta name="relays" content="ws://127.0.0.1:1">`;
      site.spoil(/^index/, (html) => Buffer.from(html.toString().replace("</head>", `${tag}$&`)));
    }
    const releaseProgram = holdProgram(site);
    // The picture cannot know the puzzle of the day.
    site.spoil(/^dailies/, () => new Promise(() => undefined));
    await page.goto("./", { waitUntil: "commit" });
    await expect(picture(page)).toBeVisible();
    // On a slow machine this could appear before the screenshot.
    await page.locator(".overdue").evaluate((overdue) => overdue.remove());
    const before = await page.screenshot();

    releaseProgram();
    await expect(button(page, settings)).toBeVisible();
    expect((await page.screenshot()).equals(before)).toBe(true);
  });
}

test("a link to a game shows the empty board, just where the real one will be", async ({ page, site }) => {
  const releaseProgram = holdProgram(site);
  await page.goto("./#moves=c3", { waitUntil: "commit" });
  const before = await page.locator(".stage.empty .board-art").boundingBox();
  releaseProgram();
  expect(await board(page).boundingBox()).toEqual(before);
});

test("it offers no control to keys or a screen reader, and says that the game is loading", async ({ page, site }) => {
  holdProgram(site);
  await page.goto("./", { waitUntil: "commit" });
  await expect(page.getByRole("heading")).toHaveAccessibleName("Loading the game…");
  await expect(page.getByRole("button").or(page.getByRole("radio"))).toHaveCount(0);
  await expect(page.locator("[data-fen], [data-point]")).toHaveCount(0);
  await page.keyboard.press("Tab");
  await expect(page.locator("#app :focus")).toHaveCount(0);
  await expectAccessible(page);
});

test("taps on it are made again when the program arrives: each choice, and the last button", async ({ page, site }) => {
  const releaseProgram = holdProgram(site);
  await page.goto("./", { waitUntil: "commit" });
  for (const words of ["A friend", "Tigers", "Play Hare"]) {
    await picture(page)
      .locator("button, label")
      .filter({ hasText: new RegExp(`^${words}`) })
      .click();
  }
  await expect(page.getByRole("heading")).toHaveCSS("opacity", "1");
  releaseProgram();
  // The computer has the goats, and so it moves first.
  await expectFen(page, / t 19 0$/);
});

test("a press that is under way as the program arrives still counts", async ({ page, site }) => {
  await page.clock.install();
  const releaseProgram = holdProgram(site);
  await page.goto("./", { waitUntil: "commit" });
  await picture(page).getByTitle("Settings").hover();
  await page.clock.pauseAt(Date.now() + 600_000);
  await page.mouse.down();
  releaseProgram();
  await programStarted(page);
  await page.mouse.up();
  await page.clock.resume();
  await expect(dialog(page, "Settings")).toBeVisible();
});

test("a link, a reload into a game, and a player with games are not shown it", async ({ page, context, site }) => {
  await open(page, "moves=c3");
  await page.reload();
  await expect(board(page)).toBeVisible();
  const later = await context.newPage();
  await later.goto("./");
  await expect(button(later, /^Continue/)).toBeVisible();

  // A game without moves is in the history alone.
  await later.evaluate(() => localStorage.clear());
  await page.close();
  await playButton(later).click();
  await later.reload();
  await expect(board(later)).toBeVisible();
  expect(site.sent.filter(({ file }) => file.startsWith("home-"))).toEqual([]);
});

test("a newcomer is shown it again after a reload", async ({ page, site }) => {
  await page.goto("./");
  await expect(button(page, "Settings")).toBeVisible();
  site.spoil(/^page-.*\.wasm$/, () => new Promise(() => undefined));
  await page.reload({ waitUntil: "commit" });
  await expect(picture(page)).toBeVisible();
});
