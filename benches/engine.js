// The release's wasm engine as a program: one request a line in, one reply a line out.
// Usage: node benches/engine.js [SITE_FOLDER]

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";

const site = process.argv[2] ?? "dist";
const folder = readdirSync(site).find((name) => name.startsWith("app-"));
if (!folder) throw new Error(`${site} is not a release of Noughts: run scripts/build first`);
const read = (/** @type {string} */ name) => readFileSync(join(site, folder, name));

const engine = new Function(`${read("worker.js")}; return wasm_bindgen;`)();
engine.initSync({ module: read("worker_bg.wasm") });
for await (const request of createInterface({ input: process.stdin })) console.log(engine.answer(request));
