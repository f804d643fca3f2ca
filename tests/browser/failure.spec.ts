// What the page does when its own program fails.

import type { Locator, Page } from "@playwright/test";
import { button, centre, click, dialog, expectFen, open, play } from "./support/game";
import { LOOKS } from "./support/layout";
import { expect, expectAccessible, test } from "./support/test";

const AFTER_ONE_MOVE = "T3T/5/2G2/5/T3T t 19 0";

const failure = (page: Page): Locator => page.getByRole("alertdialog", { name: "The game has stopped खेल रोकियो" });
const stored = (page: Page): Promise<string> => page.evaluate(() => JSON.stringify(localStorage));

/** Has a function of the browser's throw the next time that the program calls it. */
async function throwOnce(page: Page, name: string, thrown = `new Error("Broken")`): Promise<void> {
  await page.evaluate(`{
    const original = ${name};
    ${name} = function (...values) {
      if (!new Error().stack.includes("wasm")) return original.apply(this, values);
      ${name} = original;
      throw ${thrown};
    };
  }`);
}

/** Does not wait for the point to be free of what covers it. */
async function clickAt(page: Page, name: string): Promise<void> {
  const { x, y } = await centre(page, name);
  await page.mouse.click(x, y);
}

for (const [when, name] of [
  ["a tap is handled", "Date.now"],
  ["the board is drawn", "Element.prototype.setAttribute"],
]) {
  test(`an exception while ${when} stops the game, until a reload`, async ({ page, mishaps }) => {
    await open(page, "moves=c3");
    await throwOnce(page, name);
    await clickAt(page, "a1");
    await expect(failure(page)).toHaveAccessibleDescription(/Reload to go on.*फेरि लोड/);
    const before = await stored(page);

    // Even taps that get past the dialog reach nothing.
    const alert = await failure(page).elementHandle();
    await alert?.evaluate((alert) => alert.remove());
    await click(page, "a1-a2");
    await click(page, "d3");
    await page.keyboard.press("u");
    expect(await stored(page)).toBe(before);
    await alert?.evaluate((alert) => document.body.append(alert));

    await button(failure(page), /^Reload/).dispatchEvent("click");
    await expect(failure(page)).toHaveCount(0);
    await expectFen(page, AFTER_ONE_MOVE);
    await play(page, "a1-a2");
    expect(mishaps.splice(0)).toHaveLength(1);
  });
}

test("it is said over an open dialog, in every theme, and Esc does not hide it", async ({ page, mishaps }) => {
  await open(page, "moves=c3");
  await button(page, "Settings").click();
  await throwOnce(page, "Date.prototype.getTimezoneOffset", `"not even an Error"`);
  await dialog(page).getByRole("switch").first().dispatchEvent("change", { bubbles: true });
  await expect(button(failure(page), /^Reload/)).toBeFocused();
  for (const [theme, forcedColors] of LOOKS) {
    await page.emulateMedia({ forcedColors, reducedMotion: "reduce" });
    await page.locator("html").evaluate((root, name) => root.setAttribute("data-theme", name), theme);
    await expectAccessible(page);
    await page.keyboard.press("Escape");
    await expect(button(failure(page), /^Reload/)).toBeFocused();
  }
  await page.keyboard.press("Enter");
  await expect(failure(page)).toHaveCount(0);
  await expectFen(page, AFTER_ONE_MOVE);
  expect(mishaps.splice(0)).toHaveLength(1);
});

test("a panic is said too, and its message is in the console", async ({ page, mishaps }) => {
  const logged: string[] = [];
  page.on("console", (message) => logged.push(message.text()));
  await page.addInitScript("crypto.getRandomValues = () => { throw new Error('No chance') }");
  await page.goto("./");
  await expect(failure(page)).toBeVisible();
  expect(logged).toContainEqual(expect.stringMatching(/panicked at.*getRandomValues/s));
  expect(mishaps.splice(0)).toEqual(["Uncaught: unreachable"]);
});

test("errors that are not the program's leave the game running", async ({ page, mishaps }) => {
  await open(page, "moves=c3");
  await page.evaluate(`{
    // This one is thrown while the program, which moves the focus into a dialog, is on the stack.
    addEventListener("focusin", ({ target }) => { if (target.matches(".body")) throw new Error("An extension") });
    void Promise.reject(new Error("Not allowed to play"));
    void fetch("missing", { integrity: "sha256-" + btoa("x".repeat(32)) });
  }`);
  await button(page, "Settings").click();
  await expect.poll(() => new Set(mishaps).size).toBe(3);
  await page.keyboard.press("Escape");
  await play(page, "a1-a2");
  await expect(failure(page)).toHaveCount(0);
  mishaps.length = 0;
});
