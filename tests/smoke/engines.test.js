// Plays the release in each browser engine through WebDriver. Run it with `scripts/smoke`.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { Builder, By } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { serveWithRelay, startRelay } from "../e2e/support/relay.js";
import { serve } from "../e2e/support/server.js";

const PATIENCE_MS = 20_000;
const sandbox = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
const quiet = ["--disable-background-networking", "--disable-component-update"];

const ENGINES = {
  chromium: [
    "chromedriver",
    {
      browserName: "chrome",
      "goog:chromeOptions": { binary: process.env.CHROMIUM, args: ["--headless", ...quiet, ...sandbox] },
    },
  ],
  firefox: ["geckodriver", { browserName: "firefox", "moz:firefoxOptions": { args: ["-headless"] } }],
  webkit: ["WebKitWebDriver", { browserName: "MiniBrowser" }],
};

async function launch(context, [driver, capabilities]) {
  const port = await findFreePort();
  const server = spawn(driver, [`--port=${port}`], { stdio: "ignore" });
  let browser;
  context.after(async () => {
    await browser?.quit();
    server.kill();
  });
  await once(server, "spawn");
  await waitForServer(`http://127.0.0.1:${port}`, PATIENCE_MS);
  browser = await new Builder()
    .usingServer(`http://127.0.0.1:${port}`)
    .withCapabilities(capabilities)
    .build();
  await browser.manage().window().setRect({ width: 1280, height: 900 });
  context.diagnostic(`version ${(await browser.getCapabilities()).getBrowserVersion()}`);
  return browser;
}

function controls(browser) {
  const status = () =>
    browser.executeScript("return document.querySelector('[role=status]')?.textContent ?? ''");
  const says = (words) =>
    browser.wait(async () => words.test(await status()), PATIENCE_MS, `no status like ${words}`);
  return {
    says,
    press: (label) => browser.findElement(By.xpath(`//button[normalize-space()="${label}"]`)).click(),
    board: () =>
      browser.executeScript(
        "return [...document.querySelectorAll('.cell')].map((it) => it.getAttribute('aria-label'))",
      ),
    /** Plays one turn, and says whether the game goes on. */
    async takeTurn() {
      await browser.findElement(By.css(".cell:not([aria-disabled])")).click();
      await says(/O played.*Your turn|Game over/);
      return !(await status()).includes("Game over");
    },
  };
}

for (const [engine, setup] of Object.entries(ENGINES)) {
  test(engine, async (context) => {
    const site = await serve("dist");
    context.after(site.stop);
    const browser = await launch(context, setup);
    const game = controls(browser);

    // With no service worker, only the page's own requests are counted.
    const bare = await serve("dist");
    context.after(bare.stop);
    bare.missing.push("service-worker.js");
    await browser.get(bare.url);
    await game.says(/\bX\b/);
    assert.equal(bare.requests.filter((file) => file.endsWith("noughts_bg.wasm")).length, 1);

    for (const variant of ["classic", "ultimate"]) {
      await browser.get(`${site.url}#game=${variant}&computer=o&level=expert`);
      await game.says(/Link opened/);
      await game.takeTurn();
      const board = await game.board();
      await browser.navigate().refresh();
      await game.says(/Your turn/);
      assert.deepEqual(await game.board(), board);
      while (await game.takeTurn());
      await game.says(/Computer wins/);
      mkdirSync("target/smoke", { recursive: true });
      await browser.sleep(500);
      writeFileSync(`target/smoke/${engine}-${variant}.png`, await browser.takeScreenshot(), "base64");
    }

    // Only the worker can prove this draw, so the page's own search has not been standing in.
    await browser.get(`${site.url}#game=5x5&moves=c3-b2-c2-c4-d3-b3-b4-d2-e3-a5-d4-d5`);
    await game.says(/Link opened/);
    await game.press("Hint");
    await game.says(/^Hint: /);

    await browser.executeAsyncScript("navigator.serviceWorker.ready.then(() => arguments[0]())");
    site.stop();
    // Not a refresh: Firefox's driver makes that a forced one, which passes the service worker by.
    await browser.get(`${site.url}?offline`);
    await game.says(/O played row 5, column 4/);
  });

  test(`${engine} joins a live game that Chromium has begun`, async (context) => {
    const relay = await startRelay();
    const { site, stop } = await serveWithRelay(relay.url);
    context.after(() => Promise.all([relay.stop(), stop()]));
    const browsers = [await launch(context, ENGINES.chromium), await launch(context, setup)];
    const [host, guest] = browsers.map(controls);

    await browsers[0].get(site.url);
    await host.says(/\bX\b/);
    await browsers[0].executeScript("navigator.share = async ({ url }) => void (window.shared = url)");
    await browsers[0].findElement(By.xpath('//label[normalize-space()="Friend"]')).click();
    await host.press("Play live");
    await browsers[1].get(await browsers[0].executeScript("return window.shared"));
    await guest.says(/invites you/);
    await guest.press("Join");
    await host.says(/has joined/);

    // With the first free cell each time, X wins at move 7.
    for (let move = 0; move < 7; move++) {
      if (move === 3) await browsers[1].navigate().refresh();
      await [host, guest][move % 2].says(/Your turn/);
      await browsers[move % 2].findElement(By.css(".cell:not([aria-disabled])")).click();
    }
    await guest.says(/X wins/);
  });
}
