// Study's Analyse part.

import { X_WINS, expect, test } from "./support/game.js";

const LOST =
  "game=ultimate&computer=o&level=expert&moves=f6-g9-a8-a5-c4-i1-i2-i5-h4-e1-d1-c2-i6-g7-a1-b2-e4-e3-e8-d6-b9-f8-h6-f9-h8-d5-c5-g5-c6-h7-f1-g3-a9-b7-d3-c7-i3-i7-h3-f7-g2-a7";

const bestMoves = (page) => page.getByRole("list", { name: "Best moves" }).getByRole("listitem");
const bar = (page) => page.getByRole("meter", { name: "Who is ahead" });

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test("Study opens from the move list, and empty from the list of games", async ({ game, page }) => {
    await game.open("moves=a1-b2-b1");
    await expect(game.button("Study")).toHaveCount(0);
    await game.disclose("Move list");
    await game.button("Previous move").tap();
    await game.button("Study").tap();
    await game.isAt(/#view=study.*moves=a1-b2-b1&at=2$/);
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
      await expect(page.locator(".deepening")).toHaveCount(0, { timeout: 20_000 });
      const cell = (await second.textContent()).slice(0, 2);
      await second.press("Enter");
      await expect(game.cell(cell)).toHaveAccessibleName(/column \d, [XO]/);
      await expect(bestMoves(page)).toHaveCount(3);
      await game.press("Tab");
      await expect(bestMoves(page).first().getByRole("button")).toBeFocused();
      await game.isAccessible();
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

  test("an engine that fails is named, and can be tried again", async ({ game, page }) => {
    game.site.missing.push("worker_bg.wasm");
    await game.open("view=study&game=5x5&moves=c3");
    await game.says("Noughts failed");
    await expect(bestMoves(page)).toHaveCount(0);
    game.site.missing.pop();
    await game.button("Try again").click();
    await expect(bestMoves(page)).toHaveCount(3);
  });

  test("a text that the worker cannot read stays in Moves", async ({ game }) => {
    game.site.missing.push("worker_bg.wasm");
    await game.open("view=study");
    await game.field("Moves").fill("b2 a1");
    await game.button("Open").click();
    await game.says("Noughts failed");
    game.site.missing.pop();
    await game.button("Open").click();
    await game.shows("O...X....");
  });
});

test("a proven win fills the bar, and a class can think with all of that hidden", async ({ game, page }) => {
  await game.open("view=study&moves=b2-b1");
  await expect(bar(page)).toHaveAttribute("aria-valuenow", "100");
  await game.button("Hide best moves").click();
  await game.reload();
  await expect(page.locator(".best, .bar, .tree, .first-choice")).toHaveCount(0);
  await game.button("Show best moves").click();
  await expect(bestMoves(page)).toHaveCount(3);
});

test("a game that is tapped in can be reviewed, and a slip removed from Your lines", async ({
  game,
  page,
}) => {
  await game.open("view=study");
  await game.play("a1-b1");
  await game.press("u");
  await game.play("b2-b1-a2-c1");
  await game.button("Remove 1. a1 b1").press("Enter");
  await game.says("removed");
  await expect(page.getByRole("list", { name: "Moves you tried" }).getByRole("listitem")).toHaveCount(1);
  await game.radio("Study", "Review").check();
  await game.says("Move 4 lost the game");
});

test("on a projector the tree is large and in view, and going down it keeps no line", async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await game.open("view=study");
  const branch = page.locator(".tree .entry").last();
  await expect(branch).toBeInViewport({ ratio: 1 });
  expect((await branch.locator("svg").first().boundingBox()).width).toBeGreaterThan(120);
  await expect(branch).toHaveCSS("font-size", "24px");
  await branch.press("Enter");
  await branch.press("Enter");
  await game.reload();
  await game.hasMoves(2);
  await expect(page.getByRole("list", { name: "Moves you tried" })).toHaveCount(0);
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

test("another game's moves stay in the field while its empty board is chosen", async ({ game, page }) => {
  await game.open("view=study");
  const field = game.field("Moves");
  await field.fill("X\tO\n1.\te5\td4\n2.\tb2");
  await field.press("Enter");
  await game.says("choose its empty board first");
  await page.getByRole("group", { name: "Empty board" }).getByRole("button", { name: "Ultimate" }).click();
  await expect(page).toHaveTitle(/^Ultimate: Study/);
  await expect(game.board.locator(":focus")).toHaveCount(1);
  await game.button("Open").click();
  await game.hasMoves(3);
  await expect(field).toHaveValue("");
});

test("every line outlasts a reload, also one on another screen", async ({ game, page }) => {
  const lines = page.getByRole("list", { name: "Moves you tried" }).getByRole("listitem");
  await game.open(`view=study&moves=${X_WINS}&at=3`);
  for (const cells of ["c1-a3", "c2", "c3-c1"]) {
    await game.press("Escape");
    await game.play(cells);
  }
  await game.reload();
  await expect(lines).toHaveText([/^4\. c1 a3/, /^4\. c2/, /^4\. c3 c1/]);
  await game.shows("XXXO....O");
  await game.button("Set up a position").click();
  await game.reload();
  await page.goBack();
  await expect(lines).toHaveCount(3);
  await game.backToGame();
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
