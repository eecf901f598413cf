// What a visit downloads, gzipped as GitHub Pages sends it.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

/**
 * In bytes: all that is fetched before the first move, and what the worker, Learn and the largest language add.
 * @param {string} site
 */
export function measureSize(site) {
  const files = readdirSync(site, { recursive: true, encoding: "utf8" });
  const sizeOf = (/** @type {string} */ file) => gzipSync(readFileSync(join(site, file))).length;
  const total = (/** @type {RegExp} */ names) =>
    files.filter((file) => names.test(file)).reduce((sum, file) => sum + sizeOf(file), 0);
  const largest = (/** @type {RegExp} */ names) =>
    Math.max(0, ...files.filter((file) => names.test(file)).map(sizeOf));
  return {
    page: total(/(index\.html|noughts\.js|noughts_bg\.wasm|icon\.svg|manifest\.json)$/),
    worker: total(/app-\w+.worker/),
    learn: total(/((lessons|puzzles|puzzle-notes)\.txt|\.css)$/) + largest(/learn\.txt$/),
    language: largest(/locales.+json$/),
  };
}
