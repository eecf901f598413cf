// How long a review of 60 moves of Ultimate takes, from the click to the first remark.

/** A game between two middling rungs, in which both sides have moves to check. */
const MOVES =
  "d6-c9-i7-g3-a7-b3-f8-h4-f3-h9-d7-b1-f1-g1-c2-i5-g5-a5-b4-f2-h6-d8-c5-i6-h8-f6-g8-b6-f9-h7-d2-b5-d5-a6-b7-e3-e9-d9-b9-f7-g2-a4-b2-d4-c1-i1-h2-e5-i4-h1-e1-d1-a1-a3-c7-g4-c3-i9-g9-h5";
const RUNS = 5;

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url
 */
export async function reportReview(browser, url) {
  const seconds = [];
  for (let run = 0; run < RUNS; run++) {
    const page = await browser.newPage();
    await page.goto(`${url}#game=ultimate&moves=${MOVES}`);
    await page.getByRole("button", { name: "Review", exact: true }).click();
    const start = performance.now();
    await page.getByRole("button", { name: "Next mistake" }).waitFor({ timeout: 60_000 });
    seconds.push(Math.round(performance.now() - start) / 1000);
    await page.close();
  }
  console.table({ "a review of 60 moves, in seconds": seconds.sort((a, b) => a - b) });
}
