// Around the board: the dashboard, the history, the tip, the banner and the settings.

import { button, click, dialog, expectFen, fact, fen, open, play, setHidden, START, status } from "./support/game";
import { CROWDED, FEAST } from "./support/rules";
import { expect, test } from "./support/test";

test("the dashboard follows the game", async ({ page }) => {
  await open(page, "moves=b1,a1xc1,c3");
  for (const [name, value] of Object.entries({
    "To move": "Tiger (Bagh)",
    Phase: "1: Placement",
    "Goats in hand": "18All 20 must be placed",
    "Goats on board": "1",
    "Tiger captures": "1 / 5Five win the game",
    "Game mode": "Two players",
    "Moves played": "3",
  })) {
    await expect(fact(page, name)).toHaveText(value);
  }
  await play(page, "c1-b1");
  await expect(fact(page, "To move")).toHaveText("Goat (Bhakhra)");
});

test("the clock survives a reload, and stops while hidden and at the end", async ({ page }) => {
  const clock = fact(page, "Time elapsed");
  const setTime = (seconds: number) => page.clock.setFixedTime(1_800_000_000_000 + seconds * 1000);
  await setTime(0);
  await open(page, `moves=${FEAST.slice(0, -1).join()}`);
  await setTime(65);
  await expect(clock).toHaveText("01:05");
  await page.reload();
  await expect(clock).toHaveText("01:05");

  await setHidden(page, true);
  await setTime(600);
  await setHidden(page, false);
  await setTime(610);
  await play(page, FEAST.slice(-1));
  await setTime(900);
  await button(dialog(page), "See the board").click();
  await expect(clock).toHaveText("01:15");
});

test("the history says how to begin, and then shows any position", async ({ page }) => {
  const history = page.locator(".history");
  await open(page, `fen=${START}`);
  await expect(history).toContainText("Tap a sparkling point to place a goat");
  await play(page, "c3 a1-b2 d5");
  const now = await fen(page);
  await expect(history).toContainText("1.c3a1-b22.d5");

  await button(history, "c3").click();
  await expectFen(page, "T3T/5/2G2/5/T3T t 19 0");
  await click(page, "b1");
  await expect(status(page)).toContainText("This is an earlier position");
  await button(history, "Previous move").click();
  await expectFen(page, START);
  await button(history, "Next move").click();
  await expectFen(page, / t 19 0$/);
  await button(history, "Return to the game").click();
  await expectFen(page, now);
  await play(page, "b2xd4");
});

test("a game that the tigers start is numbered from their move", async ({ page }) => {
  await open(page, `fen=${CROWDED}&moves=a1-b2,b4-c4`);
  await expect(page.locator(".moves")).toHaveText("1...a1-b22.b4-c4");
});

test("the 20th goat brings a banner that blocks nothing, and the tip follows side and phase", async ({ page }) => {
  const tip = page.locator(".tip");
  await open(page, "fen=TGGGT/GG1GG/GG1GG/G1GGG/TGGGT g 1 1");
  await expect(tip).toContainText("edges and corners first");
  await play(page, "c4");
  await expect(page.getByText("Phase 2: Movement activated", { exact: true })).toBeVisible();
  await expect(tip).toContainText("The goats must move now");
  await play(page, "a1-b2");
  await expect(tip).toContainText("Trap the tigers one at a time");
  await play(page, "c4-c3");
  await expect(page.locator(".banner")).toHaveCount(0);
});

test("changing the terms starts a new game, after asking", async ({ page }) => {
  await open(page, "tigers=easy&moves=c1,a1-b2");
  const before = await fen(page);
  await button(page, "Settings").click();
  for (const name of ["Two players", "Tigers", "Master", "Is forbidden"]) {
    await page.getByRole("radio", { name }).click();
    await button(dialog(page, "Start a new game?"), "Cancel").click();
    await expect(page.getByRole("radio", { name })).not.toBeChecked();
    await expectFen(page, before);
  }
  await expect(page.getByRole("radio", { name: "Easy" })).toBeChecked();
  await page.getByRole("radio", { name: "Hard" }).click();
  await button(page, "Start new game").click();
  await expectFen(page, START);
  await expect(fact(page, "Game mode")).toHaveText("Goats against Hard");
});

test("the first visit follows the system's theme, and a choice is there before the game loads", async ({
  page,
  site,
}) => {
  const root = page.locator("html");
  for (const [colorScheme, theme] of [
    ["dark", "brass"],
    ["light", "paper"],
  ] as const) {
    await page.emulateMedia({ colorScheme });
    await page.goto("./");
    await expect(button(page, "Settings")).toBeVisible();
    await expect(root).toHaveAttribute("data-theme", theme);
  }
  await button(page, "Settings").click();
  await page.getByRole("radio", { name: "Temple stone" }).check();
  await expect(root).toHaveAttribute("data-theme", "stone");

  site.spoil(/\.wasm$/, () => new Promise(() => undefined));
  await page.reload({ waitUntil: "commit" });
  await expect(page.locator(".splash")).toBeVisible();
  await expect(root).toHaveAttribute("data-theme", "stone");
});

test.describe("in a Nepali browser", () => {
  test.use({ locale: "ne-NP" });

  test("the game speaks Nepali, until it is switched", async ({ page }) => {
    await open(page, "moves=c3");
    await expect(page.locator("html")).toHaveAttribute("lang", "ne");
    await expect(button(page, "c3, बाख्रा")).toBeVisible();
    expect(await page.locator("main").innerText()).not.toMatch(/[a-z]{2}/i);
    await button(page, "सेटिङ").click();
    await page.getByRole("radio", { name: "English" }).check();
    await page.keyboard.press("Escape");
    await expect(button(page, "c3, goat")).toBeVisible();
    await page.reload();
    await expect(page).toHaveTitle("Bagh-Chal");
    await expect(button(page, "Undo")).toBeVisible();
  });
});
