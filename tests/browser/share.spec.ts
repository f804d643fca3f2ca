// Sharing a game as a link or a record.

import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { button, dialog, expectFen, notice, open, play, result, START, status } from "./support/game";
import { openReview, positionsAfter } from "./support/learning";
import { FEAST } from "./support/rules";
import { expect, test } from "./support/test";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

async function copy(page: Page, what: string): Promise<string> {
  await page.bringToFront();
  await button(page, /^Share/).click();
  await dialog(page)
    .getByRole("button", { name: new RegExp(`^Copy.*${what}`) })
    .click();
  await expect(notice(page)).toContainText("is copied");
  await button(dialog(page), "Close").click();
  await expect(notice(page)).toBeHidden();
  return page.evaluate(() => navigator.clipboard.readText());
}

test("the game and the position shown are copied as links", async ({ page, site }) => {
  await open(page, "moves=c3,a1-b2&tigers=hard&repetition=forbid");
  expect(await copy(page, "this game")).toBe(`${site.url}#moves=c3,a1-b2&tigers=hard&repetition=forbid`);
  await page.locator(".moves button").first().click();
  expect(await copy(page, "this position")).toBe(`${site.url}#fen=T3T/5/2G2/5/T3T_t_19_0&repetition=forbid`);
});

test("a reviewed game is shared, and not the one in play", async ({ page, site }) => {
  await openReview(page, "1. G33 B5142");
  expect(await copy(page, "this game")).toBe(`${site.url}#moves=c3,a1-b2`);
  await button(page, "Previous move").click();
  expect(await copy(page, "this position")).toBe(`${site.url}#fen=T3T/5/2G2/5/T3T_t_19_0&view=analysis`);
});

test("the record is copied and downloaded", async ({ page }) => {
  await page.clock.setFixedTime("2027-03-01T12:00");
  await open(page, "moves=c3,a1-b2&tigers=easy");
  const record =
    '[Tigers "Babbler (Easy)"]\n[Date "2027.03.01"]\n[TigersPlayer "easy"]\n[Result "*"]\n\n1. c3 a1-b2 *\n';
  expect(await copy(page, "record")).toBe(record);
  await button(page, "Share").click();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, /^Download.*record/).click()]);
  expect(download.suggestedFilename()).toBe("bagh-chal.pgn");
  expect(await readFile(await download.path(), "utf8")).toBe(record);
});

test("a link goes to the share sheet where there is one, and closing the sheet is no fault", async ({ page, site }) => {
  const shared: unknown[] = [];
  await page.exposeFunction("noteShared", (data: unknown) => shared.push(data));
  await page.addInitScript(
    "navigator.share = (data) => noteShared(data).then(() => Promise.reject(new DOMException('', 'AbortError')))",
  );
  await open(page, "moves=c3");
  await button(page, "Share").click();
  await button(page, /^Send.*this game/).click();
  await expect.poll(() => shared).toEqual([{ url: `${site.url}#moves=c3` }]);
  await expect(notice(page)).toBeHidden();
});

test("a share sheet that fails is reported", async ({ page }) => {
  await page.addInitScript("navigator.share = () => Promise.reject(new DOMException('', 'NotAllowedError'))");
  await open(page, "moves=c3");
  await button(page, "Share").click();
  await button(page, /^Send.*this game/).click();
  await expect(notice(page)).toContainText("could not be sent");
});

test("a review in which a variation was tried still shares the game with its result", async ({ page }) => {
  await openReview(page, "1. c3 a1-b2 0-1");
  await play(page, "d4");
  expect(await copy(page, "Game record")).toContain("1. c3 a1-b2 0-1");
  expect(await copy(page, "with variations")).toContain("2. d4");
});

test("without a clipboard the link is copied the older way, or else left selected", async ({ page, site }) => {
  await open(page, "moves=c3");
  await page.evaluate(() => Object.assign(navigator.clipboard, { writeText: undefined }));
  expect(await copy(page, "this game")).toBe(`${site.url}#moves=c3`);

  await page.evaluate(() => Object.assign(document, { execCommand: () => false }));
  await button(page, "Share").click();
  await button(page, /^Copy.*this game/).click();
  await expect(notice(page)).toContainText("you can copy it yourself");
  expect(await page.evaluate(() => getSelection()?.toString())).toBe(`${site.url}#moves=c3`);
});

test("two friends play a whole game by links, each on their own side and prompted to send", async ({
  page,
  browser,
}) => {
  const abroad = await browser.newContext();
  const friends = [page, await abroad.newPage()];
  await open(page, "goats=human");
  for (const [index, move] of FEAST.entries()) {
    const [mover, other] = [friends[index % 2], friends[(index + 1) % 2]];
    if (index > 0) await expect(status(mover)).toContainText(`You are the ${index % 2 ? "tigers" : "goats"}`);
    await play(mover, move);
    if (index > 0) await expect(status(mover)).toContainText(/Send (your move|the link)/);
    await button(mover, index > 0 ? "Send move" : "Share").click();
    if (index === 0) await button(mover, "Play by link").click();
    const field = mover.getByRole("textbox", { name: "Link to this game" });
    await expect(field).toHaveValue(/you=/);
    await other.goto(await field.inputValue());
    await mover.keyboard.press("Escape");
    await expectFen(other, positionsAfter(START, FEAST)[index]);
    await expect(dialog(other)).toBeHidden();
  }
  await expect(result(friends[0])).toContainText("Defeat");
  await expect(result(friends[1])).toContainText("Victory");

  await button(page, "Send move").click();
  const forAnyone = await page.getByRole("textbox", { name: "Link for anyone else" }).inputValue();
  await friends[1].evaluate(() => localStorage.clear());
  await friends[1].goto("about:blank");
  await friends[1].goto(forAnyone);
  await expect(result(friends[1])).toContainText("Tigers win");
  await abroad.close();
});
