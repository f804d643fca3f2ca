import { expect, type Page } from "@playwright/test";

/** Waits until the WebAssembly has arrived and begun to run, whether or not it has drawn anything. */
export async function programStarted(page: Page): Promise<void> {
  await expect.poll(() => page.evaluate(() => "wasmBindings" in window)).toBe(true);
}

/** Waits until the service worker has kept a whole release and has taken over the page. */
export async function keptForOffline(page: Page): Promise<void> {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

/** Has the browser ask to save data, from the next page on. */
export async function saveData(page: Page): Promise<void> {
  await page.addInitScript(() => Object.defineProperty(navigator.connection, "saveData", { value: true }));
}

/** A file's name without its hash and its extension. */
export function stemOf(file: string): string {
  return file.replace(/-[0-9a-f]{16}\..*/, "");
}

/** The names of the files in the browser's offline stores. The page itself has the empty name. */
export function keptFiles(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const files = await Promise.all(stores.map((store) => store.keys()));
    return files.flat().map(({ url }) => url.slice(url.lastIndexOf("/") + 1));
  });
}

/** Fetches the files of one of the page's lists as the page does, and says whether they came. */
export function fetchList(page: Page, list: string): Promise<boolean> {
  return page.evaluate(async (list) => {
    const entries = document.querySelector<HTMLMetaElement>(`meta[name=${list}]`)!.content.split(" ");
    const files = entries.map((entry) => entry.split("#"));
    const answers = await Promise.allSettled(files.map(async ([file, integrity]) => fetch(file, { integrity })));
    return answers.every(({ status }) => status === "fulfilled");
  }, list);
}
