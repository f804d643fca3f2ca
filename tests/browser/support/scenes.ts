// The screens of a first visit. Controls are found by their classes and icons, which no language changes.

import type { Page } from "@playwright/test";
import { board, click, dialog, open, play, result, seedStorage, storedGames } from "./game";
import { PUZZLES } from "./learning";
import { FEAST, NEARLY_WON } from "./rules";
import { expect } from "./test";

/** `mainActions` selects what must be in view without scrolling. */
type Look = (scene: string, mainActions: string) => Promise<void>;

export async function showScenes(page: Page, language: string, look: Look): Promise<void> {
  const press = (icon: string) => page.locator(`button:has(use[href="#icon-${icon}"]):visible`).first().click();
  await seedStorage(page, { "game.computer": NEARLY_WON });
  await page.goto(`./#lang=${language}`);
  await expect(storedGames(page)).toHaveCount(1);
  await look("returning", ".start .primary, .continue .tile");

  await storedGames(page).click();
  await look("game", ".tools button");
  await play(page, "b1");
  await expect(page.locator(".step-up")).toBeVisible();
  await look("win", ".tools button, .result");
  await page.locator(".tools .primary").click();
  await expect(page.locator(".remark")).toBeVisible();
  await look("greeting", ".tools button");
  await click(page, "c1");
  await expect(board(page)).toHaveAttribute("data-fen", / g 19 0$/);
  await press("resign");
  await dialog(page).locator(".button").last().click();
  await expect(result(page)).toBeVisible();
  await look("loss", ".tools button, .result");

  await press("back");
  await press("clock");
  await look("sheet", "dialog .primary");
  await page.keyboard.press("Escape");
  await page.locator(".climb").click();
  await look("trail", ".bar button");

  await page.goto("./#open=course");
  await expect(page.locator(".path .beads").nth(1)).toBeVisible();
  await look("course", ".practice .tile");

  const short = PUZZLES.filter(({ line }) => line.length === 1)[0];
  await open(page, `puzzle=${short.fen}`);
  await page.locator(".puzzles .task").waitFor();
  await play(page, short.line);
  await expect(result(page)).toBeVisible();
  await look("solved", ".tools button, .result");

  await open(page, `moves=${FEAST.slice(0, -1).join()}`);
  await page.locator(".panel .row button").nth(2).click();
  for (const field of await dialog(page).getByRole("textbox").all()) await field.fill("W".repeat(40));
  await page.keyboard.press("Escape");
  await play(page, FEAST.slice(-1));
  await expect(result(page)).toBeVisible();
  await look("long names", ".tools button, .result");
}
