// Importing records. The notations themselves are tested with the reader, in crates/records.

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { board, button, dialog, expectFen, open, status } from "./support/game";
import { openFromMore } from "./support/home";
import { graph, importText, pasteField } from "./support/learning";
import { expect, test } from "./support/test";

interface Message {
  text: string;
  final: string | null;
}

const END = "T2GT/3T1/5/5/4T g 18 1";

async function importFile(page: Page, buffer: Buffer): Promise<void> {
  if (!(await dialog(page).isVisible())) await openFromMore(page, "Import a game");
  await page.getByLabel("Choose a file").setInputFiles({ name: "games.pgn", mimeType: "text/plain", buffer });
}

// The reader's own tests have every notation. These show that the page gives what the reader does.
const MESSAGES = JSON.parse(readFileSync("tests/data/messages.json", "utf8")) as Message[];

test("each message as it arrives gives its position, or is refused", async ({ page }) => {
  await page.goto("./");
  for (const { text, final } of MESSAGES) {
    await importText(page, text);
    if (final === null) {
      await expect(dialog(page).locator(".problem"), text).toBeVisible();
      await page.keyboard.press("Escape");
    } else {
      await expectFen(page, final);
      await button(page, "Back").click();
    }
  }
});

test("a UTF-16 file of a finished game opens in the review", async ({ page }) => {
  await page.goto("./");
  await importFile(page, Buffer.from("\uFEFF1. c3 a1-b2\r\n2. d5 b2xd4 0-1\r\n", "utf16le"));
  await expectFen(page, END);
  await expect(graph(page)).toBeVisible();
  await expect(status(page)).toContainText("Tigers win. The goats resigned.");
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

  await page.goBack();
  await openFromMore(page, "Import a game");
  await expect(dialog(page).getByRole("listitem")).toHaveCount(26);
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
  await importFile(page, Buffer.alloc(1_000_001, "long "));
  await expect(problem).toContainText("over 1 MB");

  await importFile(page, Buffer.alloc(10_000_001, " "));
  await expect(problem).toContainText("over 10 MB");

  await page.keyboard.press("Escape");
  await button(page, /Continue/).click();
  await expect(board(page)).toHaveAttribute("data-fen", "T3T/5/G4/5/T3T t 19 0");
});

test("cancelling the choice of a file leaves the dialog open", async ({ page }) => {
  await page.goto("./#open=import");
  await page.getByLabel("Choose a file").dispatchEvent("cancel", { bubbles: true });
  await dialog(page).getByRole("textbox").fill("1. c3");
  await button(dialog(page), "Import").click();
  await expectFen(page, / t 19 0$/);
});
