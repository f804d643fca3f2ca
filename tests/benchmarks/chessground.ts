// Lichess's board, bare and with its 32 pieces, as the yardstick for a tap.

import type { Page } from "@playwright/test";
import type * as chessground from "chessground";
import type { Key } from "chessground/types";

const FOLDER = "node_modules/chessground";
const SIZE = 384;
const PAGE = `<!doctype html><meta name="viewport" content="width=device-width, initial-scale=1">
  <body style="margin: 0"><div id="board" style="width: ${SIZE}px; height: ${SIZE}px"></div>`;

/** Opens a board on which these moves can be played, each by two taps. */
export async function openChessground(page: Page, moves: string[]): Promise<void> {
  await page.route("**/chessground.html", (route) => route.fulfill({ contentType: "text/html", body: PAGE }));
  await page.route("**/chessground.js", (route) => route.fulfill({ path: `${FOLDER}/dist/chessground.min.js` }));
  await page.goto("./chessground.html");
  for (const sheet of ["base", "brown", "cburnett"]) {
    await page.addStyleTag({ path: `${FOLDER}/assets/chessground.${sheet}.css` });
  }
  await page.evaluate(async (moves) => {
    const { Chessground } = (await import(new URL("chessground.js", location.href).href)) as typeof chessground;
    const dests = new Map<Key, Key[]>();
    for (const move of moves) {
      const [from, to] = move.split("-") as Key[];
      dests.set(from, [to]);
    }
    const board = Chessground(document.querySelector("#board") ?? document.body, {
      movable: { free: false, dests, events: { after: () => board.set({ movable: { dests } }) } },
    });
  }, moves);
}

export function centreOfSquare(square: string): { x: number; y: number } {
  const column = "abcdefgh".indexOf(square[0]);
  const row = 8 - Number(square[1]);
  return { x: ((column + 0.5) * SIZE) / 8, y: ((row + 0.5) * SIZE) / 8 };
}
