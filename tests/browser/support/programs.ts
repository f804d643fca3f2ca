// Starts the programs that hold a relay, each on loopback and with an empty database.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect } from "@playwright/test";
import { freePort } from "./site";

export interface Running {
  child: ChildProcess;
  port: number;
}

const IS_WINDOWS = process.platform === "win32";

function installed(path: string, command: string): string {
  const program = resolve(IS_WINDOWS ? `${path.replace("/bin/", "/Scripts/")}.exe` : path);
  if (!existsSync(program)) throw new Error(`No ${program}: run ${command}`);
  return program;
}

export function serverProgram(): string {
  return installed("target/test-server/baghchal-server", "cargo xtask test-server");
}

/** Runs a program in a new folder that holds these files, and that goes when the program ends. */
async function start(program: string, options: string[], files: Record<string, string>, port: number) {
  const cwd = mkdtempSync(join(tmpdir(), "relay-"));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
  const child = spawn(program, options, { cwd, stdio: "ignore" });
  child.once("exit", () => rmSync(cwd, { recursive: true, force: true }));
  await expect(async () => {
    const socket = connect(port, "127.0.0.1");
    await once(socket, "connect");
    socket.destroy();
  }).toPass({ intervals: [100], timeout: 60_000 });
  return { child, port };
}

/** `baghchal-server`, with rust-nostr's relay. */
export async function startServer(): Promise<Running> {
  const data = mkdtempSync(join(tmpdir(), "relay-"));
  const child = spawn(serverProgram(), ["--port", "0", "--data", data], { stdio: ["ignore", "pipe", "inherit"] });
  child.once("exit", () => rmSync(data, { recursive: true, force: true }));
  const [banner] = (await once(child.stdout, "data")) as [Buffer];
  return { child, port: Number(/127\.0\.0\.1:(\d+)/.exec(banner.toString())?.[1]) };
}

/** A relay that shares no code with ours: Python's nostr-relay, or the program that NOSTR_RS_RELAY names. */
export async function startOtherRelay(): Promise<Running> {
  const port = await freePort();
  const rustRelay = process.env.NOSTR_RS_RELAY;
  if (rustRelay) {
    // Unless it is told otherwise, it listens on every interface.
    const config = `[network]\naddress = "127.0.0.1"\nport = ${port}\n`;
    return start(resolve(rustRelay), ["--config", "config.toml", "--db", "."], { "config.toml": config }, port);
  }
  const validators = ["is_not_too_large", "is_signed", "is_recent"].map((name) => `nostr_relay.validators.${name}`);
  const storage = { "sqlalchemy.url": "sqlite+aiosqlite:///events.sqlite3", validators };
  // JSON is YAML too.
  const config = JSON.stringify({ storage, gunicorn: { bind: `127.0.0.1:${port}` } });
  const program = installed(".tools/nostr-relay/bin/nostr-relay", "cargo xtask test");
  return start(program, ["--config", "config.yaml", "serve", "--use-uvicorn"], { "config.yaml": config }, port);
}
