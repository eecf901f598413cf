// Starts the game, or says why it cannot. The build puts this inside the page, after `language.js`.

/* global useLanguage, languageFile, shellWords */

/** The choice in the settings, which `docs/formats.md` describes. */
function storedLanguage() {
  try {
    const { language } = JSON.parse(localStorage.getItem("noughts:settings") ?? "").values;
    return typeof language === "string" ? language : undefined;
  } catch {
    return undefined;
  }
}

// Not a preload link, which Safari would not match with the later fetch.
const wasmFile = fetch(document.getElementById("app")?.dataset.wasm ?? "");
// `start` reports the failure, but only once the page has loaded.
wasmFile.catch(() => {});

const firstLanguage = useLanguage(storedLanguage());

/** @param {string} key */
async function report(key) {
  await firstLanguage;
  const loading = document.getElementById("loading");
  if (loading) loading.textContent = shellWords[key];
}

/** Only a release names a service worker, so `trunk serve` is never answered from a cache. */
async function goOffline() {
  const script = document.getElementById("app")?.dataset.serviceWorker;
  if (!script || !navigator.serviceWorker) return;
  const registration = await navigator.serviceWorker.register(script);
  await firstLanguage;
  // On a first visit the language has come before there was a service worker to keep it.
  (await navigator.serviceWorker.ready).active?.postMessage(languageFile.replace("./", ""));
  await registration.update();
}

async function start() {
  if (typeof WebAssembly !== "object") return report("shell.no-wasm");
  try {
    await wasm_bindgen({ module_or_path: wasmFile });
  } catch (error) {
    console.error(error);
    return report("shell.load-failed");
  }
  // Offline or refused: the game plays on as it is.
  goOffline().catch(() => {});
}

report("shell.loading");
// By then the deferred script that defines `wasm_bindgen` has run, or has failed to load.
addEventListener("DOMContentLoaded", start);
