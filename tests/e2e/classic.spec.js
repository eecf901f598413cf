import { DRAWN, X_WINS, expect, test } from "./support/game.js";

test("it opens on an empty board for two, asking who goes first", async ({ game }) => {
  await game.open();
  await game.shows(".........");
  await expect(game.radio("Opponent", "Two players")).toBeChecked();
  await expect(game.radio("Who goes first?", /^X/)).toBeChecked();
  await expect(game.board.getByRole("row")).toHaveCount(3);
  await expect(game.board.getByRole("gridcell")).toHaveCount(9);
  await game.radio("Who goes first?", /^O/).check();
  await game.play("a2");
  await expect(game.cell("a2")).toHaveAccessibleName("Row 2, column 1, O, middle left");
  await game.says(/O played middle left\.\s+X's turn/);
  await expect(game.radio("Who goes first?", /^X/)).toBeHidden();
});

test("Random tosses for each game and says who won", async ({ game }) => {
  await game.open();
  await game.radio("Who goes first?", /^Random/).check();
  const winners = new Set();
  for (let toss = 0; toss < 60 && winners.size < 2; toss++) {
    await game.button("New game").click();
    winners.add((await game.status.textContent()).match(/(.) won the toss\.\s+\1's turn/)[1]);
  }
  expect(winners.size).toBe(2);
});

for (const [result, moves, score, lines] of [
  ["X wins", X_WINS, [1, 0, 0], 1],
  ["O wins", "a1-c1-b1-b2-c3-a3", [0, 0, 1], 1],
  ["X wins", "b1-b2-c1-c2-a2-b3-a3-c3-a1", [1, 0, 0], 2],
  ["Draw", DRAWN, [0, 1, 0], 0],
]) {
  test(`${moves} ends as "${result}" and counts once`, async ({ game, page }) => {
    await game.open();
    await game.play(moves);
    await game.says(`Game over. ${result}`);
    await expect(page.locator(".strike path")).toHaveCount(lines);
    await expect(game.playable).toHaveCount(0);
    await game.button("Undo").click();
    await game.button("Redo").click();
    await game.says(result);
    await game.scores(...score);
  });
}

test("the person and the computer can each win", async ({ game }) => {
  await game.open("moves=a1-a2-b1-b2&computer=o");
  await game.play("c1");
  await game.says("Game over. You win");
  await game.open("moves=c3-b2-b3-a3-b1&computer=o&level=expert");
  await game.says("Game over. Computer wins");
  await game.scores(0, 0, 1);
});

test("a taken cell is refused, audibly each time, and the turn stays", async ({ game }) => {
  await game.open();
  await game.play("b2-b2");
  await game.says(/centre, is taken\.\s+O's turn/);
  const once = await game.status.textContent();
  await game.play("b2");
  expect(await game.status.textContent()).not.toBe(once);
  await game.shows("....X....");
});

test("nothing can be played after the end", async ({ game }) => {
  await game.open(`moves=${X_WINS}`);
  await game.play("c3");
  await game.press("3");
  await game.says(/choose “Play again”\.\s+Game over/);
  await game.shows("XXXOO....");
});

test("the computer pauses 400 ms, during which nothing can be played", async ({ game, page }) => {
  await game.stopTime();
  await game.open();
  await game.radio("Opponent", "Computer").check();
  await game.play("b2-a1");
  await game.says("It is not your turn");
  await expect(game.playable).toHaveCount(0);
  await page.clock.runFor(390);
  await game.shows("....X....");
  await page.clock.runFor(20);
  await game.says(/O played .*Your turn/);
  await expect(game.playable).toHaveCount(7);
});

for (const [name, cancel, marks] of [
  ["New game", (game) => game.button("New game").click(), "........."],
  ["Undo", (game) => game.button("Undo").click(), "........."],
  ["a change of opponent", (game) => game.radio("Opponent", "Two players").check(), "....X...."],
]) {
  test(`${name} cancels the computer's move`, async ({ game, page }) => {
    await game.stopTime();
    await game.open("computer=o");
    await game.play("b2");
    await cancel(game);
    await page.clock.runFor(10_000);
    expect(await game.marks()).toBe(marks);
  });
}

test("the person can take O, and choose the order after the computer has opened", async ({ game }) => {
  await game.open("computer=o");
  await game.radio("You play", "Play as O").check();
  await game.says(/X played .*Your turn/);
  await game.radio("Who goes first?", /^O/).check();
  await game.shows(".........");
  await game.play("b2");
  await game.says(/X played .*Your turn/);
  await game.button("Undo").click();
  await game.shows(".........");
  await game.button("Redo").click();
  await game.hasMoves(2);
});

test("the move list looks back and plays on", async ({ game }) => {
  await game.open("moves=b2-a1-c3-a3&computer=o");
  await game.disclose("Move list");
  await game.button("2. O top left, a1").click();
  await game.shows("O...X....");
  await game.button("1. X centre, b2").click();
  await expect(game.button("4. O bottom left, a3")).toBeVisible();
  await game.button("Play on from here").click();
  await game.hasMoves(2);
  await expect(game.button("3. X bottom right, c3")).toBeHidden();
});

test("the score is kept apart for each opponent, and can be reset", async ({ game }) => {
  await game.open();
  await game.play(X_WINS);
  await game.radio("Opponent", "Computer").check();
  await game.scores(0, 0, 0);
  await game.radio("Opponent", "Two players").check();
  await game.scores(1, 0, 0);
  await game.disclose("Settings");
  await game.button("Reset score").click();
  await game.scores(0, 0, 0);
});

test("names stay text and overlap nothing", async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await game.open();
  await game.disclose("Settings");
  await game.field("Name for X").fill("<img src=x>");
  await expect(game.headline).toContainText("<img src=x>");
  for (const name of ["W".repeat(200), "👩‍👩‍👧‍👦".repeat(9), "عبد الرحمن بن محمد بن خلدون"]) {
    await game.field("Name for X").fill(name);
    await game.field("Name for O").fill(name);
    await game.press("Escape");
    await game.button("New game").click();
    await game.play(X_WINS);
    await game.says("Game over. X wins");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    const [status, board] = [await page.locator(".status").boundingBox(), await game.board.boundingBox()];
    expect(status.y + status.height).toBeLessThanOrEqual(board.y + 1);
    await game.disclose("Settings");
  }
  await expect(page.locator("img")).toHaveCount(0);
});

test("arrowing through the opponents and back costs neither the game nor its score", async ({ game }) => {
  await game.stopTime();
  await game.open();
  await game.play("a1-a2-b1");
  await game.radio("Opponent", "Two players").focus();
  await game.press("ArrowRight", "ArrowRight");
  await game.shows(".........");
  await game.press("ArrowLeft", "ArrowLeft");
  await game.play("b2-c1");
  await game.scores(1, 0, 0);

  await game.button("Play again: O starts").click();
  await expect(game.radio("Who goes first?", /^O/)).toBeChecked();
  await game.radio("Opponent", "Computer").check();
  await expect(game.radio("Who goes first?", /^X/)).toBeChecked();
  await game.says("Your turn");
});
