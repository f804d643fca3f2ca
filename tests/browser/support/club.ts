import type { Locator, Page } from "@playwright/test";
import { expect } from "./test";

export const NAMES = [
  "Aarati Gurung",
  "Bikash",
  "चमेली तामाङ",
  "Dawa",
  "Elina",
  "गणेश",
  "Hari",
  "Indira",
  "Jeevan",
  "Kamala",
  "Laxman",
  "Maya",
  "<b>Nabin</b>",
];

export const games = (page: Page): Locator => page.locator("[data-goats]");
export const standings = (page: Page): Locator => page.locator("[data-standing]");

/** Presses the first button with this icon, which no language changes. */
export function press(page: Page, icon: string): Promise<void> {
  return page.locator(`button:has(use[href="#icon-${icon}"]):visible`).first().click();
}

export async function begin(page: Page, names: string[]): Promise<void> {
  await page.locator("[data-roster]").fill(names.join("\n"));
  await page.locator("[data-pair]").click();
  await expect(games(page).first()).toBeVisible();
}

/** The goats win every pairing's first game, and its second is drawn. */
export async function enterRound(page: Page): Promise<void> {
  for (const [index, game] of (await games(page).all()).entries()) {
    await game.locator(`[data-enter="${index % 2 ? "1/2-1/2" : "1-0"}"]`).dispatchEvent("click");
  }
}

/** How many sheets the page prints on. Backgrounds are left out, as they are by default. */
export async function printedSheets(page: Page, options: Parameters<Page["pdf"]>[0] = {}): Promise<number> {
  const file = (await page.pdf({ format: "A4", ...options })).toString("latin1");
  return file.match(/\/Type \/Page\b/g)?.length ?? 0;
}
