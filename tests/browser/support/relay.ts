import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, connect } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { WebSocket, WebSocketServer } from "ws";
import { freePort } from "./site";
import { test as base, expect } from "./test";

/** rust-nostr's relay is the one that `cargo xtask serve` embeds. nostr-relay is an unrelated one, in Python. */
export type Program = "rust-nostr" | "nostr-relay";

interface Running {
  child: ChildProcess;
  port: number;
}

const IS_WINDOWS = process.platform === "win32";

function installed(path: string): string {
  const program = resolve(IS_WINDOWS ? `${path.replace("/bin/", "/Scripts/")}.exe` : path);
  if (!existsSync(program)) throw new Error(`No ${program}: run cargo xtask test`);
  return program;
}

async function startRustNostr(): Promise<Running> {
  const child = spawn(installed("target/relay/debug/baghchal-relay"), ["127.0.0.1"]);
  const [line] = (await once(child.stdout, "data")) as [Buffer];
  return { child, port: Number(line.toString()) };
}

async function startNostrRelay(): Promise<Running> {
  const port = await freePort();
  const cwd = mkdtempSync(join(tmpdir(), "relay-"));
  const validators = ["is_not_too_large", "is_signed", "is_recent"].map((name) => `nostr_relay.validators.${name}`);
  const storage = { "sqlalchemy.url": "sqlite+aiosqlite:///events.sqlite3", validators };
  // JSON is YAML too.
  writeFileSync(join(cwd, "config.yaml"), JSON.stringify({ storage, gunicorn: { bind: `127.0.0.1:${port}` } }));
  const options = ["--config", "config.yaml", "serve", "--use-uvicorn"];
  const child = spawn(installed(".tools/nostr-relay/bin/nostr-relay"), options, { cwd, stdio: "ignore" });
  child.once("exit", () => rmSync(cwd, { recursive: true, force: true }));
  await expect(async () => {
    const socket = connect(port, "127.0.0.1");
    await once(socket, "connect");
    socket.destroy();
  }).toPass({ intervals: [100], timeout: 60_000 });
  return { child, port };
}

/** A real relay on loopback, behind a proxy that keeps its address across restarts and can go wrong. */
export class Relay {
  /** Answers each event in the relay's place, as with "blocked: no" or "rate-limited: slow down". */
  refusal?: string;
  /** Every frame that a browser has sent. */
  readonly heard: string[] = [];
  private running?: Running;
  private readonly proxy = new WebSocketServer({ host: "127.0.0.1", port: 0, verifyClient: () => !!this.running });

  private constructor(private readonly program: Program) {
    this.proxy.on("connection", (browser) => this.pass(browser));
  }

  static async create(program: Program): Promise<Relay> {
    const relay = new Relay(program);
    await once(relay.proxy, "listening");
    await relay.start();
    return relay;
  }

  get url(): string {
    return `ws://127.0.0.1:${(this.proxy.address() as AddressInfo).port}`;
  }

  get connections(): number {
    return this.proxy.clients.size;
  }

  /** Starts the program, which has no events. If it is running, it is stopped first. */
  async start(): Promise<void> {
    this.stop();
    this.running = await (this.program === "rust-nostr" ? startRustNostr() : startNostrRelay());
  }

  /** Ends the program. Connections are refused until the next start. */
  stop(): void {
    this.running?.child.kill("SIGKILL");
    this.running = undefined;
    this.cut();
  }

  /** Breaks every open connection. */
  cut(): void {
    for (const browser of this.proxy.clients) browser.terminate();
  }

  close(): void {
    this.stop();
    this.proxy.close();
  }

  private pass(browser: WebSocket): void {
    const relay = new WebSocket(`ws://127.0.0.1:${this.running?.port}`);
    const end = () => [browser, relay].forEach((socket) => socket.terminate());
    for (const socket of [browser, relay]) socket.on("close", end).on("error", end);
    browser.pause();
    relay.on("open", () => browser.resume());
    relay.on("message", (frame: Buffer) => browser.send(frame.toString()));
    browser.on("message", (frame: Buffer) => {
      this.heard.push(frame.toString());
      const [type, event] = JSON.parse(frame.toString()) as [string, { id: string }];
      if (type === "EVENT" && this.refusal) browser.send(JSON.stringify(["OK", event.id, false, this.refusal]));
      else relay.send(frame.toString());
    });
  }
}

/** Edits the page as `cargo xtask build --relay` does, which spares a build for each set of ports. */
function nameRelays(page: Buffer, relays: Relay[]): Buffer {
  const list = relays.map(({ url }) => url).join(" ");
  const allowing = page.toString().replace("connect-src 'self'", `$& ${list}`);
  return Buffer.from(allowing.replace(/<meta charset[^>]*>/, `$&<meta name="relays" content="${list}">`));
}

export const test = base.extend<{
  /** Starts a relay, which the site names in every page that it serves from then on. */
  addRelay: (program?: Program) => Promise<Relay>;
}>({
  addRelay: async ({ site }, use) => {
    const relays: Relay[] = [];
    await use(async (program = "rust-nostr") => {
      const relay = await Relay.create(program);
      if (relays.push(relay) === 1) site.spoil(/^index/, (page) => nameRelays(page, relays));
      return relay;
    });
    for (const relay of relays) relay.close();
  },
});
