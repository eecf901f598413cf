// How long Study keeps a player waiting: for the review of a lost game, and for Best moves.

import { inTurn, median } from "./statistics.js";

/** Games of Ultimate that were lost in 59 to 61 moves, as in a link. */
const LOST_GAMES = [
  "moves=d6-c9-i7-g3-a7-b3-f8-h4-f3-h9-d7-b1-f1-g1-c2-i5-g5-a5-b4-f2-h6-d8-c5-i6-h8-f6-g8-b6-f9-h7-d2-b5-d5-a6-b7-e3-e9-d9-b9-f7-g2-a4-b2-d4-c1-i1-h2-e5-i4-h1-e1-d1-a1-a3-c7-g4-c3-i9-g9-h5",
  "first=o&moves=d4-c1-g3-b7-e3-f8-g4-b3-d7-a1-a2-a5-c5-i4-g1-b2-e5-f6-h7-d1-c2-i5-i6-g9-b9-f7-g2-b6-d8-b5-e4-e1-d2-a4-b1-d3-a8-b4-f2-h5-e6-e7-e2-a7-c3-g7-a3-c8-g6-a9-c9-i8-g5-d9-c7-i9-h9-e9-f9-g8-e8",
  "first=o&moves=d4-a1-c1-h3-e9-f9-h9-d9-c8-h5-d6-a8-a5-c5-i4-i2-g4-c2-g6-a9-a7-a2-a6-c7-h1-d3-b8-e4-e3-d7-a3-c9-h7-e1-f1-g1-b2-e6-d8-c6-i7-i1-g3-b9-f7-i3-i9-g8-b6-e7-f3-i8-h4-d2-b4-d1-d5-c4-g7",
  "first=o&moves=d4-a2-c6-i9-i7-g2-a4-a1-c1-g1-c3-h8-d6-a8-b6-f9-g7-a3-b9-e7-d2-b5-e5-d5-c5-h5-e4-d3-c8-h4-e2-f5-i6-i8-i5-h6-d8-b4-e1-e3-e9-d9-b8-f4-i3-g8-a5-a6-a9-c7-g3-b7-f1-i1-h3-e8-e6-f7-c9",
];
const RUNS = 3;
/** How long a player looks at the ending before pressing Review. */
const PAUSE_MS = 2000;
/** Commit cd1c5f8 has no cards, and shows its first remark together with the graph. */
const FIRST_CARD = ".board .remark, .graph";

/** A game of each kind to step through. */
const GAMES = {
  classic: "b2-a1-c3-a3-a2-c2-b1-b3",
  misere: "b2-a1-c3-a3-c1-b1-b3-a2",
  vanishing: "b2-a1-c3-a3-a2-c2-b1-b3",
  "5x5": "c3-b2-d2-b4-b3-d3-c2-c4",
  ultimate: LOST_GAMES[0].replace("moves=", ""),
};
const MOST_STEPS = 45;

/**
 * Ends a game in a new profile, and times its first card: after the pause, and again after a reload.
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url
 * @param {string} game
 */
async function timeReview(browser, url, game) {
  const page = await browser.newPage();
  const [column, row] = [game.charCodeAt(game.length - 2) - 96, game.at(-1)];
  await page.goto(`${url}#game=ultimate&${game.slice(0, -3)}`);
  await page.getByRole("button", { name: `Row ${row}, column ${column}, ` }).click();
  await page.waitForTimeout(PAUSE_MS);
  const first = await page.evaluate(timePress, ["Review", FIRST_CARD]);
  await page.locator(".graph").waitFor();
  await page.goto("about:blank");
  await page.goto(url);
  await page.getByRole("button", { name: "Review", exact: true }).waitFor();
  const again = await page.evaluate(timePress, ["Review", FIRST_CARD]);
  await page.close();
  return { first, again };
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string[]} urls this release's, and perhaps another's to compare it with
 */
export async function reportReview(browser, urls) {
  const reviews = [];
  for (const game of LOST_GAMES) {
    const sites = urls.map((url) => ({ url, runs: /** @type {Record<string, number>[]} */ ([]) }));
    for (let turn = 0; turn < RUNS; turn++) {
      for (const { url, runs } of inTurn(sites, turn)) runs.push(await timeReview(browser, url, game));
    }
    const [ms, versus] = sites.map(({ runs }) => median(runs.map((it) => it.first)));
    reviews.push({
      "the first card, median ms": ms,
      ...(versus && { versus, ratio: +(ms / versus).toFixed(2) }),
      "after a reload": median(sites[0].runs.map((it) => it.again)),
    });
  }
  console.table(reviews);

  const rows = [];
  for (const [game, moves] of Object.entries(GAMES)) {
    const page = await browser.newPage();
    await page.goto(`${urls[0]}#view=study&game=${game}&moves=${moves}&at=0`);
    await page.locator(".best li").first().waitFor();
    // Each step cuts in on the last one's deepening.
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
