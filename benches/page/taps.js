// How long a tap takes to reach the DOM, with the CPU slowed four times.

const TAPS = 60;
const ROUNDS_WHILE_THINKING = 15;
/** A quick player's pace. */
const PACE_MS = 400;
/** Past the computer's pause and into its search. */
const INTO_SEARCH_MS = 500;

/**
 * Where the stopwatches start. Between the two the browser recognises the gesture, finds its
 * target and moves the focus; the game hears only the click.
 */
const STARTS = { pointerup: "from the finger lifting", click: "from the click event" };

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

/** @param {number[]} times */
function summarise(times) {
  const sorted = [...times].sort((a, b) => a - b);
  const rank = (/** @type {number} */ share) => +sorted[Math.floor(share * (sorted.length - 1))].toFixed(1);
  return {
    "first ms": +times[0].toFixed(1),
    median: rank(0.5),
    "95th": rank(0.95),
    slowest: rank(1),
    "over 16": `${times.filter((time) => time > 16).length} of ${times.length}`,
  };
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url
 */
export async function reportTaps(browser, url) {
  /** @type {Record<string, object>} */
  const rows = {};
  const searched = ["5x5", "ultimate"].map((game) => `${game}&computer=o&level=expert`);
  for (const game of ["classic", "misere", "5x5", "ultimate", ...searched]) {
    const page = await browser.newPage({
      viewport: { width: 360, height: 640 },
      hasTouch: true,
      isMobile: true,
    });
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await page.goto(`${url}#game=${game}`);
    await page.getByRole("grid").waitFor();
    await page.waitForTimeout(1000);
    const stopwatches = [];
    for (const [event, label] of Object.entries(STARTS)) {
      stopwatches.push({ label, taps: await page.evaluateHandle(installStopwatch, event) });
    }
    const kinds = await playByTouch(page, searched.includes(game));
    for (const { label, taps } of stopwatches) {
      const times = (await taps.jsonValue()).map((tap) => tap.duration);
      if (times.includes(0)) throw new Error(`A tap in ${game} changed nothing`);
      for (const kind of new Set(kinds)) {
        const name = `${game.split("&")[0]}, ${kind}, ${label}`;
        rows[name] = summarise(times.filter((_, index) => kinds[index] === kind));
      }
    }
    await page.close();
  }
  console.table(rows);
}
