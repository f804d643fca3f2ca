import type { Locator, Page } from "@playwright/test";
import { expect } from "./test";

export const START = "T3T/5/5/5/T3T g 20 0";

/** One way of making a move such as `c3`, `a1-b2` or `a1xc3`. */
export type Hand = (page: Page, move: string) => Promise<void>;

export const board = (page: Page): Locator => page.locator("[data-fen]");
export const point = (page: Page, name: string): Locator => page.locator(`[data-point="${name}"]`);
export const button = (scope: Page | Locator, name: string | RegExp): Locator =>
  scope.getByRole("button", { name, exact: true });
export const dialog = (page: Page, name?: string): Locator => page.getByRole("dialog", { name });
export const status = (page: Page): Locator => page.locator(".status");
export const notice = (page: Page): Locator => page.locator(".notice");

export const result = (page: Page): Locator => page.locator(".result");
/** The controls that open stored games. */
export const storedGames = (page: Page): Locator => page.locator("[data-position]:visible");

/** One of the facts of the match. */
export const fact = (page: Page, name: string): Locator => page.locator(`dt:text-is("${name}") + dd`);

export async function fen(page: Page): Promise<string> {
  return (await board(page).getAttribute("data-fen")) ?? "";
}

export async function expectFen(page: Page, expected: string | RegExp): Promise<void> {
  await expect(board(page)).toHaveAttribute("data-fen", expected);
}

/** Opens a link, given without its `#`. Spaces in a position are written for it. */
export async function open(page: Page, link: string): Promise<void> {
  await page.goto(`./#${link.replaceAll(" ", "_")}`);
  await expect(board(page)).toBeVisible();
}

export const ends = (move: string): string[] => move.split(/[-x]/);

export async function centre(page: Page, name: string): Promise<{ x: number; y: number }> {
  const box = await point(page, name).boundingBox();
  if (!box) throw new Error(`${name} is not on the screen`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export const click: Hand = async (page, move) => {
  for (const name of ends(move)) await point(page, name).click();
};

export const tap: Hand = async (page, move) => {
  for (const name of ends(move)) await point(page, name).tap();
};

export const drag: Hand = async (page, move) => {
  const [from, to = from] = await Promise.all(ends(move).map((name) => centre(page, name)));
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up();
};

/** Steers the cursor with the arrow keys, and presses Enter. */
export const type: Hand = async (page, move) => {
  for (const name of ends(move)) {
    const cursor = (await page.locator("[data-point]:focus").getAttribute("data-point")) ?? "";
    for (const [axis, less, more] of [
      [0, "ArrowLeft", "ArrowRight"],
      [1, "ArrowDown", "ArrowUp"],
    ] as const) {
      const distance = name.charCodeAt(axis) - cursor.charCodeAt(axis);
      for (let step = 0; step < Math.abs(distance); step++) await page.keyboard.press(distance < 0 ? less : more);
    }
    await page.keyboard.press("Enter");
  }
};

/** Makes each move, and waits for the board to take it. */
export async function play(page: Page, moves: string | string[], hand: Hand = click): Promise<void> {
  for (const move of typeof moves === "string" ? moves.split(/[ ,]/) : moves) {
    const before = await fen(page);
    await hand(page, move);
    await expect(board(page), move).not.toHaveAttribute("data-fen", before);
  }
}

interface Finger {
  press(name: string): Promise<void>;
  slide(name: string): Promise<void>;
  lift(): Promise<void>;
  cancel(): Promise<void>;
}

/** A finger on the screen, which can do what `tap` cannot. */
export async function finger(page: Page): Promise<Finger> {
  const session = await page.context().newCDPSession(page);
  const send = async (type: "touchStart" | "touchMove" | "touchEnd" | "touchCancel", name?: string) =>
    void (await session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: name ? [await centre(page, name)] : [],
    }));
  return {
    press: (name: string) => send("touchStart", name),
    slide: (name: string) => send("touchMove", name),
    lift: () => send("touchEnd"),
    cancel: () => send("touchCancel"),
  };
}

/** Saves these entries as the first release did, before the first page of the test loads. */
export async function seedStorage(page: Page, entries: Record<string, string>): Promise<void> {
  await page.addInitScript((entries) => {
    if (localStorage.getItem("seeded")) return;
    localStorage.setItem("seeded", "yes");
    for (const [key, value] of Object.entries({ version: "1", ...entries }))
      localStorage.setItem(`baghchal.${key}`, value);
  }, entries);
}

export async function setHidden(page: Page, hidden: boolean): Promise<void> {
  await page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}
