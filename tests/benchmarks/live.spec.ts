import { click, expectFen, START } from "../browser/support/game";
import { positionsAfter } from "../browser/support/learning";
import { invite, join, test } from "../browser/support/live";
import { median, percentile, report } from "./figures";

/** The tiger on a1 paces while the goats wall all four in. */
const MOVES = "b5 c5 d5 a4 b4 d4 e4 a3 c3 e3 a2 b2 d2 e2 c1 d1"
  .split(" ")
  .flatMap((goat, turn) => [goat, turn % 2 === 0 ? "a1-b1" : "b1-a1"]);

/** Notes when the last tap ended, and when the board was last painted with a new position. */
function noteTimes(): { tapped: number; painted: Promise<number> } {
  const times = { tapped: 0, painted: Promise.resolve(0) };
  addEventListener("pointerup", () => (times.tapped = Date.now()), true);
  new MutationObserver(() => {
    times.painted = new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(Date.now()))));
  }).observe(document.body, { subtree: true, attributeFilter: ["data-fen"] });
  return times;
}

test("a live move's way to the other board, through a relay on loopback", async ({ page, addRelay, newPlayer }) => {
  await addRelay();
  const pages = [page, await newPlayer()];
  await join(pages[1], await invite(page), page);
  const times = await Promise.all(pages.map((page) => page.evaluateHandle(noteTimes)));
  const delays: number[] = [];
  for (const [turn, position] of positionsAfter(START, MOVES).entries()) {
    const [mover, other] = turn % 2 === 0 ? [0, 1] : [1, 0];
    await click(pages[mover], MOVES[turn]);
    await expectFen(pages[other], position);
    const painted = await times[other].evaluate(({ painted }) => painted);
    delays.push(painted - (await times[mover].evaluate(({ tapped }) => tapped)));
  }
  report("median", median(delays), "ms", { atMost: 100 });
  report("95th percentile", percentile(delays, 95), "ms");
});
