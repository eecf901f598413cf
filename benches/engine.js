// The release's wasm engine as a program: one request a line in, one reply a line out.
// Usage: node benches/engine.js [SITE_FOLDER]

import { createInterface } from "node:readline";
import { startEngine } from "./wasm.js";

const answer = startEngine(process.argv[2] ?? "dist");
for await (const request of createInterface({ input: process.stdin })) console.log(answer(request));
