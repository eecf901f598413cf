// Whether the release's engine proves 5x5 within the page's time, from a table that starts empty.

import { startEngine } from "./wasm.js";

const POSITIONS = 1000;
const PAGE_MS = 600;

let seed = 1;
const roll = (/** @type {number} */ sides) => (seed = (seed * 48271) % 2147483647) % sides;

/** @param {number} marks */
function randomMoves(marks) {
  const cells = [..."abcde"].flatMap((column) => [1, 2, 3, 4, 5].map((row) => column + row));
  return Array.from({ length: marks }, () => cells.splice(roll(cells.length), 1)[0]).join("-");
}

/** @type {{ marks: number, ms: number, isProven: boolean }[]} */
const results = [];
while (results.length < POSITIONS) {
  const [marks, answer] = [results.length % 25, startEngine("dist")];
  const start = performance.now();
  const reply = answer(`game=5x5&analyse=true&moves=${randomMoves(marks)}`);
  const ms = Math.round(performance.now() - start);
  // Random moves may have ended the game already.
  if (!reply.startsWith("error"))
    results.push({ marks, ms, isProven: /verdict=(win|draw|loss)/.test(reply) });
}
const slowest = results.sort((a, b) => b.ms - a.ms);
console.log(
  `${results.filter((it) => it.isProven && it.ms <= PAGE_MS).length} of ${POSITIONS} proven in ${PAGE_MS} ms`,
);
console.log(
  `median ${slowest[POSITIONS / 2].ms} ms; slowest ${slowest[0].ms} ms, with ${slowest[0].marks} marks`,
);
