// How soon the release's engine first lists its best moves, and what deepening in slices achieves.

import { randomPosition, startEngine } from "./wasm.js";

const POSITIONS = 200;
/** As Study asks: `SLICE_MS` in `crates/coach/src/query.rs`, and `SLICES` in `src/state/study/best.rs`. */
const TOP = "top=3&ms=100";
const SLICES = 30;
const DEEPENED_POSITIONS = 8;
/** The longest opening that is drawn in each game. */
const MOST_MOVES = { classic: 8, misere: 8, vanishing: 20, "5x5": 12, ultimate: 45 };

/** @param {number[]} values */
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

/** Each from a fresh engine, so that no table helps. */
function firstAnswers() {
  const rows = Object.entries(MOST_MOVES).map(([game, most]) => {
    const times = Array.from({ length: POSITIONS }, (_, index) => {
      const [request, answer] = [randomPosition(game, index % (most + 1)), startEngine("dist")];
      answer("level=random");
      const start = performance.now();
      if (!answer(`${request}&${TOP}`).includes("&top=")) throw new Error(`No list for ${request}`);
      return Math.round(performance.now() - start);
    });
    return [game, { "median ms": median(times), "slowest ms": Math.max(...times) }];
  });
  console.table(Object.fromEntries(rows));
}

function depths() {
  const depth = (/** @type {string} */ reply) => Number(new URLSearchParams(reply).get("depth"));
  const runs = Array.from({ length: DEEPENED_POSITIONS }, (_, index) => {
    const [request, answer] = [randomPosition("ultimate", 3 * index), startEngine("dist")];
    const sliced = Array.from({ length: SLICES }, () => depth(answer(`${request}&${TOP}`)));
    const whole = depth(startEngine("dist")(`${request}&top=3&ms=${100 * SLICES}`));
    return [sliced[0], sliced[SLICES - 1], whole];
  });
  const [first, last, whole] = [0, 1, 2].map((column) => median(runs.map((run) => run[column])));
  console.log(
    `Ultimate's median depth: ${first} at first, ${last} in the end, ${whole} in one search as long`,
  );
}

firstAnswers();
depths();
