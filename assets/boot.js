// Starts the game, or says why it cannot. The build puts this file inside the page.

/** @param {string} message */
function report(message) {
  const loading = document.getElementById("loading");
  if (loading) loading.textContent = message;
}

/** Only a release names a service worker, so `trunk serve` is never answered from a cache. */
function goOffline() {
  const script = document.getElementById("app")?.dataset.serviceWorker;
  if (!script || !navigator.serviceWorker) return;
  navigator.serviceWorker
    .register(script)
    .then((registration) => registration.update())
    // Offline or refused: the game plays on as it is.
    .catch(() => {});
}

async function start() {
  if (typeof WebAssembly !== "object")
    return report("Noughts needs WebAssembly, which is off in this browser.");
  try {
    await wasm_bindgen();
    goOffline();
  } catch (error) {
    report("Noughts could not load. Check your connection and reload, or try a newer browser.");
    console.error(error);
  }
}

// By then the deferred script that defines `wasm_bindgen` has run, or has failed to load.
addEventListener("DOMContentLoaded", start);
