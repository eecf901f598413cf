// How long a tap takes to reach the DOM, with the CPU slowed four times.

const TAPS = 150;
const TAPS_WHILE_THINKING = 30;

/**
 * Runs in the page. Times each click from its first listener until the status has changed. Yew
 * renders every component in one go, so by then the board has changed too.
 * @param {{ taps: number, whileThinking: boolean }} plan
 */
async function timeTaps({ taps, whileThinking }) {
  const all = (/** @type {string} */ selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
  const rest = (/** @type {number} */ ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const [newGame, undo] = all(".actions button");
  /** @type {(target: HTMLElement) => Promise<number>} */
  const tap = (target) =>
    new Promise((resolve) => {
      const watcher = new MutationObserver(() => {
        resolve(performance.now() - start);
        watcher.disconnect();
      });
      watcher.observe(all("[role=status]")[0], { subtree: true, childList: true, characterData: true });
      const start = performance.now();
      target.focus();
      target.click();
    });

  const times = [];
  while (times.length < taps) {
    const free = all(".cell:not([aria-disabled])");
    const time = await tap(free[(times.length * 7) % free.length] ?? newGame);
    if (whileThinking) {
      // Past the computer's pause and into its search. One tap is refused and the next cancels.
      await rest(600);
      times.push(await tap(all(".cell")[0]), await tap(undo));
    } else {
      times.push(time);
    }
    await rest(50);
  }
  return times;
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
    const page = await browser.newPage({ viewport: { width: 360, height: 640 } });
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await page.goto(`${url}#game=${game}`);
    await page.getByRole("grid").waitFor();
    await page.waitForTimeout(1000);
    const whileThinking = searched.includes(game);
    const times = await page.evaluate(timeTaps, { taps: whileThinking ? TAPS_WHILE_THINKING : TAPS, whileThinking });
    const sorted = [...times].sort((a, b) => a - b);
    const rank = (/** @type {number} */ share) => +sorted[Math.floor(share * (sorted.length - 1))].toFixed(1);
    rows[game.replace(/&.*/, ", thinking")] = {
      "first ms": +times[0].toFixed(1),
      median: rank(0.5),
      "95th": rank(0.95),
      slowest: rank(1),
      "over 16": `${times.filter((time) => time > 16).length} of ${times.length}`,
    };
    await page.close();
  }
  console.table(rows);
}
