// Whether a very long list slows My games or a move down, with the CPU slowed four times.

import { withCopies } from "../../tests/e2e/support/many-games.js";
import { inTurn, median } from "./statistics.js";
import { installStopwatch } from "./taps.js";

const LENGTHS = [50, 2000];
const VISITS = 15;
const MOVES_PER_VISIT = 8;
const UNFINISHED = "game=ultimate&moves=b9-f8-i6-g8-c6-h9-f9-i9-i7-g3-c8-g4";

/** Runs in the page, with More open: from the click on My games until its first rows are painted. */
async function timeFirstRows() {
  const start = performance.now();
  /** @type {HTMLElement} */ (document.querySelector(".panel-link")).click();
  do await new Promise(requestAnimationFrame);
  while (!document.querySelector(".games li"));
  await new Promise((afterPaint) => setTimeout(afterPaint));
  return performance.now() - start;
}

/**
 * Opens My games, waits for all of it, goes back and plays on. Times are in milliseconds.
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url
 * @param {Record<string, string>} save
 * @param {number} length
 */
async function visit(browser, url, save, length) {
  const page = await browser.newPage({ viewport: { width: 360, height: 640 }, serviceWorkers: "block" });
  await page.goto(`${url}manifest.json`);
  await page.evaluate((entries) => void Object.assign(localStorage, entries), withCopies(save, length - 1));
  await page.goto(url);
  await page.locator(".more").click();
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.waitForTimeout(1000);
  const firstRows = await page.evaluate(timeFirstRows);
  const isWhole = (/** @type {number} */ rows) => document.querySelector(".games")?.children.length === rows;
  await page.waitForFunction(isWhole, length, { polling: 250 });
  await page.goBack();
  await page.waitForSelector(".cell");
  await page.waitForTimeout(1000);

  const taps = await page.evaluateHandle(installStopwatch, "click");
  for (let move = 0; move < MOVES_PER_VISIT; move++) {
    await page.evaluate(() =>
      /** @type {HTMLElement} */ (document.querySelector(".cell:not([aria-disabled])")).click(),
    );
    await page.waitForTimeout(200);
  }
  const moves = (await taps.jsonValue()).map((tap) => tap.duration);
  await page.close();
  return { firstRows, moves };
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url
 */
export async function reportGames(browser, url) {
  const page = await browser.newPage();
  await page.goto(`${url}#${UNFINISHED}`);
  await page.getByRole("grid").waitFor();
  const save = await page.evaluate(() => ({ ...localStorage }));
  await page.close();

  const lists = LENGTHS.map((length) => ({
    length,
    visits: /** @type {Awaited<ReturnType<visit>>[]} */ ([]),
  }));
  for (let turn = 0; turn < VISITS; turn++) {
    for (const { length, visits } of inTurn(lists, turn))
      visits.push(await visit(browser, url, save, length));
  }
  const row = (/** @type {"firstRows" | "moves"} */ measure) => {
    const [few, many] = lists.map(({ visits }) => median(visits.flatMap((times) => times[measure])));
    return { [`${LENGTHS[0]} games`]: few, [`${LENGTHS[1]} games`]: many, ratio: +(many / few).toFixed(2) };
  };
  console.table({ "ms to the first rows": row("firstRows"), "ms for a move": row("moves") });
}
