// Around the board: the facts, the history, the tip and the settings.

import {
  button,
  centre,
  click,
  dialog,
  drag,
  expectFen,
  fact,
  fen,
  notice,
  open,
  play,
  setHidden,
  START,
  status,
} from "./support/game";
import { playButton } from "./support/home";
import { CROWDED, FEAST } from "./support/rules";
import { expect, test } from "./support/test";

test("the cards and the facts follow the game, and say each thing once", async ({ page }) => {
  await open(page, "fen=TGG1T/GG3/G1G2/5/TG2T t 12 1&repetition=forbid&moves=e1-e2");
  await expect(page.locator(".near")).toHaveText("Goats12 in hand7 on board");
  await expect(page.locator(".far")).toHaveText("Tigers1 / 5 captured1 trapped");
  await expect(page.locator(".near .to-move")).toBeVisible();
  await expect(page.locator(".facts dt")).toHaveText(["Phase", "Moves", "Time", "Repetition"]);
  await expect(page.locator(".facts dd")).toHaveText(["1: Placing all 20", "1", /^\d\d:\d\d$/, "No third time"]);
});

test("the board turns round with its cards", async ({ page }) => {
  await open(page, "moves=c3");
  await button(page, "Turn the board").click();
  await expect(page.locator(".near")).toContainText("Tigers");
  const [a1, e5] = [await centre(page, "a1"), await centre(page, "e5")];
  expect(a1.x > e5.x && a1.y < e5.y).toBe(true);
  await play(page, "a1-b2", drag);
  await expectFen(page, "T3T/5/2G2/1T3/4T g 19 0");
});

test("a refusal goes when another piece is picked", async ({ page }) => {
  await open(page, "fen=TGG1T/GG3/G1G2/5/TG2T t 13 0");
  await click(page, "a5");
  await expect(status(page)).toContainText(/Tigers’ turn.*The tiger on a5 is trapped/);
  await click(page, "e5");
  await expect(status(page)).not.toContainText("trapped");
});

test("the clock survives a reload, and stops while hidden and at the end", async ({ page }) => {
  const clock = fact(page, "Time");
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
  await page.reload();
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

test("the 20th goat is announced in the status line, and the tip follows side and phase", async ({ page }) => {
  const tip = page.locator(".tip");
  await open(page, "fen=TGGGT/GG1GG/GG1GG/G1GGG/TGGGT g 1 1");
  await expect(tip).toContainText("edges and corners first");
  await play(page, "c4");
  await expect(status(page)).toContainText(/Tigers’ turn.*Phase 2/);
  await expect(tip).toContainText("The goats must move now");
  await play(page, "a1-b2");
  await expect(tip).toContainText("Trap the tigers one at a time");
  await play(page, "c4-c3");
  await expect(status(page)).not.toContainText("Phase 2");
});

test("the sheet starts a game on new terms, and the present one is kept", async ({ page }) => {
  await open(page, "tigers=easy&moves=c1,a1-b2");
  const before = await fen(page);
  await button(page, "New game").click();
  for (const name of ["Hard", "Never"]) await page.getByRole("radio", { name }).check();
  await page.getByLabel("Handicap").selectOption("2 goats already placed");
  await expectFen(page, before);
  await button(dialog(page), "Play Snow Leopard").click();
  await expectFen(page, "T1G1T/5/5/5/T1G1T g 18 0");
  await expect(notice(page)).toContainText("Your other game is kept.");
  await expect(page.locator(".far")).toContainText("Snow Leopard");
  await expect(fact(page, "Repetition")).toHaveText("Never");
  await button(page, "Back").click();
  await expect(page.locator("[data-position]")).toHaveAttribute("data-position", before);
});

test("the home screen counts no wins for a newcomer, and the other language is one tap away", async ({ page }) => {
  await page.goto("./");
  await expect(playButton(page)).toBeVisible();
  await expect(page.getByRole("img", { name: /\d wins?/ })).toHaveCount(0);
  await button(page, "नेपाली").click();
  await expect(page).toHaveTitle("बाघचाल");
  await button(page, "English").click();
  await expect(page).toHaveTitle("Bagh-Chal");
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
  await expect(page.locator(".first-screen")).toBeVisible();
  await expect(root).toHaveAttribute("data-theme", "stone");
});

test.describe("in a Nepali browser", () => {
  test.use({ locale: "ne-NP" });

  test("the game speaks Nepali, until it is switched", async ({ page }) => {
    await open(page, "moves=c3");
    await expect(page.locator("html")).toHaveAttribute("lang", "ne");
    await expect(button(page, "c3, बाख्रा")).toBeVisible();
    expect(await page.locator("main").innerText()).not.toMatch(/[a-z]{2}/i);
    await expect(page.locator(".near")).toContainText("हातमा १९");
    await button(page, "सेटिङ").click();
    await page.getByRole("radio", { name: "English" }).check();
    await page.keyboard.press("Escape");
    await expect(button(page, "c3, goat")).toBeVisible();
    await page.reload();
    await expect(page).toHaveTitle("Bagh-Chal");
    await expect(button(page, "Undo")).toBeVisible();
  });
});
