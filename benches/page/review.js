// How long Study keeps a player waiting: for a review of 60 moves of Ultimate, and for Best moves.

import { median } from "./statistics.js";

/** A game between two middling rungs, in which both sides have moves to check. */
const MOVES =
  "d6-c9-i7-g3-a7-b3-f8-h4-f3-h9-d7-b1-f1-g1-c2-i5-g5-a5-b4-f2-h6-d8-c5-i6-h8-f6-g8-b6-f9-h7-d2-b5-d5-a6-b7-e3-e9-d9-b9-f7-g2-a4-b2-d4-c1-i1-h2-e5-i4-h1-e1-d1-a1-a3-c7-g4-c3-i9-g9-h5";
const RUNS = 5;

/** A game of each kind to step through. */
const GAMES = {
  classic: "b2-a1-c3-a3-a2-c2-b1-b3",
  misere: "b2-a1-c3-a3-c1-b1-b3-a2",
  vanishing: "b2-a1-c3-a3-a2-c2-b1-b3",
  "5x5": "c3-b2-d2-b4-b3-d3-c2-c4",
  ultimate: MOVES,
};
/** Enough to meet every slice of the long game's review. */
const MOST_STEPS = 45;

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url
 */
export async function reportReview(browser, url) {
  const [first, again] = /** @type {number[][]} */ ([[], []]);
  for (let run = 0; run < RUNS; run++) {
    const page = await browser.newPage();
    for (const times of [first, again]) {
      await page.goto("about:blank");
      await page.goto(`${url}#game=ultimate&moves=${MOVES}`);
      await page.getByRole("button", { name: "Review", exact: true }).waitFor();
      times.push(await page.evaluate(timePress, ["Review", ".graph"]));
    }
    await page.close();
  }
  console.table({
    "a review of 60 moves, median ms": { first: median(first), "after a reload": median(again) },
  });

  const rows = [];
  for (const [game, moves] of Object.entries(GAMES)) {
    const page = await browser.newPage();
    await page.goto(`${url}#view=study&game=${game}&moves=${moves}&at=0`);
    await page.locator(".best li").first().waitFor();
    // Each step cuts in on the last one's deepening, and the first ones on the review.
    const times = [];
    for (let step = 0; step < Math.min(MOST_STEPS, moves.split("-").length - 1); step++)
      times.push(await page.evaluate(timePress, ["Next move", ".best li"]));
    rows.push([game, { "Best moves, median ms": median(times), slowest: Math.max(...times) }]);
    await page.close();
  }
  console.table(Object.fromEntries(rows));
}

/**
 * Runs in the page: the milliseconds from pressing a button until a change leaves `selector` there.
 * @param {string[]} names the button's, and the selector
 * @returns {Promise<number>}
 */
function timePress([label, selector]) {
  return new Promise((resolve) => {
    const start = performance.now();
    const observer = new MutationObserver(() => {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      resolve(Math.round(performance.now() - start));
    });
    observer.observe(document.body, { childList: true, subtree: true });
    [...document.querySelectorAll("button")].find((it) => it.textContent === label)?.click();
  });
}
