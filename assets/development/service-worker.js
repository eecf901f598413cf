// What `trunk serve` offers in place of the release's service worker. No page registers it. If a
// release was served at the same address, its worker updates to this one, which removes itself.

const retiring = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

async function retire() {
  await retiring.registration.unregister();
  for (const page of await retiring.clients.matchAll({ type: "window" })) await page.navigate(page.url);
}

retiring.addEventListener("install", () => retiring.skipWaiting());
retiring.addEventListener("activate", (event) => event.waitUntil(retire()));
