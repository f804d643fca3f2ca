// Inlined in the page. Plain HTTP and some private windows have neither of these features, and the
// game plays on without them.

async function keepOffline() {
  await navigator.serviceWorker?.register("service-worker.js");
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
