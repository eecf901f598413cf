// Picks the page's language and fetches its file. The build puts this inside the page, so that the
// file loads beside the wasm. `docs/languages.md` gives the order of choice.

/* exported useLanguage, languageFile */

/**
 * After this long the game falls back to English. The number has no `_`, which would stop Trunk
 * from minifying this file.
 */
const LANGUAGE_TIMEOUT_MS = 15000;

/** @typedef {Record<string, string>} Catalogue */
/** @typedef {string | null | undefined} Wish */

/** @type {Catalogue} */
const ENGLISH = {
  "language.tag": "en",
  "language.direction": "ltr",
  "shell.title": document.title,
  "shell.turn": "{{mark}}'s turn",
  "shell.loading": "Loading the game…",
  "shell.load-failed": "Noughts could not load. Check your connection and reload, or try a newer browser.",
  "shell.no-wasm": "Noughts needs WebAssembly, which is off in this browser.",
};

const { locales, languages, release = "" } = document.documentElement.dataset;

/** The words of the page around the game. */
let shellWords = ENGLISH;
/** The address of the file in use, unless that is English. */
let languageFile = "";
/** @type {{ choice?: string, loaded: Promise<string | null> } | undefined} */
let latestRequest;

/**
 * Sets the page's language. The game calls this too.
 * @param {string | undefined} choice the one in the settings
 * @param {boolean} mayReload false while the page holds anything that is not saved
 * @returns {Promise<string | null>} its packed messages, an empty text for English, or null if it
 * cannot be loaded
 */
function useLanguage(choice, mayReload) {
  const wishes = [new URLSearchParams(location.search).get("lang"), choice, ...navigator.languages];
  const wanted = String(wishes);
  // Requests are chained, so that a slow earlier one cannot finish after this one.
  if (latestRequest?.choice !== wanted) {
    const earlier = latestRequest?.loaded;
    latestRequest = {
      choice: wanted,
      loaded: Promise.resolve(earlier).then(() => loadLanguage(wishes, mayReload)),
    };
  }
  return latestRequest.loaded;
}

/**
 * Picks the language file that is closest to `wish`: by script, and then by region.
 * @param {Wish} wish a BCP 47 tag, perhaps written as in `en_US@posix`
 * @param {string[]} codes the names of all the files
 * @returns {string | undefined}
 */
function closestCode(wish, codes) {
  const pattern = /^([a-z]{2,3})\b(-[a-z]{4}\b)?(-([a-z]{2}|\d{3})\b)?/;
  const [tag, language] = wish?.trim().toLowerCase().replace(/_/g, "-").match(pattern) ?? [];
  if (!tag) return undefined;
  const distance = (/** @type {string} */ code) => {
    const [file, wanted] = [new Intl.Locale(code), new Intl.Locale(tag).maximize()];
    const byRegion = !file.region ? 1 : file.region === wanted.region ? 0 : 2;
    return byRegion + (file.maximize().script === wanted.script ? 0 : 3);
  };
  const candidates = codes.filter((code) => code.split("-")[0] === language);
  return candidates.sort((a, b) => distance(a) - distance(b))[0];
}

/**
 * A host keeps only its newest release's files, and the service worker only the languages that have
 * been used. So a page of an earlier release must reload to get another language.
 * @param {AbortSignal} signal
 */
async function reloadIfOutdated(signal) {
  const registration = await navigator.serviceWorker?.getRegistration();
  await registration?.update();
  // Any message makes a service worker that has been left waiting ask to take over again.
  registration?.waiting?.postMessage("");
  const next = registration?.installing ?? registration?.waiting;
  while (next && next.state !== "activated" && next.state !== "redundant" && !signal.aborted) {
    await new Promise((changed) => (next.onstatechange = signal.onabort = changed));
  }
  const page = await (await fetch("./", { cache: "reload", signal })).text();
  if (!page.includes("data-release") || page.includes(release)) return;
  location.reload();
  // Wait for the reload, so that the page does not report a failed language meanwhile.
  await new Promise((late) => (signal.onabort = late));
}

/**
 * @param {Wish[]} wishes
 * @param {boolean} mayReload
 */
async function loadLanguage(wishes, mayReload) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), LANGUAGE_TIMEOUT_MS);
  const read = async (/** @type {string} */ code) => {
    const response = await fetch(`${locales}${code}.json`, { signal: stop.signal });
    if (response.status === 404 && mayReload) await reloadIfOutdated(stop.signal);
    return response.json();
  };
  try {
    // A release's page lists its languages. Under `trunk serve`, the English file does.
    const codes = (languages ?? (await read("en")).languages).split(" ");
    const code = wishes.map((wish) => closestCode(wish, codes)).find(Boolean) ?? "en";
    const catalogue = code === "en" ? ENGLISH : await read(code);
    showLanguage(catalogue, code);
    return catalogue.messages ?? "";
  } catch {
    showLanguage(ENGLISH, "en");
    return null;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @param {Catalogue} catalogue
 * @param {string} code
 */
function showLanguage(catalogue, code) {
  shellWords = { ...ENGLISH, ...catalogue };
  languageFile = code === "en" ? "" : `${locales}${code}.json`;
  document.documentElement.dataset.language = code;
  document.documentElement.lang = shellWords["language.tag"];
  document.documentElement.dir = shellWords["language.direction"];
  document.title = shellWords["shell.title"];
}
