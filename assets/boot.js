// Starts the game, or says why it cannot. The build puts this in the page's head, after `language.js`.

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
const wasmFile = fetch(document.documentElement.dataset.wasm ?? "");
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
  const script = document.documentElement.dataset.serviceWorker;
  if (!script || !navigator.serviceWorker) return;
  // The first render is already queued. This lets it finish before the cache's downloads compete with it.
  await new Promise((nextTask) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = nextTask;
    port2.postMessage(null);
  });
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

// The first change is to "interactive", when the body has been parsed.
document.addEventListener("readystatechange", () => report("shell.loading"), { once: true });
// By then the deferred script that defines `wasm_bindgen` has run, or has failed to load.
addEventListener("DOMContentLoaded", start);
