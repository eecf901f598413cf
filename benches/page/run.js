// Prints the figures in docs/performance.md. Name sections to run only those.

import { chromium } from "@playwright/test";
import { cpus } from "node:os";
import { serve } from "../../tests/e2e/support/server.js";
import { reportLibrary } from "./library.js";
import { reportLighthouse } from "./lighthouse.js";
import { reportMemory } from "./memory.js";
import { reportReview } from "./review.js";
import { measureSize } from "./size.js";
import { reportTaps } from "./taps.js";

const DEBUGGING_PORT = 9333;

const site = await serve("dist");
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: [`--remote-debugging-port=${DEBUGGING_PORT}`],
});
const sections = {
  size: async () => console.table({ "gzipped bytes": measureSize("dist") }),
  taps: () => reportTaps(browser, site.url),
  library: () => reportLibrary(browser, site.url),
  review: () => reportReview(browser, site.url),
  memory: () => reportMemory(browser, site.url),
  lighthouse: () => reportLighthouse(DEBUGGING_PORT, site.url),
};

console.log(`Chromium ${browser.version()}, ${cpus().length} cores of ${cpus()[0].model}`);
const wanted = process.argv.slice(2);
for (const [name, report] of Object.entries(sections)) {
  if (wanted.length === 0 || wanted.includes(name)) await report();
}
await browser.close();
site.stop();
