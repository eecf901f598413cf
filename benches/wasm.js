// A release's wasm engine, under Node.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

/**
 * Gives the function from a request to its reply.
 * @param {string} site
 * @returns {(request: string) => string}
 */
export function startEngine(site) {
  const folder = readdirSync(site).find((name) => name.startsWith("app-"));
  if (!folder) throw new Error(`${site} is not a release of Noughts: run scripts/build first`);
  const read = (/** @type {string} */ name) => readFileSync(join(site, folder, name));
  const engine = new Function(`${read("worker.js")}; return wasm_bindgen;`)();
  engine.initSync({ module: read("worker_bg.wasm") });
  return engine.answer;
}
