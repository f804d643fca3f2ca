// Live games between separate browsers, through real relays on loopback.

import type { Page } from "@playwright/test";
import {
  board,
  button,
  click,
  dialog,
  expectFen,
  fact,
  fen,
  notice,
  result,
  setHidden,
  START,
  status,
  storedGames,
} from "./support/game";
import { inviteFriend, openFromLearn, openFromMore } from "./support/home";
import { expectBoardInView, expectTidy, LOOKS } from "./support/layout";
import { heard, positionsAfter, tool } from "./support/learning";
import { invitation, invite, join, playLive, test } from "./support/live";
import { FEAST } from "./support/rules";
import { expect, expectAccessible } from "./support/test";

test.use({ reducedMotion: "reduce" });

test("a match: terms, names, offers, greetings, reloads, a rematch and the archive", async ({
  page: host,
  addRelay,
  newPlayer,
}) => {
  const relay = await addRelay();
  const guest = await newPlayer();
  const name = "<b>सीता</b>";
  await host.goto("./");
  expect(relay.connections).toBe(0);
  await inviteFriend(host);
  await expect(host.getByRole("img", { name: "QR code" })).toBeVisible();
  await host.getByLabel("Your name").fill(name);
  await host.getByRole("radio", { name: /^Tigers/ }).check();
  await host.getByRole("radio", { name: "10 + 5" }).check();
  await host.reload();
  await expect(host.getByRole("radio", { name: "10 + 5" })).toBeChecked();
  const link = await invitation(host);
  await join(guest, link, host);
  await expect(guest.locator(".far")).toContainText(name);
  await expect(guest.locator(".far").getByRole("img", { name: "Here" })).toBeVisible();
  await expect(guest.locator(".near").getByRole("timer")).toHaveText("10:00");
  await expect(button(guest, /Hint|Analyse/)).toHaveCount(0);

  await playLive([guest, host], ["c3"]);
  await tool(guest, "Take back").click();
  await expect(heard(host)).toContainText("Your friend asks to take a move back.");
  await expect(tool(host, "Take back")).toHaveAttribute("aria-disabled", "true");
  await button(host, "Accept").click();
  await expectFen(guest, START);
  await playLive([guest, host], FEAST.slice(0, 4));
  await tool(guest, "Offer a draw").click();
  await button(host, "Decline").click();
  await expect(status(guest)).toContainText(`${name} has declined.`);
  await tool(host, "Greet").click();
  await button(dialog(host), "Namaste!").click();
  await expect(status(guest)).toContainText(`${name}: “Namaste!” ${name} has declined.`);
  await host.reload();
  await button(guest, "Back").click();
  await expect(host.locator(".far").getByRole("img", { name: "Away" })).toBeVisible();
  await guest.reload();
  await expect(storedGames(guest)).toContainText("Your move");
  await storedGames(guest).click();
  await playLive([guest, host], FEAST.slice(4));
  await expect(result(host)).toContainText("Victory");
  await expect(result(guest)).toContainText("Defeat");
  await expect.poll(() => guest.evaluate(() => Object.keys(localStorage).join())).not.toContain("live");

  await tool(guest, "Greet").click();
  await button(dialog(guest), "Good game!").click();
  await expect(status(host)).toContainText("Your friend: “Good game!”");
  await tool(guest, "Rematch").click();
  await button(host, "Accept").click();
  await expect(fact(guest, "Score")).toHaveText(`${name} 1–0 You`);
  await playLive([host, guest], FEAST.slice(0, 2));
  await tool(guest, "Resign").click();
  await button(dialog(guest), "Resign").click();
  await expect(result(host)).toContainText("The tigers resigned.");
  await tool(host, "Share").click();
  const record = await dialog(host).getByLabel("Game record", { exact: true }).inputValue();
  expect(record).toContain(`[Goats "${name}"]`);
  expect(record).toContain('[Termination "resignation"]');
  await button(host, "Close").click();
  await tool(host, "Review").click();
  await expect(host.locator("h1")).toHaveText("Review");
  await button(guest, "Back").click();
  await openFromMore(guest, "Your games");
  await expect(dialog(guest)).toContainText("Finished games (2)");
  expect(relay.heard.join()).not.toMatch(new RegExp(`सीता|a1xc1|${link.split("=")[1]}`));
});

test("a game outlasts a cut, a refusal, a rate limit, an empty restart and a relay that is down", async ({
  page: host,
  addRelay,
  newPlayer,
}) => {
  const [down, relay] = [await addRelay(), await addRelay()];
  down.stop();
  const guest = await newPlayer();
  await join(guest, await invite(host), host);
  const positions = positionsAfter(START, FEAST);
  const troubles = [
    [() => (relay.refusal = "error: <b>no</b>"), "The relay refuses. It says: “error: <b>no</b>”"],
    [() => (relay.refusal = "rate-limited: slow down"), "The relay asks for a slower pace."],
    [() => relay.stop(), "No relay can be reached."],
  ] as const;
  for (const [turn, [begin, words]] of troubles.entries()) {
    const [mover, other] = turn % 2 === 0 ? [host, guest] : [guest, host];
    begin();
    await click(mover, FEAST[turn]);
    await expect(status(mover)).toContainText(`Not sent yet. ${words}`);
    await mover.reload();
    await expectFen(mover, positions[turn]);
    expect(await fen(other)).not.toBe(positions[turn]);
    relay.refusal = undefined;
    if (turn === 2) await relay.start();
    await expectFen(other, positions[turn]);
    await expect(status(mover)).not.toContainText("Not sent yet.");
  }
  relay.cut();
  await playLive([guest, host], FEAST.slice(3));
  await expect(board(host)).toHaveAttribute("data-result", "0-1");
});

test("through another program's relay, a third person watches and a seat is carried to their browser", async ({
  page: host,
  addRelay,
  newPlayer,
}) => {
  await addRelay("nostr-relay");
  const [guest, third] = [await newPlayer(), await newPlayer()];
  // As on plain HTTP.
  await guest.addInitScript("delete Crypto.prototype.subtle");
  const link = await invite(host);
  await join(guest, link, host);
  await playLive([host, guest], FEAST.slice(0, 1));
  await third.goto(`${link}?fbclid=abc`);
  await expect(status(third)).toContainText("you are watching");
  await click(third, FEAST[1]);
  await expectFen(third, await fen(host));

  await tool(guest, "Share").click();
  const shared = await dialog(guest)
    .locator("input, textarea")
    .evaluateAll((all) => all.map((one) => (one as HTMLInputElement).value));
  await button(guest, "Carry your seat to another browser").click();
  const seat = await guest.getByLabel("Link to your seat", { exact: true }).inputValue();
  expect(shared.join()).not.toContain(seat.slice(-60, -20));
  await guest.close();
  await third.goto(seat);
  await expect(status(third)).toContainText("You are the tigers.");
  await playLive([third, host], FEAST.slice(1));
  await expect(result(third)).toContainText("Victory");
});

test("a fallen flag ends the game without a tap, and its notice leads there", async ({
  page: host,
  addRelay,
  newPlayer,
}) => {
  await addRelay();
  const guest = await newPlayer();
  await host.clock.install();
  const link = await invite(host);
  await host.getByRole("radio", { name: "3 + 2" }).check();
  await join(guest, link, host);
  await playLive([host, guest], FEAST.slice(0, 3));
  await expect(status(host)).not.toContainText("Not sent yet.");
  await guest.close();
  await host.clock.fastForward("02:30");
  await expect(host.locator(".far").getByRole("timer")).toHaveText(/^00:[0123]/);
  await button(host, "Back").click();
  await openFromLearn(host, "First lesson");
  await host.clock.fastForward("00:45");
  await button(notice(host), "Open").click();
  await expect(result(host)).toContainText("The tigers ran out of time.");
});

test("every screen shows one clock, after a cut and a reload, with dates an hour apart", async ({
  page: host,
  addRelay,
  newPlayer,
}) => {
  const relay = await addRelay();
  const [guest, watcher] = [await newPlayer(), await newPlayer()];
  await guest.clock.setSystemTime(Date.now() + 3_600_000);
  await watcher.clock.setSystemTime(Date.now() - 3_600_000);
  const link = await invite(host);
  await host.getByRole("radio", { name: "3 + 2" }).check();
  await join(guest, link, host);
  await playLive([host, guest], FEAST.slice(0, 2));
  const tigersSeconds = async (page: Page) => {
    const [minutes, seconds] = (await page.locator(".card:has(.tray--captured) [role=timer]").innerText()).split(":");
    return 60 * Number(minutes) + Number(seconds);
  };

  await guest.goto("about:blank");
  await click(host, FEAST[2]);
  await expect.poll(() => tigersSeconds(host)).toBeLessThan(175);
  relay.cut();
  await guest.goBack();
  await watcher.goto(link);
  const spread = async () => {
    const shown = await Promise.all([host, guest, watcher].map(tigersSeconds));
    return Math.max(...shown) - Math.min(...shown);
  };
  await expect.poll(spread).toBeLessThanOrEqual(1);
  expect(await tigersSeconds(guest)).toBeLessThan(175);
});

test("a guest gives a name, the screen stays awake, and a hidden tab shows and sounds its turn", async ({
  page: host,
  addRelay,
  newPlayer,
}) => {
  await addRelay();
  const guest = await newPlayer();
  await host.addInitScript(`
    window.locks = window.tones = 0;
    navigator.wakeLock.request = async () => (locks++, { release: async () => locks-- });
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (...times) { tones += document.hidden; start.apply(this, times); };
  `);
  const link = await invite(host);
  await host.getByRole("radio", { name: "10 + 5" }).check();
  await join(guest, link, host);
  await guest.getByRole("textbox", { name: "Your name" }).fill("Ram");
  await guest.keyboard.press("Enter");
  await expect(guest.getByRole("textbox")).toHaveCount(0);
  await expect(host.locator(".far")).toContainText("Ram");
  await playLive([host, guest], FEAST.slice(0, 3));
  await expect.poll(() => host.evaluate("locks === 1")).toBe(true);

  await setHidden(host, true);
  await click(guest, FEAST[3]);
  await expect(host).toHaveTitle("● Your move · Bagh-Chal");
  await expect.poll(() => host.evaluate("tones > 0 && locks === 0")).toBe(true);
  await setHidden(host, false);
  await expect(host).toHaveTitle("Bagh-Chal");
  await expect.poll(() => host.evaluate("locks === 1")).toBe(true);
});

test("a tile says that a move is not sent, and a game can be aborted with no result", async ({
  page: host,
  addRelay,
  newPlayer,
}) => {
  const relay = await addRelay();
  const guest = await newPlayer();
  await join(guest, await invite(host), host);
  relay.stop();
  await click(host, "c3");
  await button(host, "Back").click();
  await expect(storedGames(host)).toContainText("Not sent");
  await relay.start();
  await expect(storedGames(host)).toContainText("Friend’s move");
  await tool(guest, "Abort").click();
  await expect(guest.getByRole("heading", { name: "The game was aborted" })).toBeVisible();
  await expect(storedGames(host)).toContainText("aborted");
});

test("a build without relays offers play by link, and fetches nothing for an invitation", async ({ page, site }) => {
  await page.goto(`./#live=${"a".repeat(80)}`);
  await expect(notice(page)).toContainText("This site has no live play.");
  await button(page, "A friend").click();
  await expect(dialog(page).getByRole("radio", { name: "Live" })).toHaveCount(0);
  await dialog(page).getByRole("radio", { name: "By link" }).check();
  await button(page, "Start").click();
  await click(page, "c3");
  await expect(tool(page, "Send move")).toHaveClass(/primary/);
  expect(site.sent.filter(({ file }) => file.startsWith("live"))).toEqual([]);
});

test("a module that cannot be fetched, and a link that is cut short, are named", async ({ page, site, addRelay }) => {
  await addRelay();
  let isMissing = true;
  site.spoil(/^live.*wasm$/, (body) => (isMissing ? null : body));
  await page.goto("./");
  await inviteFriend(page);
  await expect(page.getByRole("alert")).toContainText("Live play could not be loaded.");
  isMissing = false;
  await button(page, "Try again").click();
  await page.goto((await invitation(page)).slice(0, -10));
  await expect(notice(page)).toContainText("That invitation is cut short.");
});

test("the invitation and an offer are accessible in every look, and fit a small phone in Nepali", async ({
  page: guest,
  addRelay,
  newPlayer,
}) => {
  await addRelay();
  const host = await newPlayer({ locale: "ne", viewport: { width: 320, height: 568 } });
  const inEveryLook = async () => {
    for (const [theme, forcedColors] of LOOKS) {
      await host.emulateMedia({ forcedColors });
      await host.locator("html").evaluate((root, theme) => root.setAttribute("data-theme", theme), theme);
      await expectAccessible(host);
    }
  };
  await host.goto("./#open=invite");
  await host.getByRole("radio", { name: "५ + ३" }).check();
  await expectTidy(host);
  await inEveryLook();
  await join(guest, await invitation(host), host);
  await playLive([host, guest], FEAST.slice(0, 2));
  await expectBoardInView(host);
  await tool(guest, "Offer a draw").click();
  await expect(button(host, "हुन्छ")).toBeVisible();
  await expectBoardInView(host);
  await inEveryLook();
});
