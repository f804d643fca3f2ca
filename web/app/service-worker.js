// Keeps one whole release for offline play, and looks for a newer one at each visit.
//
// Every file but the page has its content's hash in its name, and the page lists those files. A new
// page is kept only once all of its files are, so no visit gets a mix of two releases. A page that
// is already open is never touched. If the site has moved or gone, this worker removes itself.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
const PAGES = [HOME, `${HOME}index.html`];
// It is kept only for those who have opened it, with its own list of files.
const CLUB = `${HOME}club.html`;
const STORE = `baghchal ${HOME}`;
// The engine's worker fills this one.
const MASTER_STORE = `baghchal-master ${HOME}`;
// Under this name, the store holds the time since which the server has answered with something other than the game.
const MISSING_SINCE = `${HOME}?missing-since`;
// A network's login page can look just like another site at this address, but it does not last this long.
const GRACE_MS = 3 * 24 * 60 * 60 * 1000;
// On a connection slower than this, the visit gets the kept release and the next gets the new one.
const PATIENCE_MS = 4000;
// The page's lists of files that are fetched only when they are needed, and then kept. A file is named after its list.
const ON_DEMAND = ["decoder", "puzzles", "course", "course-en", "course-ne", "live"];
// A page needs one file of each of these kinds, and fetches only the player's own. They are listed with the files
// that every player needs, so that a service worker that does not know them keeps them all.
const CHOICES = ["texts-", "art-"];

/** @type {Promise<void> | undefined} */
let refreshing;

class SiteGone extends Error {}

/**
 * The files in one of the page's lists, whose entries read "NAME#INTEGRITY".
 * @param {string} page @param {string} list
 */
function listed(page, list) {
  const entries = new RegExp(`<meta name="${list}" content="([^"]+)"`).exec(page)?.[1].split(" ") ?? [];
  return entries.map((entry) => entry.split("#")).map(([name, integrity]) => new Request(name, { integrity }));
}

/** @param {string} address */
function withoutQuery(address) {
  return address.split(/[?#]/)[0];
}

/** A file's name without its hash, which is the same in every release. @param {string} address */
function stemOf(address) {
  return address.slice(HOME.length, address.lastIndexOf("-"));
}

/** The kind in CHOICES that a file is of, if any. @param {string} address */
function choiceOf(address) {
  return CHOICES.find((kind) => address.startsWith(HOME + kind));
}

/** @param {string} address */
function isOnDemand(address) {
  return ON_DEMAND.includes(stemOf(address)) || choiceOf(address) !== undefined;
}

/**
 * Whether a new release must have this of its files before it replaces the kept one.
 * @param {string} address @param {string[]} kept
 */
function isRequired(address, kept) {
  const kind = choiceOf(address);
  if (!kind || kept.map(stemOf).includes(stemOf(address))) return true;
  // At a first visit, the page says which it uses. In an update with none kept, any may be the player's.
  return kept.includes(HOME) && !kept.map(choiceOf).includes(kind);
}

/** @param {Cache} store @param {Request} file */
async function keep(store, file) {
  if (await store.match(file)) return;
  // The page has usually just put the file in the browser's cache, but that copy may be damaged.
  await store.add(file).catch(() => store.add(new Request(file, { cache: "reload" })));
}

/**
 * Asks the server for the page. The result is undefined if it redirects to a place that cannot be read.
 * @param {string} address
 */
async function askForPage(address) {
  // A redirect to another origin usually makes a fetch fail as if offline, unless it is left unfollowed.
  const response = await fetch(address, { cache: "no-cache", redirect: "manual" });
  if (response.status >= 500 || [408, 429].includes(response.status)) throw new Error("The server is in trouble");
  if (response.type !== "opaqueredirect") return response;
  return fetch(address, { cache: "no-cache" }).catch(() => undefined);
}

/**
 * The server has answered with something other than the game. Says whether that is for good.
 * @param {Cache} store
 */
async function isGone(store) {
  // A login page stands in for every file, and a half-finished upload leaves this one in place.
  const script = await fetch("service-worker.js", { cache: "no-store", redirect: "manual" });
  if ([404, 410].includes(script.status)) return true;
  const since = await store.match(MISSING_SINCE);
  if (since) return Date.now() - Number(await since.text()) > GRACE_MS;
  await store.put(MISSING_SINCE, new Response(String(Date.now())));
  return false;
}

/** @param {Cache} store */
async function keepLatestRelease(store) {
  let response = await askForPage(HOME);
  if (response && !response.ok) response = await askForPage("index.html");
  const page = (await response?.text()) ?? "";
  const files = listed(page, "files");
  if (!response || files.length === 0) {
    throw (await isGone(store)) ? new SiteGone() : new Error("The server did not send the game");
  }
  if (!PAGES.includes(withoutQuery(response.url))) throw new SiteGone();
  await store.delete(MISSING_SINCE);

  const kept = (await store.keys()).map(({ url }) => url);
  await Promise.all(files.filter(({ url }) => isRequired(url, kept)).map((file) => keep(store, file)));
  // These files change with most releases; a player who has fetched them must not lose them offline.
  const wanted = ON_DEMAND.filter((list) => kept.map(stemOf).includes(list));
  if (await caches.has(MASTER_STORE)) wanted.push("master-files");
  await Promise.allSettled(wanted.flatMap((list) => listed(page, list)).map((file) => keep(store, file)));
  await store.put(HOME, new Response(page, { headers: response.headers }));
}

/** @param {Cache} store */
async function keepClub(store) {
  const response = await askForPage(CLUB);
  const page = (await response?.text()) ?? "";
  const files = listed(page, "files");
  if (!response || files.length === 0) throw new Error("The server did not send the club's page");
  const kept = (await store.keys()).map(({ url }) => url);
  // Its texts are its own, and a club may change its language offline.
  const needed = files.filter(({ url }) => choiceOf(url) === "texts-" || isRequired(url, kept));
  await Promise.all(needed.map((file) => keep(store, file)));
  await store.put(CLUB, new Response(page, { headers: response.headers }));
}

/** The files in these lists of the pages that are kept. @param {Cache} store @param {string[]} lists */
async function keptPagesFiles(store, lists) {
  const pages = await Promise.all([HOME, CLUB].map(async (address) => (await store.match(address))?.text()));
  return pages.flatMap((page) => lists.flatMap((list) => listed(page ?? "", list)));
}

/** @param {Cache} store */
async function dropOlderReleases(store) {
  const openPages = await worker.clients.matchAll({ includeUncontrolled: true });
  if (!(await store.match(HOME)) || openPages.some(({ url }) => url.startsWith(HOME))) return;
  const files = await keptPagesFiles(store, ["files", "master-files", ...ON_DEMAND]);
  const current = [HOME, CLUB, MISSING_SINCE, ...files.map(({ url }) => url)];
  for (const file of await store.keys()) {
    if (!current.includes(file.url)) await store.delete(file);
  }
}

function refresh() {
  refreshing ??= (async () => {
    const store = await caches.open(STORE);
    await dropOlderReleases(store);
    await keepLatestRelease(store);
    if (await store.match(CLUB)) await keepClub(store);
  })().finally(() => (refreshing = undefined));
  return refreshing;
}

/** Leaves the address to whatever is there now. Saved games are not in these stores, and stay. */
async function retire() {
  await Promise.all([caches.delete(STORE), caches.delete(MASTER_STORE)]);
  await worker.registration.unregister();
}

/** @param {Cache} store */
async function onDemandFiles(store) {
  return (await keptPagesFiles(store, ["files", ...ON_DEMAND])).filter(({ url }) => isOnDemand(url));
}

/** @param {(address: string) => boolean} isWanted */
async function keepOnDemand(isWanted) {
  const store = await caches.open(STORE);
  const files = (await onDemandFiles(store)).filter(({ url }) => isWanted(url));
  await Promise.all(files.map((file) => keep(store, file).catch(console.warn)));
}

/** @param {unknown[]} stems */
async function keepWanted(stems) {
  const store = await caches.open(STORE);
  if (stems.includes("club") && !(await store.match(CLUB))) await keepClub(store).catch(console.warn);
  await keepOnDemand((file) => stems.includes(stemOf(file)));
}

/** What a first visit fetched before this worker took over is in the browser's cache alone. */
async function keepAlreadyFetched() {
  const store = await caches.open(STORE);
  /** @param {Request} file */
  const copy = (file) => store.add(new Request(file, { cache: "only-if-cached", mode: "same-origin" }));
  await Promise.allSettled((await onDemandFiles(store)).map(copy));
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
  event.waitUntil(worker.clients.claim().then(keepAlreadyFetched));
});

// An idle page sends the stems of the files that it may want offline.
worker.addEventListener("message", (event) => {
  /** @type {unknown} */
  const stems = event.data;
  if (Array.isArray(stems)) event.waitUntil(keepWanted(stems));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = withoutQuery(request.url);
  // Firefox stops a service worker after 30 s without an event, and with it any download that passes
  // through. So Master's large files are left to the engine's worker, which keeps them itself.
  if (request.method !== "GET" || !address.startsWith(HOME) || address.startsWith(`${HOME}master-`)) return;
  if (request.mode === "navigate" && [...PAGES, CLUB].includes(address)) {
    const page = address === CLUB ? CLUB : HOME;
    // After any other failure, such as being offline, the kept release will do.
    const refreshed = refresh().catch((cause) => (cause instanceof SiteGone ? retire() : undefined));
    const impatience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
    event.waitUntil(refreshed);
    event.respondWith(Promise.race([refreshed, impatience]).then(() => keptOrFetched(page, request)));
  } else if (isOnDemand(address)) {
    const kept = keepOnDemand((file) => file === address).catch(console.warn);
    event.respondWith(kept.then(() => keptOrFetched(address, request)));
  } else {
    event.respondWith(keptOrFetched(address, request));
  }
});
