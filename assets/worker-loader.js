// The web worker: passes each request to the engine. A reply of null means that the engine failed.

/** Within a promise, since `importScripts` throws if the page ends this worker meanwhile. */
async function load() {
  importScripts("worker.js");
  await wasm_bindgen({ module_or_path: "worker_bg.wasm" });
}

// If this fails, so does each call of `answer`, which is how the page comes to hear of it.
const loaded = load().catch(() => {});

/** @param {MessageEvent<string>} request */
self.onmessage = (request) =>
  loaded
    .then(() => wasm_bindgen.answer(request.data))
    .catch(() => null)
    .then((reply) => self.postMessage(reply));
