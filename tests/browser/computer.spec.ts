import type { Page } from "@playwright/test";
import { button, click, dialog, expectFen, START } from "./support/game";
import { expect, expectAccessible, test } from "./support/test";
import {
  ENDLESS_SEARCH,
  moveReply,
  positionsShown,
  repliesHeard,
  requestsSent,
  tamperWithWorker,
  watchPlay,
} from "./support/workers";

const AFTER_C3 = "T3T/5/2G2/5/T3T t 19 0";
const AFTER_B1 = "T3T/5/5/5/TG2T t 19 0";
/** Taking the goat is the only good answer to b1. */
const AFTER_CAPTURE = "T3T/5/5/5/2T1T g 19 1";

const failure = (page: Page) => page.locator(".trouble").filter({ hasText: "The computer stopped working" });

test.beforeEach(({ page }) => watchPlay(page));

test.describe("a search that is abandoned leaves no move, and does not hold up the next", () => {
  test.beforeEach(async ({ page, site }) => {
    tamperWithWorker(site, ENDLESS_SEARCH);
    await page.goto("./#tigers=hard");
    await click(page, "c3");
    await expect.poll(() => requestsSent(page)).toHaveLength(1);
    site.repair();
  });

  test("on undo", async ({ page }) => {
    await page.keyboard.press("u");
    await click(page, "b1");
    await expectFen(page, AFTER_CAPTURE);
    expect(await positionsShown(page)).toEqual([START, AFTER_C3, START, AFTER_B1, AFTER_CAPTURE]);
  });

  test("on a reload", async ({ page }) => {
    await page.reload();
    await expectFen(page, / g 19 0$/);
    expect(await positionsShown(page)).toHaveLength(2);
    expect(await requestsSent(page)).toHaveLength(1);
  });

  test("on resigning", async ({ page }) => {
    await button(page, "Resign").click();
    await button(dialog(page), "Resign").click();
    await expect.poll(() => page.workers()).toEqual([]);
    expect(await positionsShown(page)).toEqual([START, AFTER_C3]);
  });
});

test.describe("with time standing still", () => {
  test.beforeEach(async ({ page }) => {
    await page.clock.install({ time: 0 });
    await page.goto("./#tigers=normal");
    await expectFen(page, START);
    await page.clock.pauseAt(3_600_000);
  });
  const answers = async (page: Page) => (await repliesHeard(page)).filter((reply) => reply.includes('"move"'));

  test("a quick answer is held until the player's move has landed", async ({ page }) => {
    await click(page, "b1");
    await expect.poll(() => answers(page)).toHaveLength(1);
    await page.clock.runFor(600);
    await expectFen(page, AFTER_B1);
    await page.clock.runFor(100);
    await expectFen(page, AFTER_CAPTURE);
  });
});

test("an answer with another request's id is dropped", async ({ page, site }) => {
  tamperWithWorker(
    site,
    `addEventListener("message", ({ data: [id] }) => postMessage([id + 1, '${moveReply("e5-e4")}']))`,
  );
  await page.goto("./#moves=b1&tigers=normal");
  await expectFen(page, AFTER_CAPTURE);
});

test.describe("a worker that fails is reported, and a retry goes on with the game", () => {
  const replying = (text: string) => `addEventListener("message", ({ data: [id] }) => postMessage([id, '${text}']))`;
  const faults: Record<string, [files: RegExp, fault: (body: Buffer) => Buffer | null]> = {
    "its script is missing": [/^worker-/, () => null],
    "its engine is missing": [/^computer-/, () => null],
    "its engine is cut short": [/^computer-/, (engine) => engine.subarray(0, 1000)],
  };
  const tamperings = {
    "it throws on starting": `throw new Error("Out of memory")`,
    "it throws in a search": `performance.now = () => { throw new Error("Out of memory"); }`,
    "it talks nonsense": replying("?"),
  };

  async function expectRecovery(page: Page, repair: () => unknown) {
    await expect(failure(page)).toBeVisible();
    await expectFen(page, AFTER_B1);
    await repair();
    await button(page, "Retry").click();
    await expectFen(page, AFTER_CAPTURE);
    await expect(failure(page)).toBeHidden();
    expect(await positionsShown(page)).toEqual([AFTER_B1, AFTER_CAPTURE]);
  }

  for (const [name, [files, fault]] of Object.entries(faults)) {
    test(name, async ({ page, site }) => {
      site.spoil(files, fault);
      await page.goto("./#moves=b1&tigers=normal");
      await expectRecovery(page, () => site.repair());
    });
  }

  for (const [name, code] of Object.entries(tamperings)) {
    test(name, async ({ page, site, mishaps }) => {
      tamperWithWorker(site, code);
      await page.goto("./#moves=b1&tigers=normal");
      await expectRecovery(page, () => site.repair());
      expect(mishaps.splice(0).filter((mishap) => !mishap.includes("Out of memory"))).toEqual([]);
    });
  }

  test("it hangs", async ({ page, site }) => {
    await page.clock.install();
    tamperWithWorker(site, ENDLESS_SEARCH);
    await page.goto("./#moves=b1&tigers=normal");
    await expect.poll(() => requestsSent(page)).toHaveLength(1);
    await page.clock.runFor(10_000);
    await expect(page.locator("#announcer")).toContainText("The computer stopped working");
    await expectAccessible(page);
    await expectRecovery(page, () => site.repair());
  });

  test("the browser refuses to start one", async ({ page }) => {
    await page.addInitScript(`window.Allowed = Worker; window.Worker = function () { throw new Error("Refused"); }`);
    await page.goto("./#moves=b1&tigers=normal");
    await expectRecovery(page, () => page.evaluate("void (window.Worker = Allowed)"));
  });
});
