// Times a tap on any board, from the touch to the painted frame that shows its effect.

import type { CDPSession, Page } from "@playwright/test";

const SLOWDOWN = 4;
/** The wait before a tap and after it. Together they let the last move finish animating. */
const PAUSE_MS = 400;

export interface Tap {
  x: number;
  y: number;
  /** Selects the elements that draw the tap's effect: the mark of a selection, or the pieces. */
  shownBy: string;
}

/** Resolves once the first frame in which the elements differ has been painted, as far as the main thread knows. */
function watch(shownBy: string): { time: Promise<number> } {
  const drawing = () => [...document.querySelectorAll(shownBy)].map((element) => element.outerHTML).join();
  const before = drawing();
  let touched = NaN;
  addEventListener("pointerdown", (event) => (touched = event.timeStamp), { capture: true, once: true });
  const time = new Promise<number>((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(performance.now() - touched);
    // A new observer reports just before the next paint. `requestAnimationFrame` would be a frame
    // late for a board that draws in such a callback, as chessground does.
    const frames = new ResizeObserver(() => {
      frames.disconnect();
      port2.postMessage(null);
    });
    const changes = new MutationObserver(() => {
      if (drawing() === before) return;
      changes.disconnect();
      frames.observe(document.body);
    });
    changes.observe(document.body, { subtree: true, childList: true, attributes: true });
  });
  return { time };
}

/** Times taps on a page, which rests in between so that it takes no processor time from another. */
export class Stopwatch {
  private constructor(
    private readonly page: Page,
    private readonly devtools: CDPSession,
  ) {}

  static async on(page: Page): Promise<Stopwatch> {
    return new Stopwatch(page, await page.context().newCDPSession(page));
  }

  async time({ x, y, shownBy }: Tap): Promise<number> {
    await this.page.evaluate(() => document.getAnimations().forEach((animation) => animation.play()));
    await this.devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    const watcher = await this.page.evaluateHandle(watch, shownBy);
    await this.page.waitForTimeout(PAUSE_MS);
    await this.page.touchscreen.tap(x, y);
    // A question to the page would compete with the frame that is being timed.
    await this.page.waitForTimeout(PAUSE_MS);
    const time = await watcher.evaluate(({ time }) => time);
    // Chromium slows a page by keeping a core busy, even while the page is idle.
    await this.devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    await this.page.evaluate(() => document.getAnimations().forEach((animation) => animation.pause()));
    return time;
  }
}
