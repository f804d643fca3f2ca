// What a newcomer meets: a home screen with little on it, links to screens, and cards that keep apart.

import { button, dialog, notice } from "./support/game";
import { playButton } from "./support/home";
import { expectApart, expectTidy } from "./support/layout";
import { showScenes } from "./support/scenes";
import { expect, test } from "./support/test";

const SIZES = [
  [320, 568],
  [360, 640],
  [640, 360],
  [844, 390],
  [768, 1024],
  [1280, 720],
  [1366, 650],
  [1920, 1080],
];

test.use({ reducedMotion: "reduce", viewport: { width: 360, height: 640 } });

for (const language of ["en", "ne"]) {
  test(`the empty home screen has at most 12 controls and 45 words, and does not scroll (${language})`, async ({
    page,
  }) => {
    await page.goto(`./#lang=${language}`);
    await expect(page.getByRole("radio")).toHaveCount(2);
    const words = (await page.locator("#app").innerText()).split(/\s+/).filter((word) => /\p{L}/u.test(word));
    expect(words.length, words.join(" ")).toBeLessThanOrEqual(45);
    expect(await page.locator("#app :is(button, input, select, a)").count()).toBeLessThanOrEqual(12);
    for (const [width, height] of SIZES) {
      await page.setViewportSize({ width, height });
      expect(await page.evaluate(() => document.documentElement.scrollHeight), `${width}×${height}`).toBe(height);
      await expectApart(page);
    }
  });

  test(`no two cards overlap, and no main action is cut off (${language})`, async ({ page }) => {
    await showScenes(page, language, async (scene, mainActions) => {
      for (const [width, height] of SIZES) {
        await test.step(`${scene} at ${width}×${height}`, async () => {
          await page.setViewportSize({ width, height });
          await page.evaluate(() => scrollTo(0, 0));
          await expectApart(page);
          await expectTidy(page);
          const cutOff = await page.locator(mainActions).evaluateAll((actions) =>
            actions.map((action) => {
              const { top, bottom } = action.getBoundingClientRect();
              return top < -0.5 || bottom > innerHeight + 0.5;
            }),
          );
          expect(cutOff).toContain(false);
          expect.soft(cutOff, "cut off").not.toContain(true);
        });
      }
    });
  });
}

test("a link opens a screen, and its language lasts for the visit alone", async ({ page, context }) => {
  await page.goto("./#open=games&lang=ne");
  await expect(dialog(page, "तपाईंका खेल")).toBeVisible();
  await page.reload();
  await expect(page).toHaveTitle("बाघचाल");
  await expect(page.locator("html")).toHaveAttribute("lang", "ne");

  const later = await context.newPage();
  await later.goto("./");
  await expect(playButton(later)).toBeVisible();
  await later.goto("./#open=import");
  await expect(button(dialog(later), "Import")).toBeVisible();
  await later.goto("./#open=shop");
  await expect(notice(later)).toContainText("it names no screen");
});
