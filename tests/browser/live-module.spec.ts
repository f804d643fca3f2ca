// The live module and its script against real relays, without the page's views.

import type { Page } from "@playwright/test";
import { test } from "./support/relay";
import { expect } from "./support/test";

interface Report {
  id: number;
  can_move: boolean;
  connection: string;
  unsent: number;
  is_settled: boolean;
  far: { name: string; is_present: boolean };
  rounds: { moves: string[]; ending: unknown }[];
  invitation: { link: string };
}

type Script = HTMLScriptElement & { requests: object[]; report?: Report };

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
      });
      document.head.appendChild(script).addEventListener("message", (event) => {
        script!.report = (event as MessageEvent<{ Report: Report }>).data.Report;
      });
    }
    script.requests.push(request);
    script.dispatchEvent(new Event("request"));
  }, request);
}

const report = (page: Page) => page.evaluate(() => document.querySelector<Script>("#module")!.report);
const expectReport = (page: Page, part: Record<string, unknown>) => expect.poll(() => report(page)).toMatchObject(part);
const act = async (page: Page, act: unknown) => request(page, { Act: [(await report(page))!.id, act] });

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
  await expectReport(page, { unsent: 1, connection: "RateLimited" });
  busy.refusal = undefined;
  await expectReport(guest, { rounds: [{ moves: ["c3"] }] });
  await expectReport(page, { unsent: 0, connection: "Online" });
});
