// Picks the page's language and fetches its file. The build puts this inside the page, so that the
// file loads beside the wasm. `docs/languages.md` gives the order of choice.

/* exported useLanguage, languageFile */

/** After this long the game plays in English. With a `_` in a number, Trunk would not minify this file. */
const LANGUAGE_PATIENCE_MS = 15000;

/** @typedef {Record<string, string>} Catalogue */

/** @type {Catalogue} */
const ENGLISH = {
  "language.tag": "en",
  "language.direction": "ltr",
  "shell.title": document.title,
  "shell.loading": "Loading the game…",
  "shell.load-failed": "Noughts could not load. Check your connection and reload, or try a newer browser.",
  "shell.no-wasm": "Noughts needs WebAssembly, which is off in this browser.",
};

/** Only a release lists its languages. Under `trunk serve`, each is looked for. */
const { locales, languages } = document.documentElement.dataset;

/** The words of the page around the game. */
let shellWords = ENGLISH;
/** The address of the file in use, unless that is English. */
let languageFile = "";
/** @type {{ choice?: string, loaded: Promise<string | null> } | undefined} */
let latestRequest;

/**
 * Sets the page's language. The game calls this too.
 * @param {string | undefined} choice the one in the settings
 * @returns {Promise<string | null>} its packed messages, an empty text for English, or null if it cannot be loaded
 */
function useLanguage(choice) {
  const wishes = [new URLSearchParams(location.search).get("lang"), choice, ...navigator.languages];
  const codes = wishes.flatMap(
    (wish) =>
      wish
        ?.trim()
        .toLowerCase()
        .match(/^[a-z]{2,3}(?![a-z])/) ?? [],
  );
  const wanted = codes.filter((code) => languages?.split(" ").includes(code) ?? true).join(" ");
  // A slow answer to an earlier wish must not overtake this one.
  if (latestRequest?.choice !== wanted) {
    const earlier = latestRequest?.loaded;
    latestRequest = {
      choice: wanted,
      loaded: Promise.resolve(earlier).then(() => loadLanguage(wanted.split(" "))),
    };
  }
  return latestRequest.loaded;
}

/** @param {string[]} codes */
async function loadLanguage(codes) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), LANGUAGE_PATIENCE_MS);
  try {
    for (const code of codes) {
      if (code === "en" || code === "") break;
      const address = `${locales}${code}.json`;
      const response = await fetch(address, { signal: stop.signal });
      if (!response.ok && !languages) continue;
      const catalogue = await response.json();
      showLanguage(catalogue, address);
      return catalogue.messages;
    }
    showLanguage(ENGLISH, "");
    return "";
  } catch {
    showLanguage(ENGLISH, "");
    return null;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @param {Catalogue} catalogue
 * @param {string} address
 */
function showLanguage(catalogue, address) {
  [shellWords, languageFile] = [{ ...ENGLISH, ...catalogue }, address];
  document.documentElement.lang = shellWords["language.tag"];
  document.documentElement.dir = shellWords["language.direction"];
  document.title = shellWords["shell.title"];
}
