import type { Page } from "@playwright/test";

/** Waits until the service worker has kept a whole release and has taken over the page. */
export async function keptForOffline(page: Page): Promise<void> {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

/** The names of the files in the browser's offline stores. The page itself has the empty name. */
export function keptFiles(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const files = await Promise.all(stores.map((store) => store.keys()));
    return files.flat().map(({ url }) => url.slice(url.lastIndexOf("/") + 1));
  });
}

/** Fetches the decoder of text files as the page does, and says whether it came. */
export function fetchDecoder(page: Page): Promise<boolean> {
  return page.evaluate(async () => {
    const [file, integrity] = document.querySelector<HTMLMetaElement>("meta[name=decoder]")!.content.split("#");
    const response = await fetch(file, { integrity }).catch(() => undefined);
    return response?.ok === true;
  });
}
