import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";

/** A worker's answer to a search, with its statistics. */
export interface Found {
  move: string;
  depth: number;
  nodes: number;
  score: string;
  millis: number;
}

export type Limit = "own;0" | `depth;${number}` | `nodes;${number}`;

export function referencePositions(count: number): string[] {
  const rows = readFileSync("tests/data/solved-positions.tsv", "utf8").split("\n");
  return rows.slice(1, count + 1).map((row) => row.split("\t")[0]);
}

export function searches(level: string, limit: Limit, positions: string[]): string[] {
  return positions.map((position, seed) => `search;${level};${seed};${limit};${position};draw`);
}

export function readFound(reply: string): Found {
  const [kind, move, depth, nodes, scoreKind, score, micros] = reply.split(";");
  if (kind !== "move") throw new Error(`The engine answered "${reply}"`);
  return {
    move,
    depth: Number(depth),
    nodes: Number(nodes),
    score: `${scoreKind} ${score}`,
    millis: Number(micros) / 1000,
  };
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
          if (/^(loading|progress)/.test(text)) return;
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
  const run = ["run", "--quiet", "--package", "baghchal-worker", "--profile", profile, "--", "data/master.bin"];
  const output = execFileSync("cargo", run, { input: requests.join("\n"), encoding: "utf8" });
  return output
    .trim()
    .split("\n")
    .filter((reply) => !reply.startsWith("progress"));
}
