// The web worker: passes each request to the wasm. A reply of null means that it failed.

/**
 * Loads the wasm. It is async, so that it only rejects if `importScripts` throws because the page
 * has ended this worker.
 */
async function load() {
  importScripts("worker.js");
  await wasm_bindgen({ module_or_path: "worker_bg.wasm" });
}

// If this fails, so does each call of `answer`, which is how the page comes to hear of it.
const loaded = load().catch(() => {});

/** @param {string} request */
function replyTo(request) {
  if (request.startsWith("qr:")) return wasm_bindgen.qr_code(request.slice("qr:".length));
  if (request.startsWith("paste:")) return wasm_bindgen.read_paste(request.slice("paste:".length));
  return wasm_bindgen.answer(request);
}

/** @param {MessageEvent<string>} request */
self.onmessage = ({ data }) =>
  loaded
    .then(() => replyTo(data))
    .catch(() => null)
    .then((reply) => self.postMessage(reply));
