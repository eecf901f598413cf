import { ULTIMATE_GAME, expect, test } from "./support/game.js";

for (const [name, rule] of [
  ["Misère", "three in a row loses"],
  ["5x5", "Four or more in a row wins"],
  ["Ultimate", "Win three boards in a line"],
]) {
  test(`${name} is played to its end against Expert`, async ({ game, page }) => {
    await game.open("computer=o&level=expert");
    await game.choose("Game", name);
    await expect(game.detail).toContainText(rule);
    await game.isAccessible();
    await game.playToTheEnd();
    await game.says("Computer wins");
    await game.scores(0, 0, 1);
    expect(page.workers()).toHaveLength(name === "Misère" ? 0 : 1);
    await game.isAccessible();
  });
}

test("switching keeps each unfinished game", async ({ game }) => {
  await game.open();
  await game.play("b2");
  await game.choose("Game", "5x5");
  await game.play("e5-a1");
  await game.choose("Game", "Classic");
  await game.shows("....X....");
  await game.reload();
  await game.choose("Game", "5x5");
  await game.shows(`O${".".repeat(23)}X`);
});

test("Ultimate shows and says where to play, and where a move leads", async ({ game, page }) => {
  await game.open("game=ultimate");
  await expect(page.locator(".region.active .tile")).toHaveCount(9);
  await game.play("f4");
  await game.says("O's turn, in the top right board");
  await expect(game.playable).toHaveCount(9);
  await game.play("a1");
  await game.says("You must play in the top right board");
  // The row and column, from 0, of each small board that is outlined.
  const targets = () =>
    game.board.getByRole("gridcell").evaluateAll((cells) => {
      const outlines = cells
        .map((cell) => getComputedStyle(cell, "::after"))
        .filter((it) => it.content !== "none");
      return outlines.map((it) =>
        [it.top, it.left].map((at) => Math.round(parseFloat(at) / parseFloat(it.width))),
      );
    });
  await game.cell("g3").hover();
  await expect.poll(targets).toEqual([[2, 0]]);
  await page.mouse.move(0, 0);
  await game.cell("i1").focus();
  await game.press("ArrowDown");
  await expect.poll(targets).toEqual([[1, 2]]);
  await game.isAccessible();
});

test("Ultimate takes digits, arrows and typed moves", async ({ game }) => {
  await game.open("game=ultimate");
  await game.press("Tab");
  const digitOn = (cell) => game.cell(cell).evaluate((it) => getComputedStyle(it, "::after").content);
  await expect.poll(() => digitOn("b2")).toBe('"7"');
  await game.press("5", "7", "3");
  await game.says("O played bottom right of the top left board");
  await game.cell("a1").focus();
  await game.press("End", ...Array(8).fill("ArrowDown"), "Enter");
  await game.disclose("Type moves");
  await game.field("Row").fill("10");
  await game.field("Column").fill("7");
  await game.press("Enter");
  await game.says("row from 1 to 9");
  await game.press("7", "Enter");
  await expect(game.cell("g7")).toHaveAccessibleName(/^Row 7, column 7, O/);
  await game.hasMoves(4);
});

test("a review of Ultimate shows progress, can be left, and draws a graph", async ({ game, page }) => {
  await game.open(`game=ultimate&moves=${ULTIMATE_GAME}`);
  await game.button("Review").click();
  await expect(page.getByRole("progressbar")).toHaveAttribute("value", /^[1-9]/);
  await game.backToGame();
  await expect(page.getByRole("progressbar")).toBeHidden();
  await game.button("Review").click();
  await expect(page.getByRole("img", { name: /who was ahead.*X is ahead\.$/ })).toBeVisible({
    timeout: 60_000,
  });
  await game.says(/Move \d+ (probably )?(lost the game|hurt most): O played/);
  await game.isAccessible();
});

test.describe("the worker", () => {
  // With no service worker in between, the test decides what the worker's script is.
  test.use({ serviceWorkers: "block" });
  const replaceWorker = (page, body) =>
    page
      .context()
      .route("**/worker-loader.js", (route) => route.fulfill({ contentType: "text/javascript", body }));
  const HANGS = "onmessage = () => {}";

  test("is not loaded until it is needed", async ({ game, page }) => {
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await game.open("game=5x5&computer=x&level=medium");
    await game.says("Your turn");
    expect(requests.join()).not.toContain("worker");
    await game.button("Hint").click();
    await game.says("Hint: ");
    expect(requests.join()).toContain("worker");
  });

  test("raises no error if it is stopped while it loads", async ({ game, page, context }) => {
    await context.route("**/worker.js", () => {});
    await game.open("game=ultimate&moves=e5");
    await page.evaluate(() => addEventListener("error", ({ message }) => (window.raised = message)));
    await game.button("Hint").click();
    await game.says("Waiting for the computer player");
    await game.button("Undo").click();
    await expect.poll(() => page.workers().length).toBe(0);
    await game.play("e5");
    expect(await page.evaluate(() => window.raised)).toBeUndefined();
  });

  for (const [name, cancel] of [
    ["Undo", (game) => game.button("Undo").click()],
    ["New game", (game) => game.button("New game").click()],
    ["a switch of game", (game) => game.choose("Game", "Classic")],
  ]) {
    test(`is stopped by ${name}`, async ({ game, page }) => {
      await replaceWorker(page, HANGS);
      await game.stopTime();
      await game.open("game=ultimate&computer=o&level=expert");
      await game.play("e5");
      await page.clock.runFor(500);
      await expect(page.locator(".busy")).toBeVisible();
      await expect.poll(() => page.workers().length).toBe(1);
      await cancel(game);
      await expect.poll(() => page.workers().length).toBe(0);
      await page.clock.runFor(10_000);
      await game.hasMoves(0);
    });
  }

  for (const [fault, spoil] of [
    ["is missing", (game) => game.site.missing.push("worker-loader.js")],
    ["has no wasm", (game) => game.site.missing.push("worker_bg.wasm")],

    [
      "crashes",
      (game) =>
        replaceWorker(game.page, "onmessage = () => dispatchEvent(new Event('error')) && postMessage(null)"),
    ],
    [
      "talks nonsense",
      (game) => replaceWorker(game.page, "onmessage = () => postMessage('line=a1&verdict=draw')"),
    ],
  ]) {
    test(`is stood in for when it ${fault}`, async ({ game }) => {
      await spoil(game);
      await game.open("game=5x5&moves=a1-a5-b1-e3-c1&computer=o&level=expert");
      await game.says(/weaker one made that move.*O played row 1, column 4/);
      await game.playToTheEnd();
      await game.says("not scored");
      await game.scores(0, 0, 0);
    });
  }

  test("is stood in for when it hangs", async ({ game, page }) => {
    await replaceWorker(page, HANGS);
    await game.stopTime();
    await game.open("game=5x5&moves=a1-a5-b1-e3-c1&computer=o&level=expert");
    await page.clock.runFor(40_000);
    await game.hasMoves(5);
    await page.clock.runFor(6000);
    await game.says(/weaker one made that move.*O played row 1, column 4/);
  });

  test("is waited for, with a sign, while its file is slow", async ({ game, page }) => {
    let deliver;
    const isDue = new Promise((resolve) => (deliver = resolve));
    await page.context().route("**/worker_bg.wasm", (route) => isDue.then(() => route.continue()));
    await game.open("game=5x5&moves=a1-a5-b1-e3-c1&computer=o&level=expert");
    await expect(game.detail).toContainText("Waiting for the computer player");
    deliver();
    await game.says(/^O played row 1, column 4/);
  });

  test("is tried again after it has failed", async ({ game }) => {
    game.site.missing.push("worker_bg.wasm");
    await game.open("game=ultimate&moves=e5-d4");
    await game.button("Hint").click();
    await game.says("only a guess");
    game.site.missing.pop();
    await game.play("a1");
    await game.button("Hint").click();
    await game.says(/^Hint: /);
  });
});
