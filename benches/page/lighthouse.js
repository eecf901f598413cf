import lighthouse from "lighthouse";

const RUNS = 7;

/**
 * Lighthouse's scores with its default settings, which are those of a phone.
 * @param {number} port where the browser takes debugging connections
 * @param {string} url
 */
export async function reportLighthouse(port, url) {
  const rows = [];
  for (let run = 0; run < RUNS; run++) {
    const result = await lighthouse(url, { port });
    if (!result) throw new Error("Lighthouse gave no result");
    const { categories, audits, environment } = result.lhr;
    const scores = Object.values(categories).map(({ id, score }) => [id, Math.round(100 * (score ?? 0))]);
    rows.push({
      ...Object.fromEntries(scores),
      "largest paint": audits["largest-contentful-paint"].displayValue,
      blocking: audits["total-blocking-time"].displayValue,
      "layout shift": audits["cumulative-layout-shift"].numericValue,
      // The scores follow the machine's speed, which on a shared one changes from run to run.
      "CPU index": environment.benchmarkIndex,
    });
  }
  console.table(rows);
}
