// Keeps one whole release for offline use. `scripts/build` puts RELEASE and FILES above this text.
//
// A new release takes over as soon as all of it is cached, but it reloads no page: an open page
// asks only for files in its own release's folder, so it cannot be handed a newer one.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = worker.registration.scope;
// Other sites, and other copies of this one, share the origin's caches.
const prefix = `noughts ${home} `;
const current = prefix + RELEASE;

/** The language code in a path, such as `de`. The page's file and Learn's both have one. */
const languageOf = (/** @type {string} */ path) => path.match(/\/locales\/([^./]+)\./)?.[1];
/** A language is kept only once it has been used. English stands in for any other. */
const isOptional = (/** @type {string} */ path) => (languageOf(path) ?? "en") !== "en";

/**
 * Fails unless it gets the very file that was built. Some hosts add to a page, so the game's page
 * need only name this release.
 * @param {string} path
 */
async function fetchFile(path) {
  const isPage = path.endsWith(".html");
  // "reload", or the HTTP cache could supply a file from the release before.
  const response = await fetch(path, { cache: "reload", integrity: isPage ? "" : FILES[path] });
  const body = await response.blob();
  if (!response.ok || (path === "index.html" && !(await body.text()).includes(RELEASE)))
    throw new Error(`Bad file: ${path}`);
  // A copy, because a redirected response may not answer a navigation.
  return new Response(body, { headers: response.headers });
}

/**
 * Fetches whatever is not in the cache, and keeps none of it unless all of it arrives.
 * @param {string[]} used addresses, among which are those of the languages to keep
 */
async function fillCache(used) {
  const languages = used.map(languageOf);
  const wanted = Object.keys(FILES).filter(
    (path) => !isOptional(path) || languages.includes(languageOf(path)),
  );
  const cached = await Promise.all(
    wanted.map((path) => caches.match(path, { cacheName: current, ignoreVary: true })),
  );
  const missing = wanted.filter((_, index) => !cached[index]);
  const copies = await Promise.all(missing.map(fetchFile));
  const cache = await caches.open(current);
  await Promise.all(missing.map((path, index) => cache.put(path, copies[index])));
}

async function install() {
  const earlier = await Promise.all(
    (await ownCaches()).map(async (name) => (await caches.open(name)).keys()),
  );
  await fillCache(earlier.flat().map(({ url }) => url));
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
// Each visit names its language, and so also refills a cache that another site has emptied.
worker.addEventListener("message", (event) => event.waitUntil(fillCache([event.data]).catch(() => {})));
// In Chromium a request can restart the old worker while it stops, so this one must ask again.
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  if (event.request.method !== "GET" || !address.startsWith(home)) return;
  const path = address.slice(home.length) || "index.html";
  // A path that starts with `%23` gets `404.html`, as from the host, which turns it back into `#`.
  if (/^(index\.html)?%(25)*23/.test(path)) return event.respondWith(answer(event.request, "404.html"));
  // At the root of an origin, the owner's other sites are within scope too.
  if (!(path in FILES) && !path.startsWith("app-")) return;
  event.respondWith(answer(event.request, path));
  if (isOptional(path)) event.waitUntil(fillCache([path]).catch(() => {}));
  // By the time that a page asks for its wasm, the page that it replaced is gone.
  if (path in FILES && path.endsWith("noughts_bg.wasm")) event.waitUntil(dropEarlierReleases(event.clientId));
});
