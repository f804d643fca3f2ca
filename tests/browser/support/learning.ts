import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { askWorker } from "./engines";
import { button, dialog, fen } from "./game";
import { openFromLearn, openFromMore } from "./home";
import { successors } from "./rules";

export const arrows = (page: Page, tone: "good" | "bad"): Locator => page.locator(`.board .arrow.${tone}:visible`);
export const heard = (page: Page): Locator => page.locator("#announcer");
export const graph = (page: Page): Locator => page.getByRole("slider", { name: "Who stood better" });
export const tool = (page: Page, name: string): Locator => button(page.locator(".tools"), name);
export const pasteField = (page: Page): Locator => dialog(page).getByRole("textbox");

/** Picks one of a row of choices in the open dialog. */
export const choose = (page: Page, name: string): Promise<void> =>
  dialog(page).getByRole("radio", { name, exact: true }).check();

function rowsOf(path: string): string[][] {
  const [, ...rows] = readFileSync(path, "utf8").trimEnd().split("\n");
  return rows.map((row) => row.split("\t"));
}

export const FIRST_CHAPTER = "The edges";

export interface Puzzle {
  fen: string;
  line: string[];
  theme: string;
  /** Each wrong first move, followed by the line that punishes it, and the value that it leaves. */
  refutations: { value: string; line: string[] }[];
}

export const PUZZLES: Puzzle[] = rowsOf("data/puzzles.tsv").map(([fen, line, theme, , , , , refutations]) => ({
  fen,
  line: line.split(" "),
  theme,
  refutations: refutations
    .split("|")[0]
    .split(",")
    .map((group) => group.split(" "))
    .flatMap(([value, wrong, ...answer]) => wrong.split("/").map((move) => ({ value, line: [move, ...answer] }))),
}));

export interface Solved {
  fen: string;
  drawing: string[];
  losing: string[];
}

/** A drawn position of the movement phase, by the reference answers, with several good and several bad moves. */
export const DRAWN: Solved = rowsOf("tests/data/solved-positions.tsv")
  .filter(([fen, value]) => value === "draw" && fen.includes(" g 0 "))
  .map(([fen, , , drawing, losing]) => ({ fen, drawing: drawing.split(" "), losing: losing.split(" ") }))
  .filter(({ drawing, losing }) => drawing.length > 1 && losing.length > 1)[0];

/** The puzzle that is on the board. */
export async function shownPuzzle(page: Page): Promise<Puzzle> {
  await page.locator(".puzzles .task").waitFor();
  const shown = await fen(page);
  const puzzle = PUZZLES.find(({ fen }) => fen === shown);
  if (!puzzle) throw new Error(`${shown} is no puzzle`);
  return puzzle;
}

export async function openPuzzles(page: Page): Promise<Puzzle> {
  await page.goto("./");
  await openFromLearn(page, "Puzzles");
  return shownPuzzle(page);
}

/** From the home screen. */
export async function importText(page: Page, text: string, then: "Play on" | "Review" = "Play on"): Promise<void> {
  if (!(await dialog(page).isVisible())) await openFromMore(page, "Import a game");
  await pasteField(page).fill(text);
  await choose(page, then);
  await button(dialog(page), "Import").click();
}

export async function openReview(page: Page, record: string): Promise<void> {
  await page.goto("./");
  await importText(page, record, "Review");
}

/** Has the browser keep Master's data, as a game against Master would. */
export async function keepMaster(page: Page): Promise<void> {
  await page.goto("./");
  await askWorker(page, "master", []);
}

export async function openExactReview(page: Page, record: string): Promise<void> {
  await keepMaster(page);
  await openReview(page, record);
}

/** Keeps every position that the board shows from now on, so that a line being played out cannot be missed. */
export async function recordPositions(page: Page): Promise<() => Promise<string[]>> {
  const shown = await page.locator("[data-fen]").evaluateHandle((board) => {
    const shown: string[] = [];
    const note = () => shown.push(board.getAttribute("data-fen") ?? "");
    new MutationObserver(note).observe(board, { attributeFilter: ["data-fen"] });
    return shown;
  });
  return () => shown.jsonValue();
}

/** The position after each move, by the tests' own rules. */
export function positionsAfter(fen: string, moves: string[]): string[] {
  return moves.map((move) => (fen = successors(fen).get(move) ?? `${move} is illegal`));
}
