// Importing records. The notations themselves are tested with the reader, in crates/records.

import type { Page } from "@playwright/test";
import { board, button, dialog, expectFen, open } from "./support/game";
import { graph, importText, pasteField } from "./support/learning";
import { expect, test } from "./support/test";

const END = "T2GT/3T1/5/5/4T g 18 1";

async function importFile(page: Page, buffer: Buffer): Promise<void> {
  if (!(await dialog(page).isVisible())) await button(page, "Import a game").click();
  await page.getByLabel("Choose a file").setInputFiles({ name: "games.pgn", mimeType: "text/plain", buffer });
}

for (const [notation, text] of Object.entries({
  "a record typed on a phone": "Our game\n\n1. C3 a1–b2 {bold}\nd5 b2×d4",
  "PyPI's record": "1.G33 B5142 2. G14 Bx4224",
  "PyPI's position": "B2GB/3B1/5/5/4B G 2",
  "an OBX position": "TXXGT/XXXTX/XXXXX/XXXXX/XXXXT g @18 c1",
  "a link": "Your move! https://example.org/#moves=c3,a1-b2,d5,b2xd4",
})) {
  test(`pasting opens ${notation}`, async ({ page }) => {
    await page.goto("./");
    await importText(page, text);
    await expectFen(page, END);
    await expect(dialog(page)).toBeHidden();
  });
}

test("a UTF-16 file of a finished game opens in the review", async ({ page }) => {
  await page.goto("./");
  await importFile(page, Buffer.from("\uFEFF1. c3 a1-b2\r\n2. d5 b2xd4 0-1\r\n", "utf16le"));
  await expectFen(page, END);
  await expect(graph(page)).toBeVisible();
});

test("a UTF-8 file needs no download, and any other fetches the decoder", async ({ page, site }) => {
  const record = "1. c3 a1–b2 2. d5 b2×d4";
  const decoders = () => site.sent.filter(({ file }) => file.startsWith("decoder"));
  await page.goto("./");
  await importFile(page, Buffer.from(`\uFEFF${record}`));
  await expectFen(page, END);
  expect(decoders()).toEqual([]);

  // Windows-1252, and UTF-16 that has no byte-order mark and is long enough to make the decoder's memory grow.
  const padded = `1. c3 a1-b2 {${"long ".repeat(90_000)}} 2. d5 b2xd4`;
  for (const file of [Buffer.from(record.replace("–", "\x96"), "latin1"), Buffer.from(padded, "utf16le")]) {
    await page.evaluate(() => localStorage.clear());
    await button(page, "Back").click();
    await page.reload();
    await importFile(page, file);
    await expectFen(page, END);
  }
  expect(decoders()).not.toEqual([]);
});

for (const [name, fault] of Object.entries({ missing: () => null, damaged: (file: Buffer) => file.subarray(1) })) {
  test(`a ${name} decoder is reported, and the file opens once it can be had`, async ({ page, site }) => {
    const file = Buffer.from("1. c3 a1-b2 2. d5 b2xd4", "utf16le");
    site.spoil(/^decoder/, fault);
    await page.goto("./");
    await importFile(page, file);
    await expect(dialog(page).locator(".problem")).toBeVisible();
    site.repair();
    await importFile(page, file);
    await expectFen(page, END);
  });
}

test("several games are all offered, a faulty one with its fault, and titles only as text", async ({ page }) => {
  const title = "<b id=bold>Sita</b> & Ram";
  await page.goto("./");
  await importFile(page, Buffer.from(`${"1. a3 *\n".repeat(24)}1. c3 c4 *\n${title}\n1. c3 a1-b2 2. d5 b2xd4`));
  await expect(dialog(page).getByRole("heading", { name: "Games found: 26" })).toBeInViewport();
  await button(page, "Show more").click();
  await expect(dialog(page).getByRole("listitem")).toHaveCount(26);
  await expect(dialog(page).getByRole("listitem").nth(24)).toContainText(/Game 25.*move 1\.\.\. c4 is illegal/);
  await expect(page.locator("#bold")).toHaveCount(0);
  await dialog(page).getByRole("button", { name: title }).click();
  await expectFen(page, END);
});

test("bad input is named, the text is kept for mending, and the current game is untouched", async ({ page }) => {
  const problem = dialog(page).locator(".problem");
  await open(page, "moves=a3");
  await button(page, "Back").click();
  for (const [text, cause] of [
    ["", "Paste something first"],
    ["hello there", "no game"],
    ["T3T/5/5/5/T4 g 20 0", "4 tigers"],
    ["1. c3 a1-b2 2. c3-c4", "move 2. c3-c4 is illegal: goats cannot move until all 20 are placed"],
    [`c3 {${"long ".repeat(200_000)}}`, "over 1 MB"],
  ]) {
    await importText(page, text);
    await expect(problem).toContainText(cause);
    await expect(dialog(page).locator(".announcer")).toContainText(cause);
    await expect(button(dialog(page), "Import")).toBeFocused();
    expect(await pasteField(page).inputValue()).toBe(text);
  }
  await importText(page, "");
  await importFile(page, Buffer.alloc(1_000_001, " "));
  await expect(problem).toContainText("over 1 MB");

  await importText(page, "1. c3");
  await expect(dialog(page)).toContainText(/unfinished|in progress/i);
  await page.keyboard.press("Escape");
  await button(page, /Continue/).click();
  await expect(board(page)).toHaveAttribute("data-fen", "T3T/5/G4/5/T3T t 19 0");
});
