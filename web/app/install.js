// Inlined in the page. Plain HTTP and some private windows have neither a service worker nor lasting storage, and the
// game plays on without them.

/** Safari cannot tell when a page is idle, and by this time it usually is. */
const IDLE_AFTER_MS = 3000;

/** Names the files that this player may want offline, beyond those that every player needs. */
function askToKeepFiles() {
  const { lang, dataset } = document.documentElement;
  const stems = [`texts-${lang}`, `art-${dataset.theme}`];
  if (!navigator.connection?.saveData) stems.push("course", `course-${lang}`, "puzzles");
  if (location.pathname.endsWith("/club.html")) stems.push("club");
  navigator.serviceWorker.controller?.postMessage(stems);
}

function askWhenIdle() {
  if (typeof requestIdleCallback === "function") requestIdleCallback(askToKeepFiles);
  else setTimeout(askToKeepFiles, IDLE_AFTER_MS);
}

async function keepOffline() {
  if (!navigator.serviceWorker) return;
  await window.look.ready;
  navigator.serviceWorker.addEventListener("controllerchange", askWhenIdle);
  new MutationObserver(askWhenIdle).observe(document.documentElement, { attributeFilter: ["lang"] });
  askWhenIdle();
  await navigator.serviceWorker.register("service-worker.js");
}

async function keepStorage() {
  await navigator.storage?.persist?.();
}

// By then the page has its files, so the service worker does not download them a second time.
addEventListener("TrunkApplicationStarted", () => void keepOffline().catch(console.warn));

// An installed app asks at once. In a tab some browsers put the question to the player, so there the game
// asks only when the player has something to lose.
addEventListener("appinstalled", () => void keepStorage().catch(console.warn));
if (matchMedia("(display-mode: standalone)").matches) keepStorage().catch(console.warn);
