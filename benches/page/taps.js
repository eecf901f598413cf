// How long a tap takes to reach the DOM, with the CPU slowed four times.

import { inTurn, percentile } from "./statistics.js";

/** How often each release has its turn at each game, on a fresh page. */
const TURNS = 4;
const TAPS = 30;
const ROUNDS_WHILE_THINKING = 10;
/** A quick player's pace. */
const PACE_MS = 400;
/** Past the computer's pause and into its search. */
const INTO_SEARCH_MS = 500;

/**
 * Runs in the page. Times each tap until its last change to the DOM, since Yew may spread a slow
 * render over several tasks.
 * @param {string} event
 */
export function installStopwatch(event) {
  // Anything later is the computer's move.
  const LONGEST_MS = 300;
  /** @type {{ start: number, duration: number }[]} */
  const taps = [];
  addEventListener(event, () => taps.push({ start: performance.now(), duration: 0 }), true);
  new MutationObserver(() => {
    const tap = taps[taps.length - 1];
    if (tap && performance.now() - tap.start < LONGEST_MS) tap.duration = performance.now() - tap.start;
  }).observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
  return taps;
}

/**
 * Runs in the page: the middle of one of the elements that match, or else of New game.
 * @param {[string, number]} which
 */
function aim([selector, choice]) {
  const matches = document.querySelectorAll(selector);
  const target = matches[choice % matches.length] ?? document.querySelector(".actions button");
  const { x, y, width, height } = target.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/**
 * Returns what kind of tap each was.
 * @param {import("@playwright/test").Page} page
 * @param {boolean} whileThinking
 */
async function playByTouch(page, whileThinking) {
  /** @type {string[]} */
  const kinds = [];
  /** @type {(kind: string, selector: string, choice: number, rest: number) => Promise<void>} */
  const tap = async (kind, selector, choice, rest) => {
    const [x, y] = await page.evaluate(aim, /** @type {[string, number]} */ ([selector, choice]));
    await page.touchscreen.tap(x, y);
    await page.waitForTimeout(rest);
    kinds.push(kind);
  };
  const free = ".cell:not([aria-disabled])";
  for (let count = 0; count < (whileThinking ? ROUNDS_WHILE_THINKING : TAPS); count++) {
    if (whileThinking) {
      await tap("opening against Expert", free, 7 * count, INTO_SEARCH_MS);
      await tap("refused while it thinks", ".cell", 7 * count + 1, 50);
      await tap("Undo while it thinks", ".actions button", 1, PACE_MS);
    } else {
      await tap("move", free, 7 * count, PACE_MS);
    }
  }
  return kinds;
}

/**
 * Plays one game's taps on a fresh page, and gives the kind and the times of each.
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url
 * @param {string} game
 */
async function timeTaps(browser, url, game) {
  const page = await browser.newPage({
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    isMobile: true,
  });
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.goto(`${url}#game=${game}`);
  await page.getByRole("grid").waitFor();
  await page.waitForTimeout(1000);
  // Between these two the browser recognises the gesture and moves the focus. The game hears only the click.
  const stopwatches = await Promise.all(
    ["pointerup", "click"].map((event) => page.evaluateHandle(installStopwatch, event)),
  );
  const kinds = await playByTouch(page, game.includes("expert"));
  const [fromFinger, fromClick] = await Promise.all(stopwatches.map((taps) => taps.jsonValue()));
  await page.close();
  if (fromClick.some((tap) => tap.duration === 0)) throw new Error(`A tap in ${game} changed nothing`);
  return kinds.map((kind, index) => ({
    kind: `${game.split("&")[0]}, ${kind}`,
    finger: fromFinger[index].duration,
    click: fromClick[index].duration,
  }));
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string[]} urls this release's, and perhaps another's to compare it with
 */
export async function reportTaps(browser, urls) {
  const searched = ["5x5", "ultimate"].map((game) => `${game}&computer=o&level=expert`);
  const sites = urls.map((url) => ({ url, taps: /** @type {Awaited<ReturnType<timeTaps>>} */ ([]) }));
  for (const game of ["classic", "misere", "5x5", "ultimate", ...searched]) {
    for (let turn = 0; turn < TURNS; turn++)
      for (const { url, taps } of inTurn(sites, turn)) taps.push(...(await timeTaps(browser, url, game)));
  }
  /** @type {Record<string, object>} */
  const rows = {};
  for (const kind of new Set(sites[0].taps.map((tap) => tap.kind))) {
    const [ours, theirs] = sites.map(({ taps }) => taps.filter((tap) => tap.kind === kind));
    const clicks = ours.map((tap) => tap.click);
    const versus =
      theirs &&
      percentile(
        theirs.map((tap) => tap.click),
        0.5,
      );
    rows[kind] = {
      "first ms": +clicks[0].toFixed(1),
      median: percentile(clicks, 0.5),
      "95th": percentile(clicks, 0.95),
      "over 16": `${clicks.filter((time) => time > 16).length} of ${clicks.length}`,
      "from the finger": percentile(
        ours.map((tap) => tap.finger),
        0.5,
      ),
      ...(versus && { versus, ratio: +(percentile(clicks, 0.5) / versus).toFixed(2) }),
    };
  }
  console.table(rows);
}
