import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { WebSocket, WebSocketServer } from "ws";
import { type Running, startOtherRelay, startServer } from "./programs";
import { test as base } from "./test";

/** rust-nostr's relay is the one in `baghchal-server`. nostr-relay is an unrelated one. */
export type Program = "rust-nostr" | "nostr-relay";

/** A bucket of tokens for each connection, of which each event takes one. */
export interface Rate {
  burst: number;
  msPerToken: number;
}

/** As strfry with noteguard. */
export const EIGHT_A_MINUTE: Rate = { burst: 8, msPerToken: 7500 };
/** As khatru's defaults. */
export const TWO_IN_THREE_MINUTES: Rate = { burst: 10, msPerToken: 90_000 };

interface Envelope {
  id: string;
  kind: number;
  created_at: number;
}

type Frame = ["EVENT", Envelope] | ["REQ" | "CLOSE", string];

/** What the proxy remembers of a connection. */
interface Visit {
  subscriptions: Set<string>;
  /** When the whole burst will be back. */
  refilledAt: number;
}

/** A real relay on loopback, behind a proxy that keeps its address across restarts and can go wrong. */
export class Relay {
  /** Answers each event in the relay's place, as with "blocked: no" or "rate-limited: slow down". */
  refusal?: string;
  rate?: Rate;
  /** On a connection. One more gets a notice and nothing else, as from nostream. */
  maxSubscriptions = Infinity;
  /** An ephemeral event that is dated further back is refused, as by strfry. */
  maxEphemeralAgeSeconds = Infinity;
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
    this.running = await (this.program === "rust-nostr" ? startServer() : startOtherRelay());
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
    const visit: Visit = { subscriptions: new Set(), refilledAt: 0 };
    browser.on("message", (frame: Buffer) => {
      this.heard.push(frame.toString());
      const refusal = this.refuse(JSON.parse(frame.toString()) as Frame, visit);
      if (refusal) browser.send(JSON.stringify(refusal));
      else relay.send(frame.toString());
    });
  }

  /** The frame to answer with, if this one is not to reach the relay. */
  private refuse(frame: Frame, visit: Visit): unknown[] | undefined {
    if (frame[0] === "EVENT") {
      const words = this.refuseEvent(frame[1], visit);
      return words ? ["OK", frame[1].id, false, words] : undefined;
    }
    visit.subscriptions.delete(frame[1]);
    if (frame[0] === "CLOSE") return undefined;
    if (visit.subscriptions.size >= this.maxSubscriptions) {
      return ["NOTICE", "Subscription rejected: too many subscriptions"];
    }
    visit.subscriptions.add(frame[1]);
    return undefined;
  }

  private refuseEvent(event: Envelope, visit: Visit): string | undefined {
    if (this.refusal) return this.refusal;
    const now = Date.now();
    const isEphemeral = event.kind >= 20_000 && event.kind < 30_000;
    if (isEphemeral && now / 1000 - event.created_at > this.maxEphemeralAgeSeconds) {
      return "invalid: ephemeral event expired";
    }
    if (!this.rate) return undefined;
    const refilledAt = Math.max(now, visit.refilledAt) + this.rate.msPerToken;
    if (refilledAt > now + this.rate.burst * this.rate.msPerToken) return "rate-limited: slow down";
    visit.refilledAt = refilledAt;
    return undefined;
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
