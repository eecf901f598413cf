import { Game, X_WINS, expect, test } from "./support/game.js";

/** Runs in the page: the labels that are wider than their controls. */
function spiltText() {
  const controls = document.querySelectorAll(".segments label, .prompt button, .actions button");
  return [...controls].filter((it) => it.scrollWidth > it.clientWidth + 1).map((it) => it.textContent);
}

test("axe finds nothing before, during and after a game", async ({ game }) => {
  await game.open();
  await game.isAccessible();
  await game.press("5", "7");
  for (const panel of ["Coach", "Move list", "Type moves", "Settings", "Help"]) await game.disclose(panel);
  await game.isAccessible();
  await game.play("a2-b1-c2");
  await game.says("Game over");
  await game.isAccessible();
});

for (const [width, height] of [
  [320, 568],
  [360, 640],
  [640, 360],
  [1280, 800],
]) {
  test(`at ${width}x${height} the game fits and holds still`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    await game.open();
    const box = await game.board.boundingBox();
    expect(box.width).toBeCloseTo(box.height);
    for (const fragment of ["computer=o&level=medium", "game=ultimate&computer=o", `moves=${X_WINS}`]) {
      await game.open(fragment);
      await game.says("Link opened");
      const shown = [
        game.board,
        game.headline,
        game.score.last(),
        game.button("New game"),
        game.button("Share"),
      ];
      for (const part of shown) await expect(part).toBeInViewport({ ratio: 1 });
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      expect(await page.evaluate(spiltText)).toEqual([]);
      expect(await game.board.boundingBox()).toEqual(box);
      expect((await game.cell("a1").boundingBox()).width).toBeGreaterThanOrEqual(24);
    }
    await game.button("Review").click();
    await game.says("Move 2");
    const reviewed = await game.board.boundingBox();
    for (const cell of ["c3", "b3"]) {
      for (const part of [game.board, page.locator(".card"), game.button("Next move")]) {
        await expect(part).toBeInViewport({ ratio: 1 });
      }
      expect(await page.evaluate(spiltText)).toEqual([]);
      await game.play(cell);
      expect(await game.board.boundingBox()).toEqual(reviewed);
    }
  });

  test(`at ${width}x${height} the board and its words are painted before the wasm, just where they will be`, async ({
    game,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await page.route("**/*.wasm", (route) => held.then(() => route.continue()));
    await page.goto(game.site.url, { waitUntil: "commit" });
    await game.says("Loading");
    await expect(game.detail).toHaveText("Three in a row wins.");
    const parts = [".board", "h1 svg", ".headline", ".detail", ".player.x > svg"];
    const boxes = () =>
      Promise.all(
        parts.map(async (part) => Object.values(await page.locator(part).boundingBox()).map(Math.round)),
      );
    const painted = await boxes();
    release();
    await game.board.waitFor();
    expect(await boxes()).toEqual(painted);
  });
}

test("a move touches only the cells that changed, and an idle page does nothing", async ({ game, page }) => {
  await game.stopTime();
  await game.open("game=ultimate&moves=e5");
  await game.cell("d4").focus();
  await game.press("ArrowRight", "ArrowLeft");
  await page.evaluate(() => {
    window.changes = [];
    const all = { subtree: true, attributes: true, childList: true, characterData: true };
    new MutationObserver((records) => window.changes.push(...records)).observe(document.body, all);
  });
  await game.press("Enter");
  const cells = () =>
    new Set(
      window.changes
        .splice(0)
        .map(({ target }) => target.closest?.(".cell"))
        .filter(Boolean),
    ).size;
  expect(await page.evaluate(cells)).toBe(18);
  await page.clock.runFor(600_000);
  await expect
    .poll(() => page.evaluate(() => [window.changes.length, document.getAnimations().length]))
    .toEqual([0, 0]);
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says so", async ({ game, page }) => {
    await page.goto(game.site.url);
    expect(await page.locator("body").innerText()).toMatch(/^Noughts needs JavaScript/);
  });
});

test("without WebAssembly the page says so", async ({ game, page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(game.site.url);
  await game.says("needs WebAssembly");
});

for (const file of ["noughts_bg.wasm", "noughts.js"]) {
  test(`without ${file} the page says so`, async ({ game, page }) => {
    game.site.missing.push(file);
    await page.goto(game.site.url);
    await game.says("could not load");
  });
}

test("every text keeps up after a browser's translator has swapped its nodes", async ({ game, browser }) => {
  const translate = () => {
    const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes.filter(({ parentElement }) => !parentElement.closest("font, option"))) {
      node.replaceWith(Object.assign(document.createElement("font"), { textContent: node.data }));
    }
  };
  const plain = new Game(await browser.newPage(), game.site);
  const panels = ["Coach", "Move list", "Type moves", "Settings"];
  for (const step of [
    (it) => it.open(),
    ...panels.map((panel) => (it) => it.disclose(panel)),
    (it) => it.page.getByRole("checkbox", { name: "Show outcomes" }).check(),
    (it) => it.play("a1-a2"),
    (it) => it.field("Name for X").fill("Ann"),
    (it) => it.play("b1-b2-c1"),
    (it) => it.button("Review").click(),
    (it) => it.button("Next move").click(),
    (it) => it.backToGame(),
    (it) => it.disclose("My games"),
    (it) => it.button("Remove this game").click(),
    (it) => it.button("Undo remove").press("Enter"),
    (it) => it.backToGame(),
    (it) => it.choose("Game", "Ultimate"),
    (it) => it.radio("Opponent", "Computer").check(),
    (it) => it.choose("Level", "Easy"),
  ]) {
    await Promise.all([step(game), step(plain)]);
    const [translated, expected] = [game, plain].map(({ page }) => page.locator("#app"));
    await expect(async () =>
      expect(await translated.textContent()).toBe(await expected.textContent()),
    ).toPass({ timeout: 5000 });
    await game.page.evaluate(translate);
  }
  await game.says("Easy takes its wins");
  await plain.page.close();
});
