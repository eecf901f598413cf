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

/** @type {((request: string) => string) | undefined} */
let referee;
let seed = 0;

/**
 * A request for an unfinished position, after so many random moves.
 * @param {string} game
 * @param {number} length
 * @returns {string}
 */
export function randomPosition(game, length) {
  referee ??= startEngine("dist");
  let request = `game=${game}&moves=`;
  for (let played = 0; played <= length; played++) {
    const move = new URLSearchParams(referee(`${request}&level=random&seed=${seed++}`)).get("move");
    if (!move) return randomPosition(game, length);
    if (played < length) request += `${move}-`;
  }
  return request;
}
