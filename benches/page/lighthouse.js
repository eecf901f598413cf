import lighthouse from "lighthouse";

const RUNS = 3;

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
    const { categories, audits } = result.lhr;
    const scores = Object.values(categories).map(({ id, score }) => [id, Math.round(100 * (score ?? 0))]);
    rows.push({
      ...Object.fromEntries(scores),
      "largest paint": audits["largest-contentful-paint"].displayValue,
      blocking: audits["total-blocking-time"].displayValue,
      "layout shift": audits["cumulative-layout-shift"].numericValue,
    });
  }
  console.table(rows);
}
