import type { Page } from "@playwright/test";
import type { Site } from "./site";

declare global {
  interface Window {
    /** Every request that the page has put to a worker, and every reply. */
    traffic: { requests: string[]; replies: string[] };
    /** Every position that the board has shown, in order. */
    positionsShown: string[];
  }
}

/** Runs code at the start of each worker that the site serves from now on. */
export function tamperWithWorker(site: Site, code: string): void {
  site.spoil(/^worker-/, (script) => Buffer.from(`${code};\n${script.toString()}`));
}

/** For `tamperWithWorker`: a search that never ends. */
export const ENDLESS_SEARCH = `addEventListener("message", () => { for (;;); })`;

/** Fills `window.traffic` and `window.positionsShown`. */
export async function watchPlay(page: Page): Promise<void> {
  await page.addInitScript(() => {
    window.traffic = { requests: [], replies: [] };
    window.Worker = class extends Worker {
      constructor(script: string | URL, options?: WorkerOptions) {
        super(script, options);
        this.addEventListener("message", ({ data: [, text] }: MessageEvent<[number, string]>) => {
          window.traffic.replies.push(text);
        });
      }
      override postMessage(message: [number, string]) {
        window.traffic.requests.push(message[1]);
        super.postMessage(message);
      }
    };

    window.positionsShown = [];
    new MutationObserver(() => {
      const fen = document.querySelector("[data-fen]")?.getAttribute("data-fen");
      if (fen && fen !== window.positionsShown.at(-1)) window.positionsShown.push(fen);
    }).observe(document, { subtree: true, childList: true, attributeFilter: ["data-fen"] });
  });
}

export function requestsSent(page: Page): Promise<string[]> {
  return page.evaluate(() => window.traffic.requests);
}

export function repliesHeard(page: Page): Promise<string[]> {
  return page.evaluate(() => window.traffic.replies);
}

export function positionsShown(page: Page): Promise<string[]> {
  return page.evaluate(() => window.positionsShown);
}

/** The text with which a worker answers a search. */
export function moveReply(move: string): string {
  return JSON.stringify({ reply: { move } });
}

/** The level of each search that the page has asked for. */
export async function levelsAsked(page: Page): Promise<(string | undefined)[]> {
  const requests = await requestsSent(page);
  return requests.map((text) => (JSON.parse(text) as { search?: { level: string } }).search?.level);
}
