import lighthouse from "lighthouse";
import { median } from "./statistics.js";

const RUNS = 15;

/**
 * Lighthouse's scores with its default settings, which are those of a phone.
 * @param {number} port where the browser takes debugging connections
 * @param {string[]} urls this release's, and perhaps another's to compare it with
 */
export async function reportLighthouse(port, urls) {
  const tables = urls.map(() => /** @type {Record<string, any>[]} */ ([]));
  for (let run = 0; run < RUNS * urls.length; run++) {
    const site = run % urls.length;
    const result = await lighthouse(urls[site], { port });
    if (!result) throw new Error("Lighthouse gave no result");
    const { categories, audits, environment } = result.lhr;
    const scores = Object.values(categories).map(({ id, score }) => [id, Math.round(100 * (score ?? 0))]);
    tables[site].push({
      ...Object.fromEntries(scores),
      "largest paint": audits["largest-contentful-paint"].displayValue,
      blocking: audits["total-blocking-time"].displayValue,
      "layout shift": audits["cumulative-layout-shift"].numericValue,
      // The scores follow the machine's speed, which on a shared one changes from run to run.
      "CPU index": environment.benchmarkIndex,
    });
  }
  for (const rows of tables) {
    console.table(rows);
    console.log(`Median performance: ${median(rows.map((row) => row.performance))}`);
  }
}
