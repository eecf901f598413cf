// The search's nodes a second in the native program and in the wasm, which take turns.
// With an earlier release it also times that one's wasm, and checks that their replies are the same.
// Usage: node benches/nodes.js PROGRAM [EARLIER_SITE]

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { randomPosition, startEngine } from "./wasm.js";

const POSITIONS = 60;
const SEARCH = "analyse=true&nodes=1000000";
const GAMES = { classic: 8, misere: 8, vanishing: 40, "5x5": 14, ultimate: 60 };
const QUESTIONS = [
  ...["random", "easy", "medium", "expert"].map((level) => `level=${level}`),
  ...Array.from({ length: 12 }, (_, index) => `level=ladder&rung=${index + 1}`),
  "analyse=true",
  "prove=true",
  "top=3",
];

const [program, earlierSite] = process.argv.slice(2);

/** @param {Record<string, (request: string) => string | Promise<string>>} engines */
async function timeSearches(engines) {
  const runs = Object.entries(engines).map(([name, ask]) => ({ name, ask, nodes: 0, ms: 0 }));
  // The first search is not counted, since Node is still compiling the wasm.
  for (const run of runs) await run.ask(`game=ultimate&${SEARCH}`);
  for (let index = 0; index < POSITIONS; index++) {
    const request = `${randomPosition("ultimate", index % 30)}&${SEARCH}`;
    for (const run of runs) {
      const start = performance.now();
      run.nodes += Number(new URLSearchParams(await run.ask(request)).get("nodes"));
      run.ms += performance.now() - start;
    }
  }
  for (const { name, nodes, ms } of runs) {
    console.log(`${name}: ${(nodes / ms / 1000).toFixed(2)} million nodes a second`);
  }
}

/** @param {string} site */
function compareReplies(site) {
  const [ours, theirs] = [startEngine("dist"), startEngine(site)];
  let seed = 0;
  for (const [game, most] of Object.entries(GAMES)) {
    for (let index = 0; index < 30 * QUESTIONS.length; index++) {
      const position = randomPosition(game, index % (most + 1));
      const request = `${position}&${QUESTIONS[index % QUESTIONS.length]}&nodes=20000&seed=${seed++}`;
      if (ours(request) !== theirs(request)) throw new Error(`The replies to ${request} differ`);
    }
  }
  console.log(`${seed} requests get the same replies as from ${site}`);
}

const native = spawn(program, { stdio: ["pipe", "pipe", "inherit"] });
const replies = createInterface({ input: native.stdout })[Symbol.asyncIterator]();
await timeSearches({
  native: async (request) => {
    native.stdin.write(`${request}\n`);
    return (await replies.next()).value;
  },
  wasm: startEngine("dist"),
  ...(earlierSite && { "earlier wasm": startEngine(earlierSite) }),
});
native.stdin.end();
if (earlierSite) compareReplies(earlierSite);
