// How long a live move takes from one device's tap to the other's screen, through ntfy on loopback.

import { serveWithRelay, startRelay } from "../../tests/e2e/support/relay.js";
import { median, percentile } from "./statistics.js";

const MOVES = 120;

/** Runs in the mover's page: taps any cell that can be played, and gives the time of day. */
function tapAnyCell() {
  const cells = document.querySelectorAll(".cell:not([aria-disabled])");
  const start = performance.timeOrigin + performance.now();
  /** @type {HTMLElement} */ (cells[Math.floor(Math.random() * cells.length)]).click();
  return start;
}

/** Runs in the other page. `time` will be the time of day at which the next mark has been painted. */
function watchForMove() {
  const board = /** @type {Element} */ (document.querySelector("[role=grid]"));
  /** @type {Promise<number>} */
  const time = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.timeOrigin + performance.now())));
    });
    observer.observe(board, { subtree: true, attributeFilter: ["aria-label"] });
  });
  return { time };
}

/**
 * Two devices play random moves, with rematches. Gives each move's time in milliseconds.
 * @param {import("@playwright/test").Browser} browser
 * @param {string} address
 * @param {number} slowdown of both devices' CPUs
 */
async function playLive(browser, address, slowdown) {
  const pages = await Promise.all(
    [0, 1].map(() => browser.newPage({ viewport: { width: 360, height: 640 } })),
  );
  const [host, guest] = pages;
  await host.addInitScript(() => (navigator.share = async (link) => void (window.name = link?.url ?? "")));
  await host.goto(address);
  await host.getByRole("radio", { name: "Friend" }).check();
  await host.getByRole("button", { name: "Play live" }).click();
  await guest.goto(await host.evaluate(() => window.name));
  await guest.getByRole("button", { name: "Join" }).click();
  await guest.locator(".detail", { hasText: "You have joined" }).waitFor();
  for (const page of pages) {
    await (
      await page.context().newCDPSession(page)
    ).send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  }

  const times = [];
  while (times.length < MOVES) {
    await host.waitForTimeout(300);
    const counts = await Promise.all(pages.map((it) => it.locator(".cell:not([aria-disabled])").count()));
    if (counts.every((count) => count === 0)) {
      await host.getByRole("button", { name: "Play again" }).click();
      continue;
    }
    const [mover, other] = counts[0] > 0 ? [host, guest] : [guest, host];
    const watch = await other.evaluateHandle(watchForMove);
    const start = await mover.evaluate(tapAnyCell);
    times.push((await watch.evaluate(({ time }) => time)) - start);
  }
  await Promise.all(pages.map((page) => page.close()));
  return times;
}

/** @param {import("@playwright/test").Browser} browser */
export async function reportLive(browser) {
  // These moves come faster than ntfy's usual limit allows.
  const relay = await startRelay("--visitor-request-limit-exempt-hosts=127.0.0.1");
  const { site, stop } = await serveWithRelay(relay.url);
  /** @type {Record<string, object>} */
  const rows = {};
  for (const slowdown of [1, 4]) {
    for (const game of ["classic", "ultimate"]) {
      const times = await playLive(browser, `${site.url}#game=${game}`, slowdown);
      rows[`ms for a live move in ${game}, CPU slowed ${slowdown}x`] = {
        median: median(times),
        p95: percentile(times, 0.95),
      };
    }
  }
  console.table(rows);
  await Promise.all([relay.stop(), stop()]);
}
