// From navigation to a running game, with no network delay and the CPU slowed four times.

import { inTurn, median } from "./statistics.js";

const LOADS = 21;

/** Runs in the page, before its own scripts. The contract's grid appears once the game is running. */
function markRunning() {
  const observer = new MutationObserver(() => {
    if (!document.querySelector("[role=grid]")) return;
    performance.mark("running");
    observer.disconnect();
  });
  observer.observe(document, { subtree: true, childList: true });
}

/** Runs in the page: when each stage ended, once the last has. */
function stages() {
  const [running] = performance.getEntriesByName("running");
  const [page] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return running && { parsed: page.domInteractive, running: running.startTime };
}

/**
 * A first visit: nothing is cached or stored.
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url
 */
async function load(browser, url) {
  const page = await browser.newPage({
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    isMobile: true,
  });
  await page.addInitScript(markRunning);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.goto(url);
  const times = await (await page.waitForFunction(stages, null, { polling: 500 })).jsonValue();
  await page.close();
  return times;
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string[]} urls this release's, and perhaps another's to compare it with
 */
export async function reportStart(browser, urls) {
  const sites = urls.map((url) => ({ url, loads: /** @type {Awaited<ReturnType<load>>[]} */ ([]) }));
  for (let turn = 0; turn < LOADS; turn++) {
    for (const { url, loads } of inTurn(sites, turn)) loads.push(await load(browser, url));
  }
  const row = (/** @type {"parsed" | "running"} */ stage) => {
    const [ms, versus] = sites.map(({ loads }) => median(loads.map((times) => times[stage])));
    return { ms, ...(versus && { versus, ratio: +(ms / versus).toFixed(2) }) };
  };
  console.table({ "the HTML is parsed": row("parsed"), "the game is running": row("running") });
}
