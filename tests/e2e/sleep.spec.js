// A locked phone freezes the page. Its timers then all fire as it wakes, as with `fastForward`.

import { expect, test } from "./support/game.js";

test.use({ serviceWorkers: "block" });

const SLEEP = "10:00";

/** Runs in the page: holds back the worker's searches until `wake` is called. */
function holdSearches() {
  const { postMessage } = Worker.prototype;
  const isAwake = new Promise((resolve) => (window.wake = resolve));
  Worker.prototype.postMessage = function (request) {
    if (!request.includes("ms=")) return postMessage.call(this, request);
    window.isSearching = true;
    isAwake.then(() => postMessage.call(this, request));
  };
}

async function sleepThroughSearch({ page }) {
  await page.waitForFunction(() => window.isSearching);
  await page.clock.fastForward(SLEEP);
  await page.evaluate(() => window.wake());
}

test.beforeEach(({ page }) => page.clock.install());

test("the Ladder's opponent answers after a sleep", async ({ game, page }) => {
  await page.addInitScript(holdSearches);
  await game.open("game=ultimate&computer=o&level=ladder&rung=12");
  await game.play("e5");
  await sleepThroughSearch(game);
  await game.says(/^O played.*Your turn/);
});

test("Best moves come after a sleep", async ({ game, page }) => {
  await page.addInitScript(holdSearches);
  await game.open("view=study&game=ultimate&moves=e5");
  await sleepThroughSearch(game);
  await expect(page.getByRole("list", { name: "Best moves" }).getByRole("listitem")).toHaveCount(3);
});

for (const [file, address, outcome] of [
  ["worker_bg.wasm", "#game=5x5&moves=a1-a5-b1-e3-c1&computer=o&level=expert", /^O played row 1, column 4/],
  ["worker_bg.wasm", "#qr&moves=b2", /QR code/],
  ["puzzles.txt", "#puzzle=1", /puzzle 1\. You are X/],
  ["de.json", "?lang=de", /X ist dran/],
]) {
  test(`a sleep does not fail the download of ${file} for ${address}`, async ({ game, page }) => {
    const deliver = new Promise((asked) => {
      game.site.hold = (it) => it.endsWith(file) && new Promise(asked);
    });
    await page.goto(game.site.url + address, { waitUntil: "domcontentloaded" });
    await deliver;
    await page.clock.fastForward(SLEEP);
    await expect(game.button("Try again")).toHaveCount(0);
    (await deliver)();
    await game.says(outcome);
  });
}

test("a language that never comes gives English", async ({ game, page }) => {
  game.site.hold = (file) => file.endsWith("de.json") && new Promise(() => {});
  await page.goto(`${game.site.url}?lang=de`);
  await expect(async () => {
    await page.clock.runFor(15_000);
    expect(await game.board.count()).toBe(1);
  }).toPass();
  await game.says("X's turn");
});
