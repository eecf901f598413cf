// Whether a full list of games slows the page down, with the CPU slowed four times.

import { playGames } from "./memory.js";
import { median } from "./statistics.js";
import { installStopwatch } from "./taps.js";

const GAMES = 200;
const LOADS = 21;
const MOVES_PER_LOAD = 8;

/** Runs in the page, before its own scripts: plays a move at the first moment that there is a board. */
function timeFirstMove() {
  let hasClicked = false;
  const observer = new MutationObserver(() => {
    const cell = /** @type {HTMLElement | null} */ (document.querySelector("[role=grid] .cell"));
    if (cell?.matches(".x")) {
      performance.mark("first move");
      observer.disconnect();
    } else if (cell && !hasClicked) {
      hasClicked = true;
      cell.click();
    }
  });
  observer.observe(document, { subtree: true, childList: true, attributes: true });
}

/**
 * One visit to an empty Ultimate board, with `save` in storage. Times are in milliseconds.
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url
 * @param {Record<string, string>} save
 */
async function visit(browser, url, save) {
  const page = await browser.newPage({ viewport: { width: 360, height: 640 }, serviceWorkers: "block" });
  await page.goto(`${url}manifest.json`);
  await page.evaluate((entries) => void Object.assign(localStorage, entries), save);
  await page.addInitScript(timeFirstMove);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.goto(url);
  const firstMove = await page.waitForFunction(
    () => performance.getEntriesByName("first move")[0]?.startTime,
  );
  const taps = await page.evaluateHandle(installStopwatch, "click");
  for (let move = 0; move < MOVES_PER_LOAD; move++) {
    await page.waitForTimeout(200);
    await page.evaluate(
      (choice) => {
        const free = document.querySelectorAll(".cell:not([aria-disabled])");
        /** @type {HTMLElement} */ (free[choice % free.length]).click();
      },
      5 * move + 1,
    );
  }
  await page.waitForTimeout(200);
  const times = {
    load: await firstMove.jsonValue(),
    moves: (await taps.jsonValue()).map((tap) => tap.duration),
  };
  await page.close();
  return times;
}

/**
 * What the page itself stores after this many whole games of Ultimate.
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url
 * @param {number} games
 */
async function saveAfter(browser, url, games) {
  const page = await browser.newPage();
  await page.goto(`${url}#game=ultimate`);
  await page.getByRole("grid").waitFor();
  await page.evaluate(playGames, { games, variants: ["Ultimate"] });
  const save = await page.evaluate(() => ({ ...localStorage }));
  await page.close();
  return save;
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url
 */
export async function reportLibrary(browser, url) {
  const saves = [await saveAfter(browser, url, 0), await saveAfter(browser, url, GAMES)];
  /** @type {Awaited<ReturnType<typeof visit>>[][]} */
  const visits = [[], []];
  // In turns, so that a change in the machine's speed falls on both alike.
  for (let turn = 0; turn < 2 * LOADS; turn++)
    visits[turn % 2].push(await visit(browser, url, saves[turn % 2]));
  const row = (/** @type {number[]} */ [none, full]) => ({
    "no games": none,
    [`${GAMES} games`]: full,
    ratio: +(full / none).toFixed(2),
  });
  console.table({
    "stored keys": row(saves.map((save) => Object.keys(save).length)),
    "ms to the first move": row(visits.map((each) => median(each.map(({ load }) => load)))),
    "ms for a move": row(visits.map((each) => median(each.flatMap(({ moves }) => moves)))),
  });
}
