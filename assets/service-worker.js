// Keeps one whole release for offline use. `scripts/build` puts RELEASE and FILES above this text.
//
// A new release takes over as soon as all of it is cached, but no page is reloaded: an open page
// asks only for files in its own release's folder, so it cannot be handed a newer one.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = worker.registration.scope;
// Other sites, and other copies of this one, share the origin's caches.
const prefix = `noughts ${home} `;
const current = prefix + RELEASE;

/** Caches nothing unless every file arrives, and is the very file that was built. */
async function install() {
  const fetchFile = async (/** @type {[string, string]} */ [path, integrity]) => {
    // "reload", or the HTTP cache could supply a file from the release before.
    const response = await fetch(path, { cache: "reload", integrity });
    if (!response.ok) throw new Error(`${path}: ${response.status}`);
    // A copy, because a redirected response may not answer a navigation.
    return { path, copy: new Response(await response.blob(), { headers: response.headers }) };
  };
  const files = await Promise.all(Object.entries(FILES).map(fetchFile));
  const cache = await caches.open(current);
  await Promise.all(files.map(({ path, copy }) => cache.put(path, copy)));
  await worker.skipWaiting();
}

/** This site's caches, oldest first. */
async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(prefix));
}

/**
 * An earlier release stays for as long as another open page may be running it.
 * @param {string} newPage the id of the page that is being opened
 */
async function dropEarlierReleases(newPage) {
  const others = (await worker.clients.matchAll()).filter((page) => page.id !== newPage);
  const names = await ownCaches();
  const { installing, waiting } = worker.registration;
  if (others.length > 0 || installing || waiting) return;
  await Promise.all(names.filter((name) => name !== current).map((name) => caches.delete(name)));
}

/**
 * @param {Request} request
 * @param {string} path
 */
async function answer(request, path) {
  for (const cacheName of [current, ...(await ownCaches())]) {
    const cached = await caches.match(path, { cacheName, ignoreVary: true });
    if (cached) return cached;
  }
  return fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  if (event.request.method !== "GET" || !address.startsWith(home)) return;
  const path = address.slice(home.length) || "index.html";
  // At the root of an origin, the owner's other sites are within scope too.
  if (!(path in FILES) && !path.startsWith("app-")) return;
  event.respondWith(answer(event.request, path));
  // By the time that a page asks for its wasm, the page that it replaced is gone.
  if (path in FILES && path.endsWith("noughts_bg.wasm")) event.waitUntil(dropEarlierReleases(event.clientId));
});
