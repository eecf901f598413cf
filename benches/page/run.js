// Prints the figures in docs/performance.md. Name sections to run only those.
// `--versus FOLDER` runs the sizes, the first visit, the start, the first mark, the taps, the review and
// Lighthouse on another release too.

import { chromium } from "@playwright/test";
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { serve } from "../../tests/e2e/support/server.js";
import { reportFirstMark } from "./first-mark.js";
import { reportFirstVisit } from "./first-visit.js";
import { reportGames } from "./games.js";
import { reportLibrary } from "./library.js";
import { reportLighthouse } from "./lighthouse.js";
import { reportLive } from "./live.js";
import { reportMemory } from "./memory.js";
import { reportReview } from "./review.js";
import { measureSize } from "./size.js";
import { reportStart } from "./start.js";
import { reportTaps } from "./taps.js";

const DEBUGGING_PORT = 9333;

const { values, positionals: wanted } = parseArgs({
  options: { versus: { type: "string" } },
  allowPositionals: true,
});
const folders = values.versus ? ["dist", values.versus] : ["dist"];
const sites = await Promise.all(folders.map((folder) => serve(folder)));
const urls = sites.map((site) => site.url);
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: [`--remote-debugging-port=${DEBUGGING_PORT}`],
});
const sections = {
  size: async () => console.table(Object.fromEntries(folders.map((it) => [it, measureSize(it)]))),
  "first-visit": () => reportFirstVisit(browser, folders),
  start: () => reportStart(browser, urls),
  "first-mark": () => reportFirstMark(browser, urls),
  taps: () => reportTaps(browser, urls),
  library: () => reportLibrary(browser, urls[0]),
  games: () => reportGames(browser, urls[0]),
  review: () => reportReview(browser, urls),
  live: () => reportLive(browser),
  memory: () => reportMemory(browser, urls[0]),
  lighthouse: () => reportLighthouse(DEBUGGING_PORT, urls),
};

console.log(`Chromium ${browser.version()}, ${cpus().length} cores of ${cpus()[0].model}`);

for (const [name, report] of Object.entries(sections)) {
  if (wanted.length === 0 || wanted.includes(name)) await report();
}
await browser.close();
sites.forEach((site) => site.stop());
