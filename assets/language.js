// Picks the page's language and fetches its file. The build puts this inside the page, so that the
// file loads beside the wasm. `docs/languages.md` gives the order of choice.

/* exported useLanguage, fetchLanguage */

/** A language that takes longer cannot be loaded. */
const LANGUAGE_TIMEOUT_SECONDS = 15;

/** @typedef {Record<string, string>} Catalogue */
/** @typedef {string | null | undefined} Wish */

/** @type {Catalogue} */
const ENGLISH = {
  "language.tag": "en",
  "language.direction": "ltr",
  "app.title": document.title,
  "headline.turn.mark": "{{mark}}'s turn",
  "headline.turn.name": "{{name}}'s turn",
  "game.classic.rule": "Three in a row wins.",
  "shell.loading": "Loading the game…",
  "shell.load-failed": "Noughts could not load. Check your connection and reload, or try a newer browser.",
  "shell.no-wasm": "Noughts needs WebAssembly, which is off in this browser.",
};

const { locales, languages } = document.documentElement.dataset;

/** The words of the page around the game. */
let shellWords = ENGLISH;
/**
 * Each file that has come or is on its way, by its code.
 * @type {Map<string, Promise<Catalogue>>}
 */
const languageFiles = new Map();
/** @type {Promise<{ code: string, catalogue: Catalogue } | null>} */
let latestLanguage = Promise.resolve(null);

/**
 * Sets the page's language. The game calls this too.
 * @param {Wish} choice the one in the settings
 * @returns {Promise<string | null>} its packed messages, an empty text for English, or null if it
 * cannot be loaded, which leaves the page as it was
 */
async function useLanguage(choice) {
  const found = await fetchLanguage(new URLSearchParams(location.search).get("lang"), choice);
  if (!found) return null;
  const { code, catalogue } = found;
  if (code !== document.documentElement.dataset.language) showLanguage(catalogue, code);
  return catalogue.messages ?? "";
}

/**
 * Fetches the first of these languages that there is, or else the browser's. It gives null if that
 * cannot be loaded. The game calls this too, before it stores a choice.
 * @param {Wish[]} wishes
 */
function fetchLanguage(...wishes) {
  const found = findLanguage([...wishes, ...navigator.languages]).catch(() => null);
  // The answers come in turn, so that a slow earlier one cannot overrule this one.
  return (latestLanguage = latestLanguage.then(() => found));
}

/** @param {Wish[]} wishes */
async function findLanguage(wishes) {
  // A release's page lists its languages. Under `trunk serve`, the English file does.
  const codes = (languages ?? (await languageFile("en")).languages).split(" ");
  const code = wishes.map((wish) => closestCode(wish, codes)).find(Boolean) ?? "en";
  return { code, catalogue: code === "en" ? ENGLISH : await languageFile(code) };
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

/** @param {string} code */
function languageFile(code) {
  const file = languageFiles.get(code) ?? downloadLanguage(code);
  languageFiles.set(code, file);
  file.catch(() => languageFiles.delete(code));
  return file;
}

/**
 * @param {string} code
 * @returns {Promise<Catalogue>}
 */
async function downloadLanguage(code) {
  const stop = new AbortController();
  let seconds = 0;
  // Ticks are counted, since a sleep of any length makes only one.
  const timer = setInterval(() => ++seconds < LANGUAGE_TIMEOUT_SECONDS || stop.abort(), 1000);
  try {
    return await (await fetch(`${locales}${code}.json`, { signal: stop.signal })).json();
  } finally {
    clearInterval(timer);
  }
}

/**
 * @param {Catalogue} catalogue
 * @param {string} code
 */
function showLanguage(catalogue, code) {
  shellWords = { ...ENGLISH, ...catalogue };
  document.documentElement.dataset.language = code;
  document.documentElement.lang = shellWords["language.tag"];
  document.documentElement.dir = shellWords["language.direction"];
  document.title = shellWords["app.title"];
}
