import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, resolve } from "node:path";

/** The build under test. */
export const DIST = resolve(process.env.DIST ?? "dist");

const SUB_PATH = "/games/bagh-chal/";
const MEDIA_TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};
const COPIES = { br: ".br", gzip: ".gz" };

/** A loopback port for a program that cannot choose its own. */
export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Gives the bytes to send in place of a file's own, or null for "not found". It may take its time. */
export type Fault = (body: Buffer) => Buffer | null | Promise<Buffer | null>;

export interface Answer {
  status: number;
  headers?: Record<string, string>;
  body?: string;
}

/** A static host on a free loopback port, which serves a build at a sub-path and can go wrong. */
export class Site {
  folder = DIST;
  /** Drops every connection. Unlike `setOffline`, this reaches workers of every kind. */
  down = false;
  /** Which of the build's compressed copies is sent, where a file has one and is not spoiled. */
  encoding: keyof typeof COPIES = "br";
  /** With "no-store", the browser's own cache keeps nothing. */
  caching: "no-cache" | "no-store" = "no-cache";
  /** What a request for a range gets: that range, the whole file, or status 416. */
  ranges: "served" | "ignored" | "refused" = "served";
  /** Answers in the site's place, as a network's login page or the address's next owner would. */
  standIn?: (file: string) => Answer;
  /** Every file sent, with its size on the wire, and the byte that it was sent from. */
  readonly sent: { file: string; bytes: number; from: number }[] = [];
  private faults: { files: RegExp; fault: Fault }[] = [];
  private stalled?: { files: RegExp; share: number; finished: Promise<void> };
  private readonly server = createServer((request, response) => void this.reply(request, response));

  static async start(): Promise<Site> {
    if (!existsSync(join(DIST, "index.html"))) throw new Error(`No build in ${DIST}: run cargo xtask build`);
    const site = new Site();
    await once(site.server.listen(0, "127.0.0.1"), "listening");
    return site;
  }

  get url(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}${SUB_PATH}`;
  }

  spoil(files: RegExp, fault: Fault): void {
    this.faults.push({ files, fault });
  }

  /** Sends only a share of each of these files, until the function that it returns is called. */
  stall(files: RegExp, share: number): () => void {
    let finish = () => {};
    this.stalled = { files, share, finished: new Promise((resolve) => (finish = resolve)) };
    return finish;
  }

  /** Breaks every open connection, and stalls no later one. */
  cut(): void {
    this.stalled = undefined;
    this.server.closeAllConnections();
  }

  repair(): void {
    this.faults = [];
    this.standIn = undefined;
  }

  stop(): void {
    this.server.close();
    this.server.closeAllConnections();
  }

  private async read(file: string): Promise<Buffer | null> {
    const path = join(this.folder, file);
    if (!existsSync(path)) return null;
    const body = readFileSync(path);
    const spoiled = this.faults.find(({ files }) => files.test(file));
    return spoiled ? spoiled.fault(body) : body;
  }

  private compressedCopy(file: string, request: IncomingMessage): Buffer | undefined {
    const path = join(this.folder, file + COPIES[this.encoding]);
    const isAccepted = request.headers["accept-encoding"]?.includes(this.encoding);
    const isSpoiled = this.faults.some(({ files }) => files.test(file));
    return isAccepted && !isSpoiled && existsSync(path) ? readFileSync(path) : undefined;
  }

  private async reply(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (this.down) return void request.socket.destroy();
    const { pathname } = new URL(request.url ?? "/", "http://127.0.0.1");
    const file = pathname.slice(SUB_PATH.length) || "index.html";
    if (this.standIn) {
      const { status, headers, body } = this.standIn(file);
      return void response
        .writeHead(status, { "Content-Type": "text/html", "Cache-Control": "no-store", ...headers })
        .end(body);
    }
    let body = pathname.startsWith(SUB_PATH) ? await this.read(file) : null;
    if (!body) return void response.writeHead(404).end();

    const tag = `"${createHash("sha1").update(body).digest("hex")}"`;
    response.setHeader("ETag", tag).setHeader("Cache-Control", this.caching);
    if (request.headers["if-none-match"] === tag) return void response.writeHead(304).end();
    const copy = this.compressedCopy(file, request);
    if (copy) {
      body = copy;
      response.setHeader("Content-Encoding", this.encoding).setHeader("Vary", "Accept-Encoding");
    }
    const range = this.ranges === "ignored" ? null : /^bytes=(\d+)-$/.exec(request.headers.range ?? "");
    const from = Number(range?.[1] ?? 0);
    if (range) {
      if (this.ranges === "refused" || from >= body.length) return void response.writeHead(416).end();
      response.statusCode = 206;
      response.setHeader("Content-Range", `bytes ${from}-${body.length - 1}/${body.length}`);
      body = body.subarray(from);
    }
    this.sent.push({ file, bytes: body.length, from });
    response.setHeader("Content-Type", MEDIA_TYPES[extname(file)] ?? "application/octet-stream");
    if (this.stalled?.files.test(file)) {
      const cut = Math.floor(body.length * this.stalled.share);
      response.write(body.subarray(0, cut));
      body = body.subarray(cut);
      await this.stalled.finished;
    }
    response.end(body);
  }
}
