// Study's Review part: a short story, with each reason on the board.

import { expect, test } from "./support/game.js";
import { collisions } from "./support/layout.js";

const LOST =
  "game=ultimate&computer=o&level=expert&moves=f6-g9-a8-a5-c4-i1-i2-i5-h4-e1-d1-c2-i6-g7-a1-b2-e4-e3-e8-d6-b9-f8-h6-f9-h8-d5-c5-g5-c6-h7-f1-g3-a9-b7-d3-c7-i3-i7-h3-f7-g2-a7";
const LATE_BLUNDER =
  "view=study&game=ultimate&computer=o&at=46&moves=f9-i8-g4-c3-g8-b4-d2-c5-i5-i6-i7-h2-f5-h4-f2-g6-a9-a8-a6-c8-i4-h3-d7-c2-h5-d6-b9-e8-f4-i3-g9-c7-h1-f1-i2-h6-f8-c1-g3-b8-f6-h7-e1-d3-e9-d8-a5-c4-g1-a4";
const FORKED = "moves=a1-b2-c3-c1-a3-a2-b3";

const label = (page) => page.locator(".card .label");
const sentence = (page) => page.locator(".card .detail");

/** Runs in the page: the words that are in the window, but for the board's letters and numbers. */
function wordsInSight() {
  const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  const words = [];
  for (let node; (node = walker.nextNode());) {
    const element = node.parentElement;
    const { top, width } = (element.closest(".moves") ?? element).getBoundingClientRect();
    const isSeen = element.checkVisibility({ opacityProperty: true }) && width > 1 && top < innerHeight;
    if (isSeen && !element.closest(".board, .wordless"))
      words.push(...node.data.split(/\s+/).filter(Boolean));
  }
  return words;
}

for (const [width, height] of [
  [320, 568],
  [360, 640],
  [412, 915],
  [844, 390],
  [1366, 768],
]) {
  test(`at ${width}x${height} each card of a lost game is short and whole, over a still board`, async ({
    game,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await game.open(LOST);
    const saved = await game.stored();
    await game.button("Review").click();
    await game.isReviewed();
    await expect(game.radio("Study", "Review")).toBeChecked();
    const box = await game.board.boundingBox();
    for (const [move, reason] of [
      [29, "X sent O where O could make two in a row."],
      [19, "X sent O to the centre board, which matters most."],
      [41, "It lets O win with the next move."],
    ]) {
      await expect(label(page)).toContainText(`Move ${move} `);
      await expect(sentence(page)).toHaveText(reason);
      await game.says(reason);
      await expect(page.locator(".board .remark")).toHaveCount(1);
      for (const name of ["Try again", "Show why", "Next"])
        await expect(game.button(name)).toBeInViewport({ ratio: 1 });
      if (width < 1000) expect((await page.evaluate(wordsInSight)).length).toBeLessThanOrEqual(45);
      expect(await page.evaluate(collisions)).toEqual([]);
      expect(await game.board.boundingBox()).toEqual(box);
      await game.button("Next").press("Enter");
    }
    await expect(sentence(page)).toHaveText("X lost the game, a little at a time.");
    await expect(game.button("Lesson: Where not to send")).toBeInViewport({ ratio: 1 });
    await expect(page.locator(".badges use")).toHaveCount(3);
    await expect(page.locator(".moves [href='#mistake']")).toHaveCount(3);
    await expect(game.field("Moves")).toHaveCount(0);
    await game.radio("Study", "Analyse").check();
    await expect(game.field("Moves")).toHaveCount(1);
    expect(await game.board.boundingBox()).toEqual(box);
    await game.backToGame();
    expect(await game.stored()).toMatchObject({ ...saved, "noughts:stamp": expect.any(String) });
  });
}

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("the whole story works offline, by keyboard and by ear", async ({ game, page }) => {
    await game.open(FORKED);
    await game.goOffline();
    await game.button("Review").press("Enter");
    await game.says("Move 4 lost the game: O played top right. It lets X make a fork");
    await expect(game.cell("c1")).toHaveAccessibleName(/O, top right, mistake$/);
    await expect(game.cell("a3")).toHaveAccessibleName(/empty, .*X can reply here$/);
    await expect(page.locator(".threat.x")).toHaveCount(2);
    await game.isAccessible();

    await game.button("Try again").press("Enter");
    await game.says("Find a better move for O.");
    await expect(game.board.locator(":focus")).toHaveCount(1);
    await game.press("1");
    await game.says("Not bottom left. It lets X make a fork");
    await game.press("h");
    await game.says("Look in row 1 from the top.");
    await game.isAccessible();
    await game.button("Show the answer").press("Enter");
    await game.says("Hint: top middle.");
    await expect(label(page)).toHaveText("The answer: b1");
    await expect(game.board.locator(":focus")).toHaveCount(1);
    await game.press("8");
    await game.says("Solved!");
    await expect(game.button("Next")).toBeFocused();
    await game.press("Enter");
    await game.says("Move 2 was well played");
    await expect(game.button("Next")).toBeFocused();
    await game.press("Enter");
    await game.says("O lost the game at move 4. Move 4: gave X a way to win. Move 2: well played.");
    await game.isAccessible();
    await game.button("Lesson: Stop a fork").press("Enter");
    await game.isAt(/#lesson=stop-fork/);
    await page.goBack();
    await page.getByRole("button", { name: "4. c1 gave X a way to win" }).press("Enter");
    await expect(label(page)).toHaveText("Move 4 lost the game");
  });
});

test("a proven win is the reason, and Show why plays it with arrows, at 320 px", async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await game.open(LATE_BLUNDER);
  await expect(game.radio("Study", "Analyse")).toBeChecked();
  await game.radio("Study", "Review").check();
  await expect(sentence(page)).toContainText("It lets O force a win");
  await game.isReviewed();
  await game.reload();
  await expect(label(page)).toHaveText("Move 47 lost the game");
  await game.button("Show why").click();
  await game.says("start with the move that was played");
  await expect(page.locator(".arrow")).toHaveCount(1);
  await game.press(...Array(20).fill("PageDown"));
  await expect(sentence(page)).toHaveText("O wins!");
  expect(await page.evaluate(collisions)).toEqual([]);
  await game.isAccessible();
  await game.radio("Moves to show", "Better move").check();
  await game.says("start with the better move");
  await page.goBack();
  await expect(label(page)).toHaveText("Move 47 lost the game");
});

test("a review speaks to the person who played, after a reload too, and to nobody else", async ({
  game,
  page,
  browser,
}) => {
  await page.addInitScript(() => (navigator.share = async ({ url }) => (window.shared = url)));
  await game.open("computer=o&level=medium&moves=a1-a2-b1-b2");
  await game.play("c3");
  await game.button("Review").click();
  await game.isReviewed();
  while (await game.button("Next").count()) await game.button("Next").press("Enter");
  await game.reload();
  await expect(sentence(page)).toContainText("You lost the game");
  await game.button("Share").click();
  const shared = await (await page.waitForFunction(() => window.shared)).jsonValue();
  for (const link of [shared, page.url()]) {
    const other = await browser.newPage();
    await other.goto(link);
    await expect(sentence(other)).toContainText("X lost the game");
    await other.close();
  }
});

for (const [width, height] of [
  [360, 640],
  [1280, 720],
  [1920, 950],
]) {
  test(`at ${width}x${height} Share offers its QR code in view, in both parts`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    await page.addInitScript(() => (navigator.share = async () => {}));
    for (const part of ["&at=mistake", ""]) {
      await game.open(`view=study&${FORKED}${part}`);
      if (part) await game.isReviewed();
      await game.button("Share").press("Enter");
      await expect(game.button("QR code")).toBeInViewport({ ratio: 1 });
    }
  });
}

test("a tap near a badge on the graph opens its card, and Back then leaves the focus on the board", async ({
  game,
  page,
}) => {
  await game.open(FORKED);
  await game.button("Review").click();
  await game.isReviewed();
  const { x, y } = await page.locator(".badges [href='#praise']").boundingBox();
  await page.mouse.click(x + 2, y + 9);
  await expect(label(page)).toHaveText("Move 2 was well played");
  await page.goBack();
  await expect(game.board.locator(":focus")).toHaveCount(1);
});

test("a cell starts a line from a card, and a finished line can be reviewed", async ({ game, page }) => {
  await game.open(`view=study&${FORKED}&at=mistake`);
  await game.isReviewed();
  await game.play("b1");
  await game.says("You are trying other moves, from move 5.");
  await game.button("Back to the review").press("Enter");
  await expect(label(page)).toHaveText("Move 4 lost the game");
  await game.play("b1-a3");
  await game.button("Review these moves").press("Enter");
  await expect(label(page)).toHaveText("Move 5 lost the game");
  await page.goBack();
  await game.hasMoves(6);
});

test("the button that hides Best moves keeps the focus", async ({ game, page }) => {
  await game.open(`view=study&${FORKED}&at=2`);
  await game.button("Hide best moves").press("Enter");
  await expect(page.getByRole("list", { name: "Best moves" })).toHaveCount(0);
  await expect(game.button("Show best moves")).toBeFocused();
  await game.press("Enter");
  await expect(game.button("Hide best moves")).toBeFocused();
});

test.describe("with no service worker", () => {
  test.use({ serviceWorkers: "block" });

  test("Play begins a lost game's review, and stops for the next game", async ({ game, page }) => {
    await page.addInitScript(() => {
      const post = Worker.prototype.postMessage;
      window.reviews = 0;
      Worker.prototype.postMessage = function (request) {
        window.reviews += request.includes("review=true");
        // Held back, the review cannot be finished before the next game starts.
        setTimeout(() => post.call(this, request), 200);
      };
    });
    await game.open(LOST);
    await expect.poll(() => page.evaluate(() => window.reviews)).toBeGreaterThan(2);
    await game.says("Game over");
    await page.getByRole("button", { name: /^Play again/ }).click();
    await game.hasMoves(0);
    const asked = await page.evaluate(() => window.reviews);
    await game.play("e5");
    await game.hasMoves(2);
    expect(await page.evaluate(() => window.reviews)).toBe(asked);
  });

  test("after a reload a review opens with no engine, and gives way when storage is full", async ({
    game,
    page,
  }) => {
    await game.open("game=5x5&moves=a1-a5-b1-b5-c1-e3-d1");
    await game.button("Review").click();
    await game.isReviewed();
    const first = await label(page).textContent();
    await game.backToGame();
    game.site.missing.push("worker_bg.wasm");
    await game.reload();
    await game.button("Review").click();
    await expect(label(page)).toHaveText(first);

    await game.backToGame();
    await game.button("New game").click();
    await game.play("a1");
    await game.fillStorage();
    await game.play("b2");
    await game.reload();
    await game.hasMoves(2);
    expect(Object.keys(await game.stored()).join()).not.toContain("review");
  });

  test("an engine that fails is named, and can be tried again", async ({ game, page }) => {
    game.site.missing.push("worker_bg.wasm");
    await game.open(`view=study&${FORKED}&at=mistake`);
    await game.says("Noughts failed");
    await expect(page.getByRole("progressbar")).toHaveCount(0);
    game.site.missing.pop();
    await game.button("Try again").click();
    await expect(label(page)).toHaveText("Move 4 lost the game");
  });
});
