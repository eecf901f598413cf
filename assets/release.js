// Has the service worker keep this release, and finds out about a newer one. The build inlines this.

/* exported stayUpToDate, isOutdated */

/** Only a release names these, so `trunk serve` is never answered from a cache. */
const { release = "", serviceWorker: serviceWorkerFile } = document.documentElement.dataset;

const UPDATE_POLL_MS = 200;

/** This site's registration, once it has a release. One with a wider scope is another site's. */
async function activeRegistration() {
  const registration = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  const isOurs = registration?.scope === new URL("./", location.href).href;
  return isOurs && registration?.active ? registration : undefined;
}

/** Looks for a newer release, and says whether one is now being fetched. The game calls this too. */
async function startUpdate() {
  const registration = await activeRegistration();
  // A second look would wait for the first one's whole download.
  if (!registration?.installing) await registration?.update().catch(() => {});
  return Boolean(registration?.installing ?? registration?.waiting);
}

/** Whether a reload would bring another release, once any update has ended. The game calls this. */
async function isOutdated() {
  const registration = await activeRegistration();
  while (registration?.installing ?? registration?.waiting) {
    await new Promise((later) => setTimeout(later, UPDATE_POLL_MS));
  }
  // The service worker answers this if there is one, as it would the reload.
  const page = await (await fetch("./", { cache: "no-cache" })).text();
  return page.includes("data-release") && !page.includes(release);
}

/** @param {string} file the service worker's */
async function keepNewestRelease(file) {
  const earlier = await activeRegistration();
  const registration = earlier ?? (await navigator.serviceWorker.register(file));
  (registration.active ?? registration.installing)?.postMessage("refill");
  if (earlier) await startUpdate();
}

/** Keeps the newest release for offline use: now, and whenever the player or the network is back. */
function stayUpToDate() {
  if (!serviceWorkerFile) return;
  // If the browser is offline or refuses the service worker, the game runs without one.
  const look = () => document.hidden || keepNewestRelease(serviceWorkerFile).catch(() => {});
  document.addEventListener("visibilitychange", look);
  addEventListener("focus", look);
  addEventListener("online", look);
  keepNewestRelease(serviceWorkerFile).catch(() => {});
}
