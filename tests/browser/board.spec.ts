// How the board handles: taps, drags, keys, and the marks that it draws.

import type { Page } from "@playwright/test";
import {
  board,
  button,
  centre,
  click,
  dialog,
  drag,
  expectFen,
  fen,
  finger,
  open,
  play,
  point,
  START,
  status,
  type,
} from "./support/game";
import { expect, test } from "./support/test";

const TIGERS_TO_MOVE = "T3T/5/5/G4/T1T2 t 19 0";

/** The points that bear a mark. */
async function marked(page: Page, mark: string): Promise<string[]> {
  const names = await page.evaluate((mark) => {
    const points = document.querySelectorAll<HTMLElement>("[data-point]");
    const stars = document.querySelector<SVGPathElement>(".sparkles path");
    const has = (cell: Element, index: number) =>
      mark === "sparkle"
        ? stars?.isPointInFill({ x: 50 + 100 * (index % 5), y: 50 + 100 * Math.floor(index / 5) })
        : cell.classList.contains(mark);
    const marks = [...document.querySelectorAll(".marks > *")];
    return marks.flatMap((cell, index) => (has(cell, index) ? [points[index].dataset.point ?? ""] : []));
  }, mark);
  return names.sort();
}

async function expectMarked(page: Page, mark: string, points: string[]): Promise<void> {
  await expect.poll(() => marked(page, mark)).toEqual(points);
}

/** A piece is drawn on the point, to within so many pixels. */
async function expectPieceOn(page: Page, name: string, within = 1): Promise<void> {
  const { x, y } = await centre(page, name);
  const distances = () =>
    page
      .locator(".piece:not(.in-tray)")
      .evaluateAll(
        (pieces, [x, y]) =>
          pieces
            .map((piece) => piece.getBoundingClientRect())
            .map((box) => Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y)),
        [x, y],
      );
  await expect.poll(async () => Math.min(...(await distances()))).toBeLessThan(within);
}

/** A newcomer sees a cross in place of the star wherever a goat would be lost. */
const hideDanger = (page: Page) =>
  page.addInitScript(() => localStorage.setItem("baghchal2.setting.danger", '{"setting":{"danger":false}}'));

test("each point is a control, named by what stands there, and the board is one tab stop", async ({ page }) => {
  await open(page, "moves=c3");
  await expect(page.locator("button[data-point]")).toHaveCount(25);
  await expect(point(page, "c3")).toHaveAccessibleName(/^c3, goat/);
  await expect(point(page, "a1")).toHaveAccessibleName(/^a1, tiger/);
  await expect(point(page, "b2")).toHaveAccessibleName(/^b2, empty/);
  await expect(page.locator("[data-point]:not([tabindex='-1'])")).toHaveCount(1);
  const [a1, e5] = [await centre(page, "a1"), await centre(page, "e5")];
  expect(a1.x < e5.x && a1.y > e5.y).toBe(true);
});

test("while placing, empty points sparkle and goats stay put", async ({ page }) => {
  await hideDanger(page);
  await open(page, `fen=${START}`);
  expect(await marked(page, "sparkle")).toHaveLength(21);
  await play(page, "c1 a1-b2");
  await expect(page.locator(".card", { hasText: "Goats" })).toContainText("19 in hand");
  await expectMarked(page, "last", ["a1", "b2"]);
  await drag(page, "c1-d1");
  await expect(status(page)).toContainText("goats cannot move until all 20 are placed");
  await expectFen(page, "T3T/5/5/1T3/2G1T g 19 0");
});

test("threats, landing points and trapped tigers are marked", async ({ page }) => {
  await open(page, "fen=TGG1T/GG3/G1G2/5/TG2T t 13 0");
  await expectMarked(page, "trapped", ["a5"]);
  await expectMarked(page, "threatened", ["b1"]);
  await click(page, "a1");
  await expectMarked(page, "landing", ["c1"]);
  await expectMarked(page, "sparkle", ["a2", "b2"]);
  await play(page, "c1");
  await expect(page.locator(".card", { hasText: "Tigers" })).toContainText("1 / 5 captured");
  await expectMarked(page, "threatened", []);
});

test("a point that one piece reaches is enough, and otherwise the pieces that reach it are marked", async ({
  page,
}) => {
  await open(page, `fen=${TIGERS_TO_MOVE}`);
  await click(page, "b1");
  await expectMarked(page, "candidate", ["a1", "c1"]);
  await expectFen(page, TIGERS_TO_MOVE);
  await click(page, "a3");
  await expectFen(page, "T3T/5/T4/5/2T2 g 19 1");
});

test("a tap on a point and then on one of the pieces that reach it makes the move", async ({ page }) => {
  await open(page, `fen=${TIGERS_TO_MOVE}`);
  await click(page, "b1-c1");
  await expectFen(page, "T3T/5/5/G4/TT3 g 19 0");
});

test("with a piece selected, a tap elsewhere only changes or drops the selection", async ({ page }) => {
  await open(page, `fen=${TIGERS_TO_MOVE}`);
  await click(page, "a1-c1");
  await expectMarked(page, "selected", ["c1"]);
  await click(page, "e4");
  await expectMarked(page, "selected", []);
  await expectFen(page, TIGERS_TO_MOVE);
});

test.describe("after a piece that cannot move, no other piece takes the next tap", () => {
  const TRAPPED = "TGG2/GG3/G1G1T/5/T3T t 14 0";
  const STEP_REFUSED = "a step goes along a line to the next point";

  for (const [where, link] of Object.entries({ "in a game": "", "on the analysis board": "&view=analysis" })) {
    test(`a trapped tiger, ${where}`, async ({ page, site }) => {
      site.spoil(/\.bin$/, () => null);
      await open(page, `fen=${TRAPPED}${link}`);
      await point(page, "c3").focus();
      for (const hand of [click, type]) {
        await hand(page, "a5");
        await expect(status(page)).not.toContainText(STEP_REFUSED);
        await hand(page, "e4");
        await expect(status(page)).toContainText(STEP_REFUSED);
      }
      await drag(page, "a5-b5");
      await click(page, "e4");
      await expectFen(page, TRAPPED);
      await click(page, "e3-e4");
      await expectFen(page, "TGG2/GG2T/G1G2/5/T3T g 14 0");
    });
  }

  test("a piece that only the repetition rule holds back, though another move awaits its second tap", async ({
    page,
  }) => {
    await page.addInitScript(() => localStorage.setItem("baghchal2.setting.confirm", '{"setting":{"confirm":true}}'));
    const moves = "d4-c4,a4-a3,c4-d4,a3-a4,d4-c4,a4-a3,c4-d4";
    await open(page, `fen=TGGGG/GG1TG/1GGTG/GGGGT/GGGGG t 0 1&repetition=forbid&moves=${moves}`);
    const before = await fen(page);
    await click(page, "a4");
    await expect(status(page)).toContainText("Tap a4 again");
    await click(page, "a3-a4");
    await expect(status(page)).toContainText("this would repeat the position a third time");
    await expectFen(page, before);
  });
});

test("a key that is held presses a button or a point once", async ({ page }) => {
  const hold = async (key: string) => {
    for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down(key);
    await page.keyboard.up(key);
  };
  await open(page, "moves=c1,a1-b2,d1,e5-d4");
  await button(page, "Undo").focus();
  await hold("Enter");
  await hold("Space");
  await expectFen(page, "T3T/5/5/1T3/2G1T g 19 0");
  await point(page, "e3").focus();
  await hold("Enter");
  await expectFen(page, / t 18 0$/);
  await expect(page.locator(".refusal")).toHaveCount(0);
});

test("a drop elsewhere puts the piece back, and does nothing more", async ({ page }) => {
  await open(page, `fen=${TIGERS_TO_MOVE}`);
  await drag(page, "a1-e4");
  await point(page, "a1").dragTo(button(page, "Resign"));
  await expectFen(page, TIGERS_TO_MOVE);
  await expectMarked(page, "selected", []);
  await expect(dialog(page)).toBeHidden();
  await expectPieceOn(page, "a1");
});

test.describe("under a finger", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, reducedMotion: "reduce" });

  test("a dragged piece leaves a ghost, and never scrolls the page", async ({ page }) => {
    await open(page, `fen=${TIGERS_TO_MOVE}`);
    const touch = await finger(page);
    await touch.press("a1");
    await touch.slide("a2");
    await touch.slide("a3");
    await expect(page.locator(".piece.ghost")).toHaveCSS("opacity", "0.3");
    await expectMarked(page, "hovered", ["a3"]);
    await touch.lift();
    await expectFen(page, "T3T/5/T4/5/2T2 g 19 1");
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  test("a dragged piece lands where it is drawn", async ({ page }) => {
    await open(page, "moves=c1");
    const touch = await finger(page);
    await touch.press("a5");
    await touch.slide("b5");
    await expect(page.locator(".piece.dragged")).toBeVisible();
    // The board reads a pointer's place in whole pixels.
    await expectPieceOn(page, "b5", 3);
    await touch.lift();
    await expectFen(page, "1T2T/5/5/5/T1G1T g 19 0");
  });

  test("a cancelled touch puts the piece back, and does nothing more", async ({ page }) => {
    await open(page, `fen=${TIGERS_TO_MOVE}`);
    const touch = await finger(page);
    await touch.press("a1");
    await touch.slide("b2");
    await expect(page.locator(".piece.dragged")).toBeVisible();
    await touch.cancel();
    await expect(page.locator(".piece.dragged, .piece.ghost")).toHaveCount(0);
    await expectPieceOn(page, "a1");
    await expectFen(page, TIGERS_TO_MOVE);
  });

  test("two quick taps make a move, and clear the keyboard's focus ring", async ({ page }) => {
    await open(page, `fen=${TIGERS_TO_MOVE}`);
    await point(page, "c3").press("ArrowUp");
    await expect(page.locator(":focus-visible")).toHaveCount(1);
    for (const { x, y } of [await centre(page, "a1"), await centre(page, "b2")]) await page.touchscreen.tap(x, y);
    await expectFen(page, "T3T/5/5/GT3/2T2 g 19 0");
    await expect(page.locator(":focus-visible")).toHaveCount(0);
  });

  test("a link's board has the focus, but shows the keyboard's cursor only once a key is used", async ({ page }) => {
    const hasCursor = (name: string) =>
      point(page, name).evaluate((point) => getComputedStyle(point, "::after").content !== "none");
    await page.goto("./");
    await expect(button(page, "Settings")).toBeVisible();
    await open(page, "moves=c1");
    await expect(point(page, "c3")).toBeFocused();
    expect(await hasCursor("c3")).toBe(false);
    await page.keyboard.press("ArrowUp");
    expect(await hasCursor("c4")).toBe(true);
  });

  test("there is no menu, selection or double-tap zoom, but pinching still zooms", async ({ page }) => {
    await open(page, `fen=${TIGERS_TO_MOVE}`);
    await expect(board(page)).toHaveCSS("user-select", "none");
    await expect(board(page)).toHaveCSS("touch-action", "pinch-zoom");
    const opensMenu = await point(page, "a1").evaluate((point) =>
      point.dispatchEvent(new MouseEvent("contextmenu", { bubbles: true, cancelable: true })),
    );
    expect(opensMenu).toBe(false);
    await expect(page.locator("meta[name=viewport]")).not.toHaveAttribute("content", /user-scalable|maximum-scale/);
  });
});

test("WASD go by physical key, Space taps and Esc drops the selection", async ({ page }) => {
  await open(page, `fen=${TIGERS_TO_MOVE}`);
  await point(page, "c3").focus();
  // On a French keyboard, the key in A's place bears a Q.
  await point(page, "c3").dispatchEvent("keydown", { key: "q", code: "KeyA" });
  await expect(point(page, "b3")).toBeFocused();
  for (const key of ["w", "d", "s", "s", "s", "s", "Space"]) await page.keyboard.press(key);
  await expectMarked(page, "selected", ["c1"]);
  await page.keyboard.press("Escape");
  await expectMarked(page, "selected", []);
  await expect(point(page, "c1")).toBeFocused();
});

test("the cursor moves at once, so that a quick Enter acts on the right point", async ({ page }) => {
  await open(page, `fen=${START}`);
  await point(page, "c3").focus();
  const reached = await page.evaluate(() => {
    for (const key of ["ArrowLeft", "ArrowDown"]) {
      document.activeElement?.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    }
    return document.activeElement?.getAttribute("data-point");
  });
  expect(reached).toBe("b2");
});

test("the arrows bring the focus back to the board from a button beside it", async ({ page }) => {
  await open(page, "moves=c1,a1-b2,d1");
  const buttons = await page.locator("button:enabled:visible:not([data-point])").all();
  expect(buttons.length).toBeGreaterThan(3);
  for (const other of buttons) {
    await other.press("ArrowUp");
    await expect(page.locator("[data-point]:focus")).toHaveCount(1);
  }
});

test("the arrows reach the board after a look at an earlier move", async ({ page }) => {
  await open(page, "moves=c1,a1-b2,d1");
  await button(page, "c1").click();
  await button(page, "Return to the game").click();
  await page.keyboard.press("ArrowDown");
  await expect(page.locator("[data-point]:focus")).toHaveCount(1);
});

test("on a turned board, the pieces, coordinates, keys and drags all follow", async ({ page }) => {
  await open(page, `fen=${TIGERS_TO_MOVE}`);
  const topRight = await centre(page, "e5");
  await button(page, "Turn the board").click();
  await expect(page.locator("[data-point]").first()).toHaveAttribute("data-point", "e1");
  expect(await centre(page, "a1")).toEqual(topRight);
  await expect(page.locator(".coordinates")).toHaveText("edcba12345");
  await expectPieceOn(page, "a2");
  await expectMarked(page, "threatened", ["a2"]);
  await point(page, "c3").press("ArrowUp");
  await page.keyboard.press("ArrowRight");
  await expect(point(page, "b2")).toBeFocused();
  await drag(page, "a1-b2");
  await expectFen(page, "T3T/5/5/GT3/2T2 g 19 0");
});

test("another game's position appears at once and keeps the focus, but a move is animated", async ({ page }) => {
  await open(page, `fen=${TIGERS_TO_MOVE}`);
  await point(page, "b2").focus();
  const motions = await page.evaluateHandle(() => {
    const seen: string[] = [];
    for (const name of ["transitionrun", "animationstart"]) {
      addEventListener(name, ({ target }) => target instanceof Element && target.closest(".piece") && seen.push(name));
    }
    return seen;
  });
  await open(page, "moves=c1,a1-b2,d1,e5-d4");
  await expectFen(page, / g 18 0$/);
  await expect(point(page, "b2")).toBeFocused();
  // An animation reports its start in the frame after the change.
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  expect(await motions.jsonValue()).toEqual([]);
  await play(page, "e3");
  await expect.poll(() => motions.jsonValue()).not.toEqual([]);
});

test("the undo keys work wherever the focus is, except in dialogs", async ({ page }) => {
  await open(page, "moves=c1,a1-b2,d1");
  await button(page, "Settings").click();
  for (const key of ["u", "Control+z", "Escape"]) await page.keyboard.press(key);
  await expect(button(page, "Settings")).toBeFocused();
  await expectFen(page, / t 18 0$/);
  for (const [key, left] of [
    ["u", / g 19 0$/],
    ["Control+z", / t 19 0$/],
    ["Meta+z", START],
  ] as const) {
    await page.keyboard.press(key);
    await expectFen(page, left);
  }
});

test("goats fly from the tray of goats in hand", async ({ page }) => {
  await open(page, `fen=${START}`);
  await expect(page.locator(".board > .grid")).toHaveAttribute("style", /--hand/);
  // Holds the flight at its start.
  await page.evaluate(() => {
    addEventListener("transitionrun", ({ target }) => {
      for (const flight of target instanceof Element ? target.getAnimations() : []) {
        flight.pause();
        flight.currentTime = 0;
      }
    });
  });
  await play(page, "c3");
  const distance = () =>
    page.locator(".piece.from-tray").evaluate((goat) => {
      const [start, tray] = [goat, document.querySelector(".tray--hand")].map((part) => {
        const box = part?.getBoundingClientRect();
        return box ? { x: box.x + box.width / 2, y: box.y + box.height / 2 } : { x: NaN, y: NaN };
      });
      return Math.hypot(start.x - tray.x, start.y - tray.y);
    });
  await expect.poll(distance).toBeLessThan(3);
  await expect(page.locator(".piece.from-tray")).toHaveCSS("opacity", "1");
  await expect(page.locator(".piece.in-tray").first()).toHaveCSS("opacity", "0");
});

test("pieces move and marks blink, unless the player prefers them still", async ({ page }) => {
  await hideDanger(page);
  const animations = () => page.evaluate(() => document.getAnimations().length);
  await open(page, `fen=${TIGERS_TO_MOVE}`);
  expect(await animations()).toBeGreaterThan(0);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expectMarked(page, "threatened", ["a2"]);
  await play(page, "a1xa3");
  expect(await animations()).toBe(0);
  expect(await marked(page, "sparkle")).toHaveLength(21);
});
