// The ways from the home screen to everything else.

import type { Locator, Page } from "@playwright/test";
import { button, dialog } from "./game";

/** The large button, which names the opponent. */
export const playButton = (page: Page): Locator => page.locator(".start").getByRole("button", { name: /^Play / });

/** Starts a game for two at this screen. */
export async function playFriend(page: Page): Promise<void> {
  await button(page, "A friend").click();
  await button(dialog(page), "Start").click();
}

export async function inviteFriend(page: Page): Promise<void> {
  await button(page, "A friend").click();
  await dialog(page).getByRole("radio", { name: "Live" }).check();
  await button(dialog(page), "Invite a friend").click();
}

/** Opens Your games, the analysis board, Import or the rules. */
export async function openFromMore(page: Page, name: string): Promise<void> {
  await button(page, "More").click();
  await button(dialog(page), name).click();
}

/** Opens the puzzles, the first lesson or a chapter. */
export async function openFromLearn(page: Page, name: string): Promise<void> {
  await button(page, /^Learn/).click();
  await button(page, new RegExp(`^${name}`)).click();
}
