// The club's page on one device. crates/club-app tests what it does, and these that the wiring holds.

import { readFileSync } from "node:fs";
import { begin, enterRound, games, NAMES, press, standings } from "./support/club";
import { button, dialog } from "./support/game";
import { expectApart, expectTidy, LOOKS } from "./support/layout";
import { keptFiles, keptForOffline } from "./support/releases";
import { expect, expectAccessible, test } from "./support/test";

test.use({ reducedMotion: "reduce" });

test("thirteen names play five rounds, through a reload and a second tab, to a podium and a spreadsheet", async ({
  page,
  context,
  site,
}) => {
  await page.goto("./");
  await button(page, "More").click();
  expect(site.sent.filter(({ file }) => /^(club|embed)/.test(file))).toEqual([]);
  await page.getByRole("link", { name: "For a club or a class" }).click();
  await begin(
    page,
    NAMES.map((name, index) => `${index + 1}. ${name}`),
  );
  await expect(standings(page)).toHaveCount(13);
  await expect(standings(page).filter({ hasText: "<b>Nabin</b>" })).toHaveCount(1);

  const wall = await context.newPage();
  await wall.goto("./club.html#view=projector");
  for (let round = 1; round <= 5; round++) {
    await expect(wall.getByRole("heading", { level: 1 })).toHaveText(`Round ${round} of 5`);
    await expect(games(page)).toHaveCount(12);
    await enterRound(page);
    if (round === 2) await page.reload();
    if (round < 5) await page.locator("[data-pair]").click();
  }
  await expect(page.locator("[data-pair]")).toHaveCount(0);
  const winner = await standings(page).first().getByRole("rowheader").innerText();
  await expect(wall.locator(".podium .place-1")).toContainText(winner);

  await button(page, "More").click();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Standings (CSV)").click()]);
  const rows = readFileSync(await download.path(), "utf8").split("\r\n");
  expect([download.suggestedFilename(), rows.length]).toEqual(["bagh-chal-standings.csv", 15]);
  expect(rows[1]).toContain(winner);
});

test("a question, a correction and a latecomer all work from the keyboard", async ({ page }) => {
  await page.goto("./club.html");
  await page.locator("[data-roster]").fill("Ram\nSita\nRam");
  await page.locator("[data-pair]").press("Enter");
  await expect(dialog(page)).toContainText("“Ram” is on the list 2 times");
  await button(page, "Different players, with these names").press("Enter");

  for (const result of ["1-0", "0-1"]) await games(page).first().locator(`[data-enter="${result}"]`).press("Space");
  await expect(games(page).locator("[aria-pressed=true]")).toHaveAttribute("data-enter", "0-1");
  const tigers = (await games(page).first().getAttribute("data-tigers")) ?? "";
  await expect(standings(page).first().getByRole("rowheader")).toHaveText(tigers);

  await button(page, "Players").press("Enter");
  const field = dialog(page).getByRole("textbox");
  await field.fill("sita");
  await field.press("Enter");
  await expect(dialog(page).getByRole("alert")).toContainText("already called “sita”");
  await field.fill("Gita");
  await field.press("Enter");
  await expect(field).toHaveValue("");
  await page.goBack();
  await expect(dialog(page)).toHaveCount(0);
  await expect(standings(page)).toHaveCount(4);
});

for (const [language, width, height] of [
  ["en", 320, 568],
  ["ne", 1366, 768],
] as const) {
  test(`the club's screens are tidy and accessible in ${language} at ${width}×${height}`, async ({ page }) => {
    const check = async () => {
      await expectTidy(page);
      await expectApart(page);
      await expectAccessible(page);
    };
    await page.setViewportSize({ width, height });
    await page.goto(`./club.html#lang=${language}`);
    await page.locator("[data-roster]").fill("Name\nRam\nSita");
    await check();
    await begin(page, ["W".repeat(40), "चमेली तामाङ"]);
    await enterRound(page);
    await check();
    for (const icon of ["friend", "more", "screen", "print"]) {
      await press(page, icon);
      await check();
      await page.goBack();
    }
  });
}

test("the desk can be read in every theme", async ({ page }) => {
  await page.goto("./club.html");
  await begin(page, ["Ram", "Sita"]);
  await enterRound(page);
  for (const [theme, forcedColors] of LOOKS) {
    await page.emulateMedia({ forcedColors });
    await page.evaluate((theme) => document.documentElement.setAttribute("data-theme", theme), theme);
    await expectAccessible(page);
  }
});

test("the projector shows a class of 32 on two pages, in type of at least 24 pixels", async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await page.goto("./club.html");
  await begin(
    page,
    Array.from({ length: 32 }, (_, index) => `${NAMES[index % 12]} ${String.fromCharCode(65 + index)}`),
  );
  await press(page, "screen");
  await press(page, "pause");
  await expect(page.locator(".pairs li")).toHaveCount(16);
  const first = await standings(page).allInnerTexts();
  await press(page, "next");
  await expect(standings(page).first()).not.toHaveText(first[0], { useInnerText: true });
  expect(new Set([...first, ...(await standings(page).allInnerTexts())]).size).toBe(32);
  await expect(page.locator(".pairs li").last()).toBeInViewport({ ratio: 0.99 });
  const sizes = await page
    .locator(".lines bdi")
    .evaluateAll((names) => names.map((name) => parseFloat(getComputedStyle(name).fontSize)));
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(24);
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("after one visit, a tournament and a worksheet work with no network", async ({ page, site }) => {
    site.caching = "no-store";
    await page.goto("./club.html");
    await keptForOffline(page);
    await expect
      .poll(async () => (await keptFiles(page)).join(" "))
      .toMatch(/(?=.*club\.html)(?=.*puzzles-)(?=.*art-)(?=.*course-en)/);
    site.down = true;
    await page.reload();
    await press(page, "print");
    await expect(page.locator(".problems li")).toHaveCount(6);
    await page.goBack();
    await begin(page, NAMES);
  });
});
