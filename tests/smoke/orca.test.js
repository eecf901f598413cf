// Plays the release by ear: real keys go to Chromium in a window, and Orca's log says what it spoke.
// `scripts/smoke` runs this with an X server and a session bus of its own.

import { chromium } from "@playwright/test";
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Game } from "../e2e/support/game.js";
import { serve } from "../e2e/support/server.js";

/** Time for Orca to deal with an event before the next key would cut it short. */
const LISTEN_MS = 2000;

/** Starts a silent desktop with Orca on it. `stop` gives all that was spoken. */
async function startOrca(context) {
  const home = mkdtempSync(join(tmpdir(), "noughts-orca-"));
  mkdirSync(join(home, ".config/speech-dispatcher"), { recursive: true });
  writeFileSync(join(home, ".config/speech-dispatcher/speechd.conf"), 'AudioOutputMethod "libao"\n');
  writeFileSync(join(home, ".libao"), "default_driver=null\n");
  // Orca needs the system's own Python.
  const env = {
    ...process.env,
    HOME: home,
    XDG_RUNTIME_DIR: home,
    PATH: `/usr/bin:${process.env.PATH}`,
    ACCESSIBILITY_ENABLED: "1",
  };
  const log = join(home, "orca.log");
  const programs = [];
  for (const [program, ...options] of [
    ["openbox"],
    ["/usr/libexec/at-spi-bus-launcher", "--launch-immediately"],
    ["speech-dispatcher", "--run-single", "--timeout", "0"],
    ["orca", "--debug-file", log],
  ]) {
    programs.push(spawn(program, options, { env, stdio: "ignore", detached: true }));
    await sleep(LISTEN_MS);
  }
  context.after(() => {
    const running = programs.filter((it) => it.exitCode === null && it.signalCode === null);
    running.forEach(({ pid }) => process.kill(-pid, "SIGKILL"));
    rmSync(home, { recursive: true, force: true });
  });
  const stop = async () => {
    const orca = programs.at(-1);
    orca.kill();
    await once(orca, "exit");
    const text = readFileSync(log, "utf8");
    mkdirSync("target/smoke", { recursive: true });
    writeFileSync("target/smoke/orca.log", text);
    return [...text.matchAll(/SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+)?\{/g)].map(([, words]) => words.trim());
  };
  return { env, stop };
}

test("Orca speaks each event of a Classic game and of ten Ultimate moves once, in order", async (context) => {
  const orca = await startOrca(context);
  const site = await serve("dist");
  context.after(site.stop);
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM,
    headless: false,
    env: orca.env,
    args: ["--force-renderer-accessibility"],
  });
  context.after(() => browser.close());
  const page = await browser.newPage({ viewport: null });
  const game = await new Game(page, site).open();
  await sleep(2 * LISTEN_MS);

  const press = async (...keys) => {
    for (const key of keys) {
      execFileSync("xdotool", ["key", key]);
      await sleep(key === "Return" ? LISTEN_MS : LISTEN_MS / 4);
    }
  };
  const focused = () => page.evaluate(() => document.activeElement.ariaLabel ?? "");
  for (let tabs = 0; !(await focused()).startsWith("Row 1"); tabs++) {
    assert.ok(tabs < 12, "Tab reaches the board");
    await press("Tab");
  }
  const announced = await page.evaluateHandle(() => {
    const [region, texts] = [document.querySelector("[role=status]"), []];
    new MutationObserver(() => texts.push(region.textContent.trim())).observe(region, { childList: true });
    return texts;
  });

  await press("Return", "Down", "Return", "Up", "Right", "Return", "Down", "Return", "Up", "Right", "Return");
  await game.says("X wins! The line runs from top left to top right.");

  await page.evaluate(() => (location.hash = "game=ultimate&computer=o&level=easy"));
  await sleep(LISTEN_MS);
  await game.cell("b2").focus();
  for (let turn = 1; turn <= 5; turn++) {
    await sleep(LISTEN_MS);
    await press("Return");
    await game.hasMoves(2 * turn);
    assert.match(await focused(), /sends to/, "the focus is on a cell that can be played");
  }
  await sleep(LISTEN_MS);

  const [expected, spoken] = [await announced.jsonValue(), await orca.stop()];
  assert.equal(expected.join().match(/played/g).length, 5 + 10);
  assert.deepEqual(
    spoken.filter((words) => /played|Link opened/.test(words)),
    expected,
  );
  assert.equal(
    spoken.filter((words) => /'s turn|Your turn|Game over/.test(words)).length,
    1 + expected.length,
  );
  assert.ok(
    spoken.some((words) => words.startsWith("Row 2, column 1, empty, middle left")),
    "an arrow reads the cell",
  );
});
