// Keeps one whole release for offline play, and looks for a newer one at each visit.
//
// Every file but the page has its content's hash in its name, and the page lists those files. A new
// page is kept only once all of its files are, so no visit gets a mix of two releases. A page that
// is already open is never touched.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
const STORE = `baghchal ${HOME}`;
// On a connection slower than this, the visit gets the kept release and the next gets the new one.
const PATIENCE_MS = 4000;

/** @type {Promise<void> | undefined} */
let refreshing;

/**
 * The files in one of the page's lists, whose entries read "NAME#INTEGRITY".
 * @param {string} page @param {string} list
 */
function listed(page, list) {
  const entries = new RegExp(`<meta name="${list}" content="([^"]+)"`).exec(page)?.[1].split(" ") ?? [];
  return entries.map((entry) => entry.split("#")).map(([name, integrity]) => new Request(name, { integrity }));
}

/** @param {Cache} store @param {Request} file */
async function keep(store, file) {
  if (await store.match(file)) return;
  // The page has usually just put the file in the browser's cache, but that copy may be damaged.
  await store.add(file).catch(() => store.add(new Request(file, { cache: "reload" })));
}

/** @param {Cache} store */
async function keepLatestRelease(store) {
  let response = await fetch(HOME, { cache: "no-cache" });
  if (!response.ok) response = await fetch("index.html", { cache: "no-cache" });
  const page = await response.text();
  const files = listed(page, "files");
  if (files.length === 0) throw new Error("The server did not send the game");

  await Promise.all(files.map((file) => keep(store, file)));
  // Master's engine changes with most releases; a player who has Master must not lose it offline.
  if (await caches.has(`baghchal-master ${HOME}`)) {
    await Promise.allSettled(listed(page, "master-files").map((file) => keep(store, file)));
  }
  await store.put(HOME, new Response(page, { headers: response.headers }));
}

/** @param {Cache} store */
async function dropOlderReleases(store) {
  const page = await (await store.match(HOME))?.text();
  const openPages = await worker.clients.matchAll({ includeUncontrolled: true });
  if (page === undefined || openPages.some(({ url }) => url.startsWith(HOME))) return;
  const current = [HOME, ...[...listed(page, "files"), ...listed(page, "master-files")].map(({ url }) => url)];
  for (const file of await store.keys()) {
    if (!current.includes(file.url)) await store.delete(file);
  }
}

function refresh() {
  refreshing ??= (async () => {
    const store = await caches.open(STORE);
    await dropOlderReleases(store);
    await keepLatestRelease(store);
  })().finally(() => (refreshing = undefined));
  return refreshing;
}

/** @param {string} address @param {Request} request */
async function keptOrFetched(address, request) {
  const kept = await caches.match(address, { cacheName: STORE, ignoreVary: true }).catch(console.warn);
  return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => {
  event.waitUntil(refresh().then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(worker.clients.claim());
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  if (request.mode === "navigate" && [HOME, `${HOME}index.html`].includes(address)) {
    // Failing to refresh is what being offline looks like.
    const refreshed = refresh().catch(() => undefined);
    const impatience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
    event.waitUntil(refreshed);
    event.respondWith(Promise.race([refreshed, impatience]).then(() => keptOrFetched(HOME, request)));
  } else if (request.method === "GET" && address.startsWith(HOME)) {
    event.respondWith(keptOrFetched(address, request));
  }
});
