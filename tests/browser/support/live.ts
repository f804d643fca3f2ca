import type { Browser, Page } from "@playwright/test";
import { board, click, expectFen, fen } from "./game";
import { inviteFriend } from "./home";
import { positionsAfter } from "./learning";
import { test as base } from "./relay";
import { expect, prepare } from "./test";

export const invitation = async (page: Page): Promise<string> =>
  (await page.locator("[data-invitation]").getAttribute("data-invitation")) ?? "";

export async function invite(host: Page): Promise<string> {
  await host.goto("./");
  await inviteFriend(host);
  return invitation(host);
}

export async function join(guest: Page, link: string, host: Page): Promise<void> {
  await guest.goto(link);
  for (const page of [guest, host]) await expect(board(page)).toBeVisible();
}

/** Makes the moves in turn, the first on the first page, and waits for each to reach the other board. */
export async function playLive([mover, other]: Page[], moves: string[]): Promise<void> {
  for (const move of moves) {
    const [after] = positionsAfter(await fen(mover), [move]);
    await click(mover, move);
    for (const page of [mover, other]) await expectFen(page, after);
    [mover, other] = [other, mover];
  }
}

export const test = base.extend<{
  /** Opens a page in another browser, which shares nothing with the first. */
  newPlayer: (options?: Parameters<Browser["newContext"]>[0]) => Promise<Page>;
}>({
  newPlayer: async ({ browser, site, mishaps, realTapTimes }, use) => {
    const pages: Page[] = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      await prepare(context, site, mishaps, realTapTimes);
      return pages[pages.push(await context.newPage()) - 1];
    });
    for (const page of pages) await page.context().close();
  },
});
