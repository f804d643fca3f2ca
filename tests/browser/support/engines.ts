import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";

/** A worker's answer to a search, with its statistics. */
export interface Found {
  move: string;
  depth: number;
  nodes: number;
  score: string;
  millis: number;
}

export type Limit = "own" | { depth: number } | { nodes: number };

/** A worker's answer to a request for a position's value, or for its moves' values as `MOVE VALUE`. */
export interface Probed {
  values: string[];
  millis: number;
}

/** The first rows of the reference answers, with the values in the form of `Probed`. */
export function referenceRows(count: number): { fen: string; value: string; moves: string[] }[] {
  const rows = readFileSync("tests/data/solved-positions.tsv", "utf8").split("\n").filter(Boolean);
  return rows.slice(1, count + 1).map((row) => {
    const [fen, value, ...columns] = row.split("\t");
    const moves = ["win", "draw", "loss"].flatMap((kept, index) =>
      columns[index]
        .split(" ")
        .filter(Boolean)
        .map((move) => `${move} ${kept}`),
    );
    return { fen, value, moves: moves.toSorted() };
  });
}

export function referencePositions(count: number): string[] {
  return referenceRows(count).map(({ fen }) => fen);
}

/** The text of a worker's message about a request. */
interface Message {
  reply: "refused" | { move?: string; progress?: number; review?: { review: { verdicts: { exact: boolean }[] } } };
  statistics?: { depth: number; nodes: number; score: [kind: string, value: number]; micros: number };
}

export function searches(level: string, limit: Limit, positions: string[]): string[] {
  return positions.map((start, seed) =>
    JSON.stringify({ search: { level, seed, limit, game: { start, repetition: "draw", moves: [] } } }),
  );
}

export function reviewOf(start: string, moves: string[]): string {
  return JSON.stringify({ review: { start, repetition: "draw", moves } });
}

export function readFound(text: string): Found {
  const { reply, statistics } = JSON.parse(text) as Message;
  if (reply === "refused" || !reply.move || !statistics) throw new Error(`The engine answered ${text}`);
  const { depth, nodes, score, micros } = statistics;
  return { move: reply.move, depth, nodes, score: score.join(" "), millis: micros / 1000 };
}

export function readVerdicts(text: string): { exact: boolean }[] {
  const { reply } = JSON.parse(text) as Message;
  if (reply === "refused" || !reply.review) throw new Error(`The engine answered ${text}`);
  return reply.review.review.verdicts;
}

/** Puts requests to the built worker, one after another, as the open page would. */
export function askWorker(page: Page, name: "computer" | "master", requests: string[]): Promise<string[]> {
  return page.evaluate(
    ({ name, requests }) =>
      new Promise<string[]>((resolve, reject) => {
        const files = document.querySelector<HTMLMetaElement>("meta[name=files]")?.content ?? "";
        const worker = new Worker(/worker-\w+\.js/.exec(files)?.[0] ?? "", { name });
        const replies: string[] = [];
        worker.onmessage = ({ data: [id, text] }: MessageEvent<[number, string]>) => {
          if (/^loading|"progress"/.test(text)) return;
          if (id > 0) replies.push(text);
          else if (text !== "ready") return reject(new Error(`The worker said "${text}"`));
          if (replies.length === requests.length) resolve(replies);
          else worker.postMessage([replies.length + 1, requests[replies.length]]);
        };
      }),
    { name, requests },
  );
}

/** Puts requests to the same service, compiled for this machine. */
export function askNative(profile: "dev" | "release", requests: string[]): string[] {
  // With other packages than `cargo xtask test` names, it would have other features, and be compiled again.
  const asTested =
    "--workspace --exclude xtask --exclude baghchal-bindgen --features baghchal-web/prerender --test service";
  const what = profile === "dev" ? asTested : "--package baghchal-worker --release";
  execFileSync("cargo", ["build", "--quiet", ...what.split(" ")]);
  const folder = join(process.env.CARGO_TARGET_DIR ?? "target", profile === "dev" ? "debug" : "release");
  const options = { input: requests.join("\n"), encoding: "utf8" } as const;
  const output = execFileSync(join(folder, "baghchal-worker"), ["data/master.bin"], options);
  return output
    .trim()
    .split("\n")
    .filter((reply) => !reply.includes('"progress"'));
}
