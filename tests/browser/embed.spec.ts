import { button, click, dialog, expectFen, open, START, status } from "./support/game";
import { expectTidy } from "./support/layout";
import { DRAWN, PUZZLES } from "./support/learning";
import { Site } from "./support/site";
import { expect, expectAccessible, test } from "./support/test";

const [SHORT] = PUZZLES.filter(({ line }) => line.length === 1);

test.use({ reducedMotion: "reduce", serviceWorkers: "allow" });

test("Share's snippet puts a game into another page, to step through and try moves in", async ({ page, mishaps }) => {
  await open(page, "moves=b1,a1xc1");
  await button(page, "Share").click();
  const snippet = await dialog(page).getByRole("textbox", { name: "Board for a web page" }).inputValue();
  const elsewhere = await Site.start();
  elsewhere.standIn = () => ({ status: 200, headers: { "Content-Type": "text/html" }, body: snippet });
  await page.goto(elsewhere.url);
  expect(mishaps.splice(0)).toEqual([`Left the origin: ${elsewhere.url}`]);
  elsewhere.stop();

  const frame = page.frameLocator("iframe");
  const board = frame.locator("[data-fen]");
  await expect(board).toHaveAttribute("data-fen", "T3T/5/5/5/2T1T g 19 1");
  await button(frame.locator("main"), "Show the start").click();
  await expect(board).toHaveAttribute("data-fen", START);
  await frame.locator('[data-point="c3"]').click();
  await expect(frame.locator(".words")).toContainText("You tried 1. c3");
  await button(frame.locator("main"), "Back to the game’s moves").click();
  await expect(board).toHaveAttribute("data-fen", START);
  await expect(frame.getByRole("link")).toBeInViewport({ ratio: 0.99 });
});

test("an embedded puzzle is solved with nothing stored, no worker and nothing large", async ({ page, site }) => {
  await page.setViewportSize({ width: 320, height: 420 });
  await page.goto(`./embed.html#puzzle=${SHORT.fen.replaceAll(" ", "_")}&lang=ne`);
  await expectFen(page, SHORT.fen);
  await expect(page.locator(".words")).toContainText("हातमा बाख्रा");
  await expectTidy(page);
  await expectAccessible(page);
  await click(page, SHORT.line[0]);
  await expect(page.locator(".words")).toContainText("हल भयो!");

  const stored = await page.evaluate(async () => [
    localStorage.length,
    sessionStorage.length,
    (await caches.keys()).length,
    (await navigator.serviceWorker.getRegistrations()).length,
  ]);
  expect(stored).toEqual([0, 0, 0, 0]);
  expect(site.sent.filter(({ file }) => !/^(embed|art|texts|icon|puzzles)/.test(file))).toEqual([]);
  expect(site.sent.reduce((sum, { bytes }) => sum + bytes, 0)).toBeLessThan(300_000);
});

test.describe(() => {
  test.use({ serviceWorkers: "block" });

  test("a position of one's own is shared as a puzzle, which needs no data at the other end", async ({
    page,
    site,
  }) => {
    const { fen, line } = SHORT;
    await open(page, `fen=${fen}&view=analysis`);
    await button(page, "Share").click();
    const field = dialog(page).getByRole("textbox", { name: "This position as a puzzle" });
    const link = await field.inputValue({ timeout: 60_000 });

    await page.goto("about:blank");
    site.sent.length = 0;
    await page.goto(link);
    await expect(status(page)).toContainText("Find the best move");
    await page.reload();
    await click(page, line[0]);
    await expect(status(page)).toContainText("Solved!");
    expect(site.sent.filter(({ file }) => file.startsWith("master"))).toEqual([]);
  });

  test("a position with no win in one is shared as a puzzle once its values are known", async ({ page }) => {
    await open(page, `fen=${DRAWN.fen}&view=analysis`);
    await button(page, "Share").click();
    const field = dialog(page).getByRole("textbox", { name: "This position as a puzzle" });
    const link = await field.inputValue({ timeout: 60_000 });

    await page.goto("about:blank");
    await page.goto(link);
    await click(page, DRAWN.drawing[0]);
    await expect(status(page)).toContainText("Solved!");
  });
});
