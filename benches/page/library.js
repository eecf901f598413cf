// Whether many games and much progress slow the page down, with the CPU slowed four times.

import { withCopies } from "../../tests/e2e/support/many-games.js";
import { playGames } from "./memory.js";
import { inTurn, median } from "./statistics.js";

const VARIANTS = ["Classic", "Misère", "5x5", "Vanishing", "Ultimate"];
const [FEW, MANY] = [500, 5000];
const VISITS = 11;
const MOVES_PER_VISIT = 8;
/** This puzzle is in 5x5, and so has a wrong move for each tap. */
const PUZZLE = 1;
const PUZZLES = 1500;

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
 * Runs in the page: from a click on a free cell until the board has changed.
 * @param {number} choice
 * @returns {Promise<number>}
 */
function timeMove(choice) {
  const free = document.querySelectorAll(".cell:not([aria-disabled]):not(.x, .o)");
  const start = performance.now();
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      observer.disconnect();
      resolve(performance.now() - start);
    });
    observer.observe(document.body, { subtree: true, attributeFilter: ["aria-label"] });
    /** @type {HTMLElement} */ (free[choice % free.length]).click();
  });
}

/**
 * @param {import("@playwright/test").Page} page
 * @param {() => Promise<unknown>} prepare runs before each move
 */
async function timeMoves(page, prepare) {
  const times = [];
  for (let move = 0; move < MOVES_PER_VISIT; move++) {
    await prepare();
    await page.waitForTimeout(300);
    times.push(await page.evaluate(timeMove, 5 * move + 1));
  }
  return times;
}

/**
 * One visit to an empty Ultimate board and then to a puzzle. Times are in milliseconds.
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url
 * @param {Record<string, string>} save
 * @param {boolean} playsOn
 */
async function visit(browser, url, save, playsOn) {
  const page = await browser.newPage({ viewport: { width: 360, height: 640 }, serviceWorkers: "block" });
  await page.goto(`${url}manifest.json`);
  await page.evaluate((entries) => void Object.assign(localStorage, entries), save);
  // The browser goes on storing them for a while, which a real visit would not wait for.
  await page.waitForTimeout(1000);
  await page.addInitScript(timeFirstMove);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.goto(url);
  const mark = await page.waitForFunction(() => performance.getEntriesByName("first move")[0]?.startTime);
  /** @type {Record<string, number[]>} */
  const times = { load: [await mark.jsonValue()] };
  if (playsOn) {
    times.move = await timeMoves(page, async () => {});
    await page.goto(`${url}#puzzle=${PUZZLE}`);
    times.puzzle = await timeMoves(page, async () => {
      await page.waitForTimeout(500);
      await page.keyboard.press("u");
    });
  }
  await page.close();
  return times;
}

/**
 * What the page itself stores after this many whole games, with an empty Ultimate board in play.
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url
 * @param {Parameters<typeof playGames>[0]} plan
 */
async function saveAfter(browser, url, plan) {
  const page = await browser.newPage();
  await page.goto(`${url}#game=ultimate`);
  await page.getByRole("grid").waitFor();
  await page.evaluate(playGames, plan);
  const save = await page.evaluate(() => ({ ...localStorage }));
  await page.close();
  return save;
}

/**
 * So many solved tasks, of which three in ten are first tries at a puzzle and the rest are in sets.
 * @param {number} count
 */
function progress(count) {
  const entries = Array.from({ length: count }, (_, index) => {
    const solved = { version: 4, solved: true, touched: 1_800_000_000_000 + index };
    return index < (count * PUZZLES) / MANY
      ? [
          `noughts:learn:puzzle ${PUZZLE + 1 + index}`,
          JSON.stringify({ ...solved, "first-try": [index, true] }),
        ]
      : [`noughts:learn:set ${index} 3`, JSON.stringify({ ...solved, line: "c4-e4-c2-c1-c5" })];
  });
  return Object.fromEntries(entries);
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url
 */
export async function reportLibrary(browser, url) {
  const mixed = await saveAfter(browser, url, { games: 250, variants: VARIANTS });
  const ultimate = await saveAfter(browser, url, { games: 50, variants: ["Ultimate"] });
  const saves = {
    none: await saveAfter(browser, url, { games: 0, variants: [] }),
    mixed: withCopies(mixed, MANY - 250),
    ultimate: withCopies(ultimate, MANY - 50),
    few: { ...withCopies(mixed, FEW - 250), ...progress(FEW) },
    many: { ...withCopies(mixed, MANY - 250), ...progress(MANY) },
  };
  /** @type {Record<string, Record<string, number[]>[]>} */
  const visits = {};
  for (let turn = 0; turn < VISITS; turn++) {
    for (const [name, save] of inTurn(Object.entries(saves), turn))
      (visits[name] ??= []).push(await visit(browser, url, save, name === "few" || name === "many"));
  }
  const row = (/** @type {string} */ measure, /** @type {string[]} */ ...names) => {
    const [little, much] = names.map((name) => median(visits[name].flatMap((times) => times[measure])));
    return { little, much, ratio: +(much / little).toFixed(2) };
  };
  console.table({
    [`ms to the first move: no games, and ${MANY} of all kinds`]: row("load", "none", "mixed"),
    [`ms to the first move: no games, and ${MANY} of Ultimate`]: row("load", "none", "ultimate"),
    [`ms for a move: ${FEW} games and tasks, and ${MANY}`]: row("move", "few", "many"),
    "ms for a puzzle's move, with the same": row("puzzle", "few", "many"),
  });
}
