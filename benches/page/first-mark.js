// From navigation to the first mark of a player who keeps tapping, on slow 4G with the CPU slowed four times.

import { inTurn, median } from "./statistics.js";

const LOADS = 15;
const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };

/** Runs in the page, before its own scripts: taps the middle of the board after each painted frame. */
function tapUntilMarked() {
  const afterFrame = (/** @type {() => void} */ act) => requestAnimationFrame(() => setTimeout(act));
  function look() {
    if (document.querySelector(".cell.x")) return void performance.mark("first mark");
    const box = document.querySelector(".board")?.getBoundingClientRect();
    const target = box && document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    for (const kind of ["mousedown", "mouseup", "click"]) {
      target?.dispatchEvent(new MouseEvent(kind, { bubbles: true }));
    }
    afterFrame(look);
  }
  afterFrame(look);
}

/**
 * A first visit: nothing is cached or stored.
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url
 */
async function load(browser, url) {
  const page = await browser.newPage({ viewport: { width: 360, height: 640 }, isMobile: true });
  await page.addInitScript(tapUntilMarked);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", SLOW_4G);
  await page.goto(url, { waitUntil: "commit" });
  const marked = () => performance.getEntriesByName("first mark")[0]?.startTime;
  const time = await (await page.waitForFunction(marked, null, { polling: 500 })).jsonValue();
  await page.close();
  return time;
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string[]} urls this release's, and perhaps another's to compare it with
 */
export async function reportFirstMark(browser, urls) {
  const sites = urls.map((url) => ({ url, times: /** @type {number[]} */ ([]) }));
  for (let turn = 0; turn < LOADS; turn++) {
    for (const { url, times } of inTurn(sites, turn)) times.push(await load(browser, url));
  }
  const [ms, versus] = sites.map(({ times }) => median(times));
  console.table({ "the first mark": { ms, ...(versus && { versus, ratio: +(ms / versus).toFixed(2) }) } });
}
