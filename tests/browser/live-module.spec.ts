// The live module and its script against real relays, without the page's views.

import type { Page } from "@playwright/test";
import { EIGHT_A_MINUTE, test, TWO_IN_THREE_MINUTES } from "./support/relay";
import { expect } from "./support/test";

interface Player {
  name: string;
  is_present: boolean;
  remaining_ms: number;
  is_running: boolean;
}

interface Report {
  id: number;
  can_move: boolean;
  connection: string;
  unsent: number;
  is_settled: boolean;
  near: Player;
  far: Player;
  rounds: { moves: string[]; ending: unknown }[];
  invitation: { link: string };
}

type Script = HTMLScriptElement & { requests: object[]; report?: Report; reportedAt: number };

const TERMS = { host_is_goats: true, repetition: "draw", clock: { base_ms: 600_000, increment_ms: 0 } };
const TIGERS_WIN = "b1 a1xc1 b1 c1xa1 b1 a1xc1 b1 c1xa1 b1 a1xc1".split(" ");

/** Does what web/src/effects/relay.rs does, but with plain objects. */
function request(page: Page, request: object): Promise<void> {
  return page.evaluate((request) => {
    let script = document.querySelector<Script>("#module");
    if (!script) {
      const [src, integrity] = document.querySelector<HTMLMetaElement>("meta[name=live]")!.content.split(/[# ]/);
      script = Object.assign(document.createElement("script"), {
        id: "module",
        src,
        integrity,
        requests: [],
        isPlain: true,
        reportedAt: 0,
      });
      document.head.appendChild(script).addEventListener("message", (event) => {
        script!.report = (event as MessageEvent<{ Report: Report }>).data.Report;
        script!.reportedAt = performance.timeOrigin + performance.now();
      });
    }
    script.requests.push(request);
    script.dispatchEvent(new Event("request"));
  }, request);
}

const report = (page: Page) => page.evaluate(() => document.querySelector<Script>("#module")!.report);
const expectReport = (page: Page, part: Record<string, unknown>) => expect.poll(() => report(page)).toMatchObject(part);
const act = async (page: Page, act: unknown) => request(page, { Act: [(await report(page))!.id, act] });

/** When the running clock will reach zero, by the machine's true time. */
function deadline(page: Page): Promise<number> {
  return page.evaluate(() => {
    const { report, reportedAt } = document.querySelector<Script>("#module")!;
    const running = [report?.near, report?.far].find((player) => player?.is_running);
    return reportedAt + (running?.remaining_ms ?? NaN);
  });
}

async function moveDate(page: Page, hours: number): Promise<void> {
  await page.addInitScript((ms) => {
    const now = Date.now.bind(Date);
    Date.now = () => now() + ms;
  }, hours * 3_600_000);
}

async function play(players: Page[], moves: string[]): Promise<void> {
  for (const [turn, move] of moves.entries()) {
    await expectReport(players[turn % 2], { can_move: true });
    await act(players[turn % 2], { Play: move });
  }
}

async function seat(host: Page, guest: Page): Promise<void> {
  await host.goto("./");
  await request(host, { Host: { terms: TERMS, name: "सीता" } });
  await expectReport(host, { unsent: 0 });
  await guest.goto("./");
  await request(guest, { Open: { link: (await report(host))!.invitation.link, name: "" } });
  await expectReport(guest, { role: "Guest", far: { name: "सीता" } });
}

for (const program of ["rust-nostr", "nostr-relay"] as const) {
  test(`a whole game goes through ${program}, also after it restarts empty`, async ({ page, context, addRelay }) => {
    const relay = await addRelay(program);
    // As on plain HTTP.
    await context.addInitScript("delete Crypto.prototype.subtle");
    const players = [page, await context.newPage()];
    await seat(players[0], players[1]);
    await act(page, { Attend: true });
    await expectReport(players[1], { far: { is_present: true } });

    for (const [turn, move] of TIGERS_WIN.entries()) {
      if (turn === 4) await relay.start();
      await expectReport(players[turn % 2], { can_move: true });
      await act(players[turn % 2], { Play: move });
    }
    const finished = { rounds: [{ moves: TIGERS_WIN, ending: "OnBoard" }], is_settled: true };
    for (const player of players) await expectReport(player, finished);

    const watcher = await context.newPage();
    await watcher.goto("./");
    await request(watcher, { Open: { link: (await report(page))!.invitation.link, name: "" } });
    await expectReport(watcher, { role: "Watcher", ...finished });
  });
}

test("with one relay down and the other refusing, a move waits unsent", async ({ page, context, addRelay }) => {
  const [down, busy] = [await addRelay(), await addRelay()];
  down.stop();
  const guest = await context.newPage();
  await seat(page, guest);
  busy.refusal = "rate-limited: slow down";
  await act(page, { Play: "c3" });
  await expectReport(page, { unsent: 1, connection: "RateLimited", relay_words: busy.refusal });
  busy.refusal = undefined;
  await expectReport(guest, { rounds: [{ moves: ["c3"] }] });
  await expectReport(page, { unsent: 0, connection: "Online" });
});

test("a slow date changes neither the clocks nor presence, within relays' limits", async ({
  page,
  context,
  addRelay,
}) => {
  const relay = await addRelay();
  relay.rate = EIGHT_A_MINUTE;
  relay.maxSubscriptions = 10;
  relay.maxEphemeralAgeSeconds = 60;
  const [guest, watcher] = [await context.newPage(), await context.newPage()];
  await moveDate(guest, -1);
  await moveDate(watcher, -1);
  await seat(page, guest);
  await act(guest, { Attend: true });
  await expectReport(page, { far: { is_present: true } });
  await play([page, guest], ["c3", "a1-a2"]);
  await expectReport(page, { near: { is_running: true } });

  await watcher.goto("./");
  await request(watcher, { Open: { link: (await report(page))!.invitation.link, name: "" } });
  for (const other of [guest, watcher]) {
    await expect.poll(async () => Math.abs((await deadline(other)) - (await deadline(page)))).toBeLessThan(1000);
  }
});

test("a relay that cannot keep a clock's pace is reported", async ({ page, context, addRelay }) => {
  const relay = await addRelay();
  const guest = await context.newPage();
  await seat(page, guest);
  relay.rate = { ...TWO_IN_THREE_MINUTES, burst: 0 };
  await act(page, { Play: "c3" });
  await expectReport(page, { unsent: 1, is_too_slow: true });
});
