// The position editor.

import type { Page } from "@playwright/test";
import { button, centre, click, dialog, drag, expectFen, finger, status, tap, type } from "./support/game";
import { openFromMore } from "./support/home";
import { choose, heard, importText, tool } from "./support/learning";
import { expect, expectAccessible, test } from "./support/test";

test.use({ hasTouch: true });

const field = (page: Page) => page.getByRole("textbox", { name: /FEN/ });
const pick = (page: Page, name: string) => page.getByRole("radio", { name, exact: true }).check();

test("a position is set up by key, touch and mouse, and then analysed", async ({ page }) => {
  await page.goto("./");
  await openFromMore(page, "Analysis");
  await tool(page, "Set up").press("Enter");
  await type(page, "c3");
  await expect(heard(page)).toContainText("c3, goat.");
  await tap(page, "d4");
  await drag(page, "a1-b2");
  await expectFen(page, "T3T/3G1/2G2/1T3/4T g 18 0");

  const touch = await finger(page);
  await touch.press("d4");
  await touch.slide("a3");
  await touch.lift();
  const { x, y } = await centre(page, "e1");
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 150, y, { steps: 3 });
  await page.mouse.up();
  await expect(status(page)).toContainText("there must be 4 tigers, not 3");
  await expect(tool(page, "Analyse")).toBeDisabled();
  await expectAccessible(page);

  await pick(page, "tiger");
  await click(page, "d1");
  await pick(page, "Tigers");
  await pick(page, "2");
  await pick(page, "3");
  await page.keyboard.press("u");
  await expect(field(page)).toHaveValue("T3T/5/G1G2/1T3/3T1 t 16 2");
  await tool(page, "Analyse").click();
  await expect(page.locator("[data-move=b2xd4]")).toBeVisible();
});

test("a typed diagram opens the editor, which takes a pasted FEN and plays on from it", async ({ page }) => {
  await page.goto("./");
  await importText(page, "T . . . T\n. . . . .\n. . G . .\n. . . . .\nT . . . T");
  await expect(field(page)).toHaveValue("T3T/5/2G2/5/T3T g 19 0");
  await field(page).fill("T3T/5/T3T g 20 0");
  await expect(page.locator(".problem")).toContainText("the board has 5 rows, not 3");
  await field(page).fill("T3T/5/2G2/1T3/4T t 15 4");
  await tool(page, "Play on").click();
  await choose(page, "This screen");
  await button(dialog(page), "Play on").click();
  await expect(status(page)).toContainText("Tigers’ turn");
  await expectFen(page, "T3T/5/2G2/1T3/4T t 15 4");
});
