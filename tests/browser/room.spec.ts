// A room on the real server, with an organiser and two phones. crates/server has it with 32.

import type { Page } from "@playwright/test";
import { begin, games, press } from "./support/club";
import { board, button, expectFen, result } from "./support/game";
import { expectTidy } from "./support/layout";
import { positionsAfter } from "./support/learning";
import { invitation, playLive } from "./support/live";
import { FEAST } from "./support/rules";
import { test } from "./support/server";
import { expect, expectAccessible } from "./support/test";

const PHONE = { viewport: { width: 360, height: 640 }, reducedMotion: "reduce" } as const;

async function join(phone: Page, link: string, name: string): Promise<void> {
  await phone.goto(link);
  await phone.getByRole("textbox", { name: "Your name" }).fill(name);
  await button(phone, "Join").click();
}

test("phones join by one code, challenge each other, and play a pairing whose results enter by themselves", async ({
  port,
  playerAt,
}) => {
  const url = `http://127.0.0.1:${port}/`;
  const desk = await playerAt(url, { reducedMotion: "reduce" });
  const phones = { Ram: await playerAt(url, PHONE), Sita: await playerAt(url, PHONE) };
  const both = Object.values(phones);
  await desk.goto("./club.html");
  await desk.locator("[data-roster]").fill("Sita");
  await button(desk, "Open a room for phones").click();
  const link = await invitation(desk);
  await expect(desk.getByText("Phones cannot reach this computer yet")).toBeVisible();
  await join(phones.Ram, link, "Ram");
  await join(phones.Sita, link, "sita");
  await button(phones.Sita, "Yes, that is me").click();
  await expect(desk.getByText("Joined: 2. Here now: 2.")).toBeVisible();

  await button(phones.Ram, /Challenge.*Sita/).click();
  await expect(button(phones.Sita, /Accept.*Ram/)).toBeVisible();
  await expectTidy(phones.Sita);
  await expectAccessible(phones.Sita);
  await button(phones.Sita, /Accept.*Ram/).click();
  for (const phone of both) await expect(button(phone, "Abort")).toBeVisible();

  await begin(desk, ["Sita"]);
  const goats = phones[(await games(desk).first().getAttribute("data-goats")) as keyof typeof phones];
  const tigers = both[1 - both.indexOf(goats)];
  for (const phone of both) await expect(button(phone, "Resign")).toBeVisible();
  await press(desk, "screen");
  await playLive([goats, tigers], FEAST.slice(0, 4));
  const shown = positionsAfter("T3T/5/5/5/T3T g 20 0", FEAST.slice(0, 4))[3];
  await expectFen(desk, shown);

  // The phone reloads, and the organiser closes the laptop.
  await goats.reload();
  await expectFen(goats, shown);
  await desk.goto("about:blank");
  await playLive([goats, tigers], FEAST.slice(4));
  await expect(result(tigers)).toBeVisible();
  await desk.goto(`${url}club.html`);
  await expect(games(desk).first().locator("[aria-pressed=true]")).toHaveAttribute("data-enter", "0-1");

  for (const phone of both) await button(phone, "Continue").click();
  for (const phone of both) await expect(board(phone)).toHaveAttribute("data-result", "*");
  await playLive([tigers, goats], FEAST.slice(0, 1));
  await games(desk).last().locator('[data-enter="1/2-1/2"]').click();
  await expect(tigers.getByText("Your points: 1½ · Your place: 1")).toBeVisible();
  await expect(desk.locator(".podium")).toBeVisible();

  // A phone that has lost its key gets its player's place only from the organiser.
  await phones.Ram.evaluate(() => localStorage.clear());
  await phones.Ram.goto("about:blank");
  await join(phones.Ram, link, "Ram");
  await button(phones.Ram, "Yes, that is me").click();
  await expect(phones.Ram.getByText("Ask the organiser to let you in")).toBeVisible();
  await button(desk, /Let in.*Ram/).click();
  await expect(phones.Ram.getByText(/Your points: .*½/)).toBeVisible();
});
