// What a first visit downloads until it is ready offline, as the server counts it.

import { setTimeout as pause } from "node:timers/promises";
import { serve } from "../../tests/e2e/support/server.js";

/** A visit has fetched all that it will once the server has heard nothing for this long. */
const QUIET_MS = 3000;

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} folder
 */
async function visit(browser, folder) {
  const site = await serve(folder);
  const page = await browser.newPage();
  await page.goto(site.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  const { requests } = site;
  for (let heard = 0; heard < requests.length; await pause(QUIET_MS)) heard = requests.length;
  await page.close();
  site.stop();
  return { bytes: site.bytes, requests: requests.length, repeats: requests.length - new Set(requests).size };
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string[]} folders this release's, and perhaps another's to compare it with
 */
export async function reportFirstVisit(browser, folders) {
  const visits = [];
  for (const folder of folders) visits.push(await visit(browser, folder));
  const [ours, versus] = visits;
  const row = (/** @type {keyof typeof ours} */ key) => ({
    count: ours[key],
    ...(versus && { versus: versus[key], ratio: +(ours[key] / versus[key]).toFixed(2) }),
  });
  console.table({
    "bytes fetched on a first visit until it is ready offline": row("bytes"),
    requests: row("requests"),
    "requests for a file that was fetched already": row("repeats"),
  });
}
