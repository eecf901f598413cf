// The board that the HTML paints, while the wasm is held back.

import { Game, X_WINS, expect, fixture, test } from "./support/game.js";

test.use({ serviceWorkers: "block", viewport: { width: 360, height: 640 }, hasTouch: true });

/** Opens the page afresh without its wasm, and returns what lets that through or makes it fail. */
async function openEarly({ page, site }, address = "") {
  let decide;
  const verdict = new Promise((resolve) => (decide = resolve));
  await page.goto("about:blank");
  await page.route("**/noughts_bg.wasm", async (route) => route[await verdict](), { times: 1 });
  await page.goto(site.url + address, { waitUntil: "domcontentloaded" });
  await expect(page.getByRole("grid")).toHaveCount(0);
  return { release: () => decide("continue"), fail: () => decide("abort") };
}

async function middleOf(page, cell) {
  const { x, y, width } = await page.locator(".board").boundingBox();
  return [x + (width * (cell.charCodeAt(0) - 96.5)) / 3, y + (width * (cell[1] - 0.5)) / 3];
}

async function tap({ page }, cells) {
  for (const cell of cells.split("-")) await page.touchscreen.tap(...(await middleOf(page, cell)));
}

/** Runs in the page: the marks that can be seen, as in "X...O....". */
function drawnMarks() {
  const isDrawn = (path) => path && getComputedStyle(path).display !== "none";
  const markIn = (cell) => ["x", "o"].find((it) => isDrawn(cell.querySelector(`.mark-${it}`))) ?? ".";
  return [...document.querySelectorAll(".cell")].map(markIn).join("").toUpperCase();
}

test("taps show at once, and become ordinary moves", async ({ game, page }) => {
  const wasm = await openEarly(game);
  await tap(game, "b2-b2-a1-c3");
  expect(await page.evaluate(drawnMarks)).toBe("O...X...X");
  await expect(game.headline).toHaveText("O's turn");
  await game.isAccessible();
  wasm.release();
  await game.shows("O...X...X");
  await game.says("X played bottom right. O's turn.");
  await game.reload();
  await game.button("Undo").tap();
  await game.shows("O...X....");
});

test("the board takes taps, and looks the same, before the rest of the HTML has come", async ({
  game,
  page,
}) => {
  const looks = () =>
    [...document.querySelectorAll(".app, .app :not(use)")].map((element) => {
      const { color, background, border, opacity, stroke, font } = getComputedStyle(element);
      return [element.getBoundingClientRect().toJSON(), color, background, border, opacity, stroke, font];
    });
  const play = async () => {
    await page.evaluate(() => sessionStorage.clear());
    await openEarly(game);
    await tap(game, "b2-a1");
    await page.waitForFunction(() => document.getAnimations().length === 0);
    expect(await page.evaluate(drawnMarks)).toBe("O...X....");
    return page.evaluate(looks);
  };
  await page.goto(`${game.site.url}manifest.json`);
  const whole = await play();
  await page.route(game.site.url, async (route) => {
    const [body, rest] = (await (await route.fetch()).text()).split(/<svg [^>]*class="?sprites/);
    expect(rest).toContain("<style>");
    await route.fulfill({ body, contentType: "text/html" });
  });
  expect(await play()).toEqual(whole);
});

test("taps outlast a reload before the wasm, and are played once", async ({ game, page }) => {
  await openEarly(game);
  await tap(game, "b2-a1");
  const wasm = await openEarly(game);
  expect(await page.evaluate(drawnMarks)).toBe("O...X....");
  await tap(game, "c3");
  wasm.release();
  await game.shows("O...X...X");
  await game.says("X played bottom right. O's turn.");
  for (let move = 0; move < 3; move++) await game.button("Undo").tap();
  await game.reload();
  await game.shows(".........");
});

test("no frame of the handover lacks a mark, or draws one again", async ({ game, page }) => {
  const wasm = await openEarly(game);
  await tap(game, "b2-a1");
  await page.waitForFunction(() => document.getAnimations().length === 0);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 6 });
  await page.evaluate(`window.seen = new Set();
    (function look() {
      const { top, left } = document.querySelector(".cell.x svg")?.getBoundingClientRect() ?? {};
      seen.add([(${drawnMarks})(), document.getAnimations().length, Math.round(top), Math.round(left)].join());
      requestAnimationFrame(look);
    })()`);
  wasm.release();
  await game.board.waitFor();
  await page.evaluate(() => new Promise(requestAnimationFrame));
  expect(await page.evaluate(() => [...window.seen])).toEqual([expect.stringMatching(/^O\.{3}X\.{4},0,/)]);
});

test("a fifth tap is not kept, so no game ends unseen", async ({ game, page }) => {
  const wasm = await openEarly(game);
  await tap(game, X_WINS);
  expect(await page.evaluate(drawnMarks)).toBe("XX.OO....");
  await expect(page.locator(".board")).toHaveClass(/waiting/);
  wasm.release();
  await game.shows("XX.OO....");
  await tap(game, "c1");
  await game.scores(1, 0, 0);
});

test("a click that is under way at the handover is one move", async ({ game, page }) => {
  const wasm = await openEarly(game);
  await page.mouse.move(...(await middleOf(page, "c1")));
  await page.mouse.down();
  wasm.release();
  await game.board.waitFor();
  await page.mouse.up();
  await game.shows("..X......");
  await game.says(/^X played top right/);
});

test("a saved empty board takes taps for whoever starts, in the player's language", async ({
  game,
  page,
}) => {
  await game.open();
  await game.play(X_WINS);
  await game.button("Play again: O starts").tap();
  const wasm = await openEarly(game, "?lang=de&utm_source=chat");
  await expect(game.headline).toHaveText("O ist dran");
  await tap(game, "a3");
  wasm.release();
  await expect(page.locator("[role=grid] .cell").nth(6)).toHaveClass(/\bo\b/);
  await expect(page.locator(".players b")).toHaveText(["1", "0", "0"]);
});

async function goBackToStart(game) {
  await game.open("moves=a1-a2-b1-b2");
  await game.disclose("Move list");
  await game.button("Start").click();
}

for (const [what, prepare, address, marks] of [
  ["a game in progress", (game) => game.open("moves=c1"), "", "..X......"],
  ["a game that is shown at its start", goBackToStart, "", "........."],
  ["an empty game of Misère", (game) => game.open("game=misere"), "", "........."],
  ["an empty game against the computer", (game) => game.open("computer=o"), "", "........."],
  ["a link", () => {}, "#moves=c1", "..X......"],
  ["a link in the query", () => {}, "?moves=c1", "..X......"],
]) {
  test(`with ${what} the page says that it is loading, and a tap is no move`, async ({ game, page }) => {
    await prepare(game);
    const wasm = await openEarly(game, address);
    await tap(game, "b2");
    await expect(page.getByText("Loading the game")).toBeVisible();
    expect(await page.evaluate(drawnMarks)).toBe("");
    wasm.release();
    await game.shows(marks);
  });
}

test("so it does with a version 1 save, but only until that is converted", async ({ game, page }) => {
  await page.goto(`${game.site.url}manifest.json`);
  await page.evaluate((save) => localStorage.setItem("noughts:save", save), fixture("save-v1.txt"));
  const wasm = await openEarly(game);
  await tap(game, "b2");
  expect(await page.evaluate(drawnMarks)).toBe("");
  wasm.release();
  await game.radio("Opponent", "Two players").check();
  await game.button("New game").press("Enter");
  await openEarly(game);
  await tap(game, "b2");
  expect(await page.evaluate(drawnMarks)).not.toBe("");
});

test("taps are no moves in a game that another tab has brought meanwhile", async ({ game, page }) => {
  const wasm = await openEarly(game);
  await tap(game, "b2");
  await new Game(await page.context().newPage(), game.site).open("game=misere");
  wasm.release();
  await expect(game.chooser).toHaveText("Misère");
  await game.shows(".........");
});

test("if the wasm never arrives, the page says so, and the marks outlast a reload", async ({
  game,
  page,
}) => {
  const wasm = await openEarly(game);
  await tap(game, "b2");
  wasm.fail();
  await game.says("could not load");
  await expect(game.headline).toBeEmpty();
  await tap(game, "a1");
  expect(await page.evaluate(drawnMarks)).toBe("....X....");
  await game.reload();
  await game.shows("....X....");
});
