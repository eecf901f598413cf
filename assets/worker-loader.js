// The web worker: passes each request to the engine. A reply of null means that the engine failed.

importScripts("worker.js");
const ready = wasm_bindgen({ module_or_path: "worker_bg.wasm" });

/** @param {MessageEvent<string>} request */
self.onmessage = (request) =>
  ready
    .then(() => wasm_bindgen.answer(request.data))
    .catch(() => null)
    .then((reply) => self.postMessage(reply));
