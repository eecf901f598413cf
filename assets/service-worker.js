// Keeps one whole release for offline use. `scripts/build` puts RELEASE and FILES above this text.
//
// A new release takes over as soon as all of it is cached, but it reloads no page: an open page
// asks only for files in its own release's folder, so it cannot be handed a newer one.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = worker.registration.scope;
// Other sites, and other copies of this one, share the origin's caches.
const prefix = `noughts ${home} `;
const current = prefix + RELEASE;

const PAGE = "index.html";
/** Every language's files but English's, which stands in for the others. */
const LANGUAGES = Object.keys(FILES).filter((path) => /\/locales\/(?!en\.)/.test(path));
const ESSENTIALS = Object.keys(FILES).filter((path) => !LANGUAGES.includes(path));
/** On a first visit, how long the languages may hold up offline play. */
const LANGUAGE_WAIT_MS = 3000;
const TAKE_OVER_RETRY_MS = 500;

/**
 * The file that an address names, if it is within the site.
 * @param {string} url
 */
function pathOf(url) {
  const [address] = url.split(/[?#]/);
  return address.startsWith(home) ? address.slice(home.length) || PAGE : undefined;
}

/** The HTTP cache has the game's page under the address that it was opened at, with its query. */
async function addressOfPage() {
  const open = await worker.clients.matchAll({ includeUncontrolled: true });
  return open.find(({ url }) => pathOf(url) === PAGE)?.url ?? home;
}

/**
 * Fails unless it gets the very file that was built. Some hosts add to a page, so the game's page
 * need only name this release.
 * @param {string} path
 * @param {RequestCache} cache
 */
async function fetchFile(path, cache) {
  const integrity = path.endsWith(".html") ? "" : FILES[path];
  const response = await fetch(path === PAGE ? await addressOfPage() : path, { cache, integrity });
  const body = await response.blob();
  if (!response.ok || (path === PAGE && !(await body.text()).includes(RELEASE)))
    throw new Error(`Bad file: ${path}`);
  // A copy, because a redirected response may not answer a navigation.
  return new Response(body, { headers: response.headers });
}

/** @param {string} path */
async function cacheIfMissing(path) {
  if (await caches.match(path, { cacheName: current, ignoreVary: true })) return;
  // The HTTP cache has what the page has just loaded, but it may also have an earlier release's file.
  const copy = await fetchFile(path, "force-cache").catch(() => fetchFile(path, "reload"));
  await (await caches.open(current)).put(path, copy);
}

/** @type {Map<string, Promise<void>>} */
const underWay = new Map();

/**
 * Puts these files in the cache. One that is on its way already is not asked for again.
 * @param {string[]} paths
 */
function keep(paths) {
  for (const path of paths.filter((it) => !underWay.has(it))) {
    const done = cacheIfMissing(path).finally(() => underWay.delete(path));
    underWay.set(path, done);
  }
  return Promise.all(paths.map((path) => underWay.get(path)));
}

async function install() {
  await keep(ESSENTIALS);
  const languages = keep(LANGUAGES);
  // An update must be whole, since it replaces a release that is.
  if (worker.registration.active) await languages;
  else await Promise.race([languages.catch(() => {}), new Promise((it) => setTimeout(it, LANGUAGE_WAIT_MS))]);
  takeOver();
}

/** In Chromium a request can restart the old worker while it stops, and this one must then ask again. */
function takeOver() {
  worker.skipWaiting();
  setTimeout(
    () => (worker.registration.installing ?? worker.registration.waiting) && takeOver(),
    TAKE_OVER_RETRY_MS,
  );
}

/** Finishes a download that was cut short, or refills a cache that another site has emptied. */
async function refill() {
  await keep(ESSENTIALS);
  await keep(LANGUAGES);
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
worker.addEventListener("message", (event) => event.waitUntil(refill().catch(() => {})));
worker.addEventListener("fetch", (event) => {
  const path = pathOf(event.request.url);
  if (event.request.method !== "GET" || !path) return;
  // A path that starts with `%23` gets `404.html`, as from the host, which turns it back into `#`.
  if (/^(index\.html)?%(25)*23/.test(path)) return event.respondWith(answer(event.request, "404.html"));
  // At the root of an origin, the owner's other sites are within scope too.
  if (!(path in FILES) && !path.startsWith("app-")) return;
  event.respondWith(answer(event.request, path));
  // By the time that a page asks for its wasm, the page that it replaced is gone.
  if (path in FILES && path.endsWith("noughts_bg.wasm")) event.waitUntil(dropEarlierReleases(event.clientId));
});
