// Study as an analysis board, and a review that teaches.

import { X_WINS, expect, test } from "./support/game.js";
import { collisions } from "./support/layout.js";

const LOST =
  "game=ultimate&computer=o&level=expert&moves=f6-g9-a8-a5-c4-i1-i2-i5-h4-e1-d1-c2-i6-g7-a1-b2-e4-e3-e8-d6-b9-f8-h6-f9-h8-d5-c5-g5-c6-h7-f1-g3-a9-b7-d3-c7-i3-i7-h3-f7-g2-a7";

const bestMoves = (page) => page.getByRole("list", { name: "Best moves" }).getByRole("listitem");
const bar = (page) => page.getByRole("meter", { name: "Who stands better" });
const isReviewed = (game) => game.button("Next mistake").waitFor({ timeout: 60_000 });

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test("a lost game of Ultimate says why, takes two other lines, and is left as it was", async ({
    game,
    page,
  }) => {
    await game.open(LOST);
    const saved = await game.stored();
    await game.button("Review").tap();
    await isReviewed(game);
    const [summary, box] = [page.locator(".summary"), await game.board.boundingBox()];
    await expect(summary).toHaveText(
      /turned at move 27\. You made no clear mistake before move 19\. O found a winning idea/,
    );
    await expect(bestMoves(page)).toHaveCount(3);
    for (const part of [summary, bar(page), bestMoves(page).last(), game.button("Play on from here")]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    for (const [headline, detail] of [
      [
        "Your move 19: a slip",
        /^It sends O to the centre board.* Chances fall from about \d+% to \d+%\. Better: ★\se9\./,
      ],
      ["Move 25 probably lost the game", /likely to leave X no safe send.* It should keep a safe send/],
      ["Your move 27", /game looks lost\. No other move was clearly better/],
      ["Your move 41: a slip", /lets O win with the next move/],
    ]) {
      await expect(game.headline).toHaveText(headline);
      await expect(game.detail).toHaveText(detail);
      await expect(game.button("Show why")).toBeVisible();
      expect(await game.board.boundingBox()).toEqual(box);
      await game.button("Next mistake").tap();
    }

    await game.board.getByRole("button", { name: /better move/ }).tap();
    await game.says("a line of your own, from move 19");
    await bestMoves(page).first().tap();
    await game.hasMoves(20);
    await game.isAccessible();
    await game.button("Back to the review").tap();
    await expect(game.headline).toHaveText("Your move 19: a slip");
    await game.cell("d8").tap();
    await expect(page.getByRole("list", { name: "Your lines" }).getByRole("button")).toHaveText([
      /^19\. e9 \w\d$/,
      "19. d8",
    ]);
    await game.backToGame();
    await game.hasMoves(42);
    expect(await game.stored()).toMatchObject(saved);
    await game.disclose("My games");
    await expect(game.games).toHaveCount(1);
  });

  test("Study opens from the move list, and empty from the list of games", async ({ game, page }) => {
    await game.open("moves=a1-b2-b1");
    await expect(game.button("Study")).toHaveCount(0);
    await game.disclose("Move list");
    await game.button("Previous move").tap();
    await game.button("Study").tap();
    await game.isAt(/#view=study.*moves=a1-b2-b1&at=2$/);
    // The review moves the buttons down when it comes, which may be in the middle of a tap.
    await page.locator(".graph").waitFor();
    await game.button("Vanishing").tap();
    await game.shows(".........");
    await expect(bestMoves(page).first()).toContainText("win in 7");
    await page.goBack();
    await game.shows("X...O....");
    await game.backToGame();
    await game.chooser.tap();
    await game.button("Study").tap();
    await game.says("Try any move");
    await game.shows(".........");
  });
});

for (const [name, moves, first, label] of [
  ["classic", "a1-a2-b1-b2", /^c1 .*win in 1$/, "Proven: X can force a win"],
  ["misere", "", /^b2 .*draw$/, "Proven: a draw"],
  ["5x5", "b3-a1-c3-e5", /^d3 .*win in 2$/, "Proven: X can force a win"],
  ["vanishing", "b1-c2-a1-a3-c3", /^b2 .*loss in 2$/, "Proven: X can force a win"],
  ["ultimate", "e5", /^[d-f][4-6] .*about \d+%$/, /^Estimate: X \d+%, O \d+%$/],
]) {
  test.describe(() => {
    test.use({ serviceWorkers: "allow" });

    test(`Best moves and the bar in ${name}, offline and by keyboard`, async ({ game, page }) => {
      await game.open();
      await game.goOffline();
      await game.open(`view=study&game=${name}&moves=${moves}`);
      await expect(bestMoves(page)).toHaveCount(3);
      await expect(bestMoves(page).first()).toHaveText(first);
      await expect(bar(page)).toHaveText(label);
      await expect(bar(page)).toHaveClass(name === "ultimate" ? /estimate/ : /proof/);
      const second = bestMoves(page).nth(1).getByRole("button");
      // A review that ended later would speak after the best moves, and take their place in the status.
      await expect(page.locator(".deepening, .headline.busy")).toHaveCount(0, { timeout: 20_000 });
      const cell = (await second.textContent()).slice(0, 2);
      await second.press("Enter");
      await expect(game.cell(cell)).toHaveAccessibleName(/column \d, [XO]/);
      await expect(bestMoves(page)).toHaveCount(3);
      await game.press("Tab");
      await expect(bestMoves(page).first().getByRole("button")).toBeFocused();
      await game.press("h");
      await game.says(/Choice 1: \w\d, .*Choice 3/);
    });
  });
}

test("stepping quickly keeps one worker, and lists only moves of the position on show", async ({
  game,
  page,
}) => {
  let workers = 0;
  page.on("worker", () => workers++);
  await game.open(`view=study&${LOST}&at=2`);
  await expect(bestMoves(page)).toHaveCount(3);
  await page.evaluate(() => {
    window.strays = [];
    new MutationObserver(() => {
      for (const item of document.querySelectorAll(".best li")) {
        const cell = item.textContent.slice(0, 2);
        if (document.querySelector(`[data-square=${cell}][aria-disabled]`)) window.strays.push(cell);
      }
    }).observe(document.body, { childList: true, subtree: true, attributes: true });
  });
  for (let step = 0; step < 20; step++) await page.keyboard.press("PageDown", { delay: 13 * step });
  await game.hasMoves(22);
  await expect(bestMoves(page)).toHaveCount(3);
  expect([workers, await page.evaluate(() => window.strays)]).toEqual([1, []]);
});

test.describe("with no service worker", () => {
  test.use({ serviceWorkers: "block" });

  test("after a reload a review opens with no engine, and gives way when storage is full", async ({
    game,
  }) => {
    await game.open("game=5x5&moves=a1-a5-b1-b5-c1-e3-d1");
    await game.button("Review").click();
    await isReviewed(game);
    const headline = await game.headline.textContent();
    await game.backToGame();
    game.site.missing.push("worker_bg.wasm");
    await game.reload();
    await game.button("Review").click();
    await expect(game.headline).toHaveText(headline);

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
    await game.open("view=study&game=5x5&moves=c3");
    await game.says("The engine failed");
    await expect(page.getByRole("progressbar")).toHaveCount(0);
    await expect(bestMoves(page)).toHaveCount(0);
    game.site.missing.pop();
    await game.button("Try again").click();
    await isReviewed(game);
    await expect(bestMoves(page)).toHaveCount(3);
  });
});

test("Moves takes a pasted game, and keeps a wrong one beside its cause", async ({ game, page }) => {
  await game.open("view=study");
  const field = game.field("Moves");
  await field.pressSequentially("1. b2 a1 2. B2");
  await game.shows(".........");
  await field.press("Enter");
  await game.says("Move 3 (B2) is on a taken cell");
  await expect(field).toHaveAccessibleDescription(/Move 3 \(B2\)/);
  await expect(field).toHaveValue("1. b2 a1 2. B2");
  await field.fill("b2 ".repeat(1400));
  await game.says("over 4,096 characters");
  await field.fill("b2\na1\nC3");
  await game.button("Open").click();
  await game.shows("O...X...X");
  await expect(field).toHaveValue("");
  await field.fill(`${game.site.url}#game=5x5&moves=c3`);
  await field.press("Enter");
  await expect(page).toHaveTitle(/^5x5: Study/);
  await page.goBack();
  await game.shows("O...X...X");
  await game.backToGame();
  await game.shows(".........");
});

test("a line outlasts a reload, and is played on against the computer", async ({ game, page }) => {
  await game.open(`view=study&moves=${X_WINS}&at=3`);
  await game.play("c1");
  await game.reload();
  await game.shows("XXOO.....");
  await game.button("Play on from here").press("Enter");
  await expect(game.button("Against the computer")).toBeFocused();
  await game.press("Escape");
  await expect(game.button("Play on from here")).toBeFocused();
  await game.press("Enter");
  await game.button("Against the computer").press("Enter");
  await game.says("practice");
  await game.play("b2");
  await game.hasMoves(6);
  await page.goBack();
  await game.shows("XXOO.....");
});

test.describe("at 320 px", () => {
  test.use({ viewport: { width: 320, height: 568 } });

  test("a long Show why can be read, and plays either line", async ({ game, page }) => {
    await game.open(`view=study&${LOST}&at=24`);
    await isReviewed(game);
    expect(await page.evaluate(collisions)).toEqual([]);
    await game.button("Show why").click();
    await game.says("follows the move that was played");
    await game.press(...Array(12).fill("PageDown"));
    await expect(game.headline).toHaveText("Played move: step 12 of 12");
    await expect(game.detail).toContainText("X has no safe send");
    expect(await page.evaluate(collisions)).toEqual([]);
    const numbers = await page.locator("[data-step]").evaluateAll((cells) =>
      cells.map((cell) => {
        const [tile, pen] = [getComputedStyle(cell, "::before"), new OffscreenCanvas(1, 1).getContext("2d")];
        pen.font = tile.font;
        const fits = pen.measureText(cell.dataset.step).width < parseFloat(tile.width);
        if (cell.matches(".covered")) return tile.display;
        return fits && parseFloat(tile.fontSize) >= 14 ? "legible" : cell.dataset.step;
      }),
    );
    expect(new Set(numbers)).toEqual(new Set(["legible", "none"]));
    await game.isAccessible();
    await game.radio("Line to show", "Better move").check();
    await game.says("follows the better move");
    await expect(game.cell("g8")).toHaveAccessibleName(/step 1 of the line/);
  });
});
