// What a screen reader hears, where the focus goes, and what axe-core finds.

import { button, click, dialog, notice, open, play, point, seedStorage } from "./support/game";
import { openFromMore, playButton } from "./support/home";
import { LOOKS } from "./support/layout";
import { FEAST } from "./support/rules";
import { expect, expectAccessible, test } from "./support/test";

test.use({ reducedMotion: "reduce" });

for (const [theme, forcedColors] of LOOKS) {
  test(`axe finds nothing on any screen: ${theme}, forced colours ${forcedColors}`, async ({ page }) => {
    test.slow();
    await page.emulateMedia({ forcedColors });
    await seedStorage(page, { "setting.theme": theme });
    const visit = async (name: string) => {
      await button(page, name).click();
      await expect(dialog(page)).toBeVisible();
      await expectAccessible(page);
      await page.keyboard.press("Escape");
    };

    await open(page, `moves=${FEAST.slice(0, -1).join()}`);
    await click(page, "c3");
    await expectAccessible(page);
    for (const name of ["Settings", "How to play", "Resign"]) await visit(name);
    await play(page, FEAST.slice(-1));
    await expectAccessible(page);

    await open(page, "fen=TGGGT/GG1GG/GG1GG/G1GGG/TGGGT g 1 1");
    await play(page, "c4");
    await expectAccessible(page);
    await button(page, "Back").click();
    await page.goto("./#moves=nonsense");
    await expect(notice(page)).toBeVisible();
    await expectAccessible(page);
    await button(page, "More").click();
    await visit("Your games");
  });
}

test("moves, threats, selections, captures, refusals and results are announced", async ({ page }) => {
  const heard = page.locator("#announcer > :last-child");
  await open(page, `moves=${FEAST.slice(0, -4).join()}`);
  await play(page, "b1");
  await expect(heard).toHaveText("Goat placed on b1. Goats under threat: b1. Tigers’ turn: move a tiger.");
  await expect(point(page, "b1")).toHaveAccessibleName("b1, goat, can be captured");
  await click(page, "c3");
  await expect(heard).toHaveText("No tiger can reach c3.");
  await click(page, "c1");
  await expect(heard).toHaveText("c1 selected. It can go to b2, c2, d2, a1, d1.");
  await play(page, "a1");
  await expect(heard).toContainText("Tiger jumps from c1 to a1 and captures the goat on b1: 4 of 5.");
  await play(page, FEAST.slice(-2));
  await expect(heard).toContainText("5 of 5. Tigers win. Five goats are captured.");
});

test("a screen reader's click, which has no pointer, plays too", async ({ page }) => {
  await open(page, "moves=c3");
  for (const name of ["a1", "b2"]) await point(page, name).evaluate((point: HTMLElement) => point.click());
  await expect(point(page, "b2")).toHaveAccessibleName(/^b2, tiger/);
});

test("dialogs take the focus and give it back, one over another too", async ({ page }) => {
  await open(page, "moves=c3");
  await button(page, "Settings").press("Enter");
  await expect(dialog(page).locator(":focus")).toHaveCount(1);
  await button(page, "Erase").press("Enter");
  await expect(dialog(page, "Erase all saved data?").locator(":focus")).toHaveCount(1);
  await page.keyboard.press("Escape");
  await expect(button(page, "Erase")).toBeFocused();
  await button(page, "Close").press("Enter");
  await expect(button(page, "Settings")).toBeFocused();
});

test("when the focused control goes away, the focus is neither lost nor left on another button", async ({ page }) => {
  const cursor = page.locator("[data-point]:focus");
  await open(page, "moves=c3,a1-b2,d5");
  await button(page, "d5").press("u");
  await expect(cursor).toHaveCount(1);

  await button(page, "Resign").press("Enter");
  await button(dialog(page), "Resign").press("Enter");
  await expect(cursor).toHaveCount(1);

  await button(page, "Back").press("Enter");
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
  await playButton(page).press("Enter");
  await expect(cursor).toHaveCount(1);

  await open(page, "moves=nonsense");
  await button(notice(page), "Dismiss").press("Enter");
  await expect(cursor).toHaveCount(1);
});

test("Down and Page Down scroll How to play as soon as it opens", async ({ page }) => {
  await page.goto("./");
  for (const key of ["ArrowDown", "PageDown"]) {
    await openFromMore(page, "How to play");
    await page.keyboard.press(key);
    await expect.poll(() => page.locator("dialog .body").evaluate((body) => body.scrollTop)).toBeGreaterThan(0);
    await page.keyboard.press("Escape");
  }
});
