// What grows with the number of games played in one tab.

/**
 * Runs in the page: plays whole games between two people, going round the variants.
 * @param {{ games: number, variants: string[] }} plan
 */
export async function playGames({ games, variants }) {
  const find = (/** @type {string} */ selector) =>
    /** @type {HTMLElement} */ (document.querySelector(selector));
  const newGame = () => find(".actions button").click();
  const channel = new MessageChannel();
  const render = () =>
    new Promise((resolve) => {
      channel.port1.onmessage = resolve;
      channel.port2.postMessage(null);
    });
  for (let game = 0; game < games; game++) {
    // In runs, since Chromium ignores a page that uses the history 200 times in 10 seconds.
    const variant = variants[Math.floor(game / 50) % variants.length];
    if (find(".game-chooser button").textContent !== variant) {
      find(".game-chooser button").click();
      await render();
      // Choosing closes the list, which takes a step back in the history.
      const closed = new Promise((resolve) => addEventListener("popstate", resolve, { once: true }));
      find(".choices").dispatchEvent(new KeyboardEvent("keydown", { key: variant[0], bubbles: true }));
      await closed;
    }
    newGame();
    for (;;) {
      await render();
      const free = document.querySelectorAll(".cell:not([aria-disabled])");
      if (free.length === 0) break;
      /** @type {HTMLElement} */ (free[Math.floor(Math.random() * free.length)]).click();
    }
  }
  newGame();
}

/** Runs in the page or the worker: the size of its wasm memory. */
const WASM_BYTES = "wasm_bindgen().then(({ memory }) => memory.buffer.byteLength)";

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url
 */
export async function reportMemory(browser, url) {
  const page = await browser.newPage();
  const devtools = await page.context().newCDPSession(page);
  await page.goto(url);
  await page.getByRole("grid").waitFor();
  /** @type {Record<string, object>} */
  const rows = {};
  let played = 0;
  for (const games of [1000, 2000]) {
    await page.evaluate(playGames, {
      games: games - played,
      variants: ["Classic", "Misère", "5x5", "Ultimate", "Vanishing"],
    });
    played = games;
    await page.waitForTimeout(500);
    for (let pass = 0; pass < 3; pass++) await devtools.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
    rows[`${games} games`] = {
      "wasm bytes": await page.evaluate(WASM_BYTES),
      "JS heap bytes": (await devtools.send("Runtime.getHeapUsage")).usedSize,
      "DOM nodes": nodes,
      listeners: jsEventListeners,
      "save characters": await page.evaluate(() => Object.entries(localStorage).flat().join("").length),
    };
  }
  console.table(rows);
  await reportWorkerMemory(page, url);
  await page.close();
}

/**
 * @param {import("@playwright/test").Page} page
 * @param {string} url
 */
async function reportWorkerMemory(page, url) {
  await page.goto(`${url}#game=ultimate&computer=x&level=expert`);
  await page.getByText("X played").waitFor();
  const [worker] = page.workers();
  const before = await worker.evaluate(WASM_BYTES);
  await worker.evaluate(() => {
    for (let seed = 0; seed < 1000; seed++) {
      wasm_bindgen.answer(`game=${seed % 2 ? "5x5" : "ultimate"}&nodes=50000&seed=${seed}`);
    }
    for (const game of ["ultimate", "vanishing"]) {
      for (const ask of ["top=3", "review=true"]) wasm_bindgen.answer(`game=${game}&moves=b2&${ask}`);
    }
  });
  console.table({
    "worker's wasm bytes": { "after 1 search": before, "after 1,000": await worker.evaluate(WASM_BYTES) },
  });
}
