import { DRAWN, expect, test } from "./support/game.js";

test("each level has a description, a score and a way to play", async ({ game, page }) => {
  await game.open("moves=a1-a2-b1-b2&computer=o");
  const levels = page.getByRole("combobox", { name: "Level" });
  await expect(levels).toHaveValue("Random");
  await game.play("c1");
  for (const level of ["Easy", "Medium", "Expert"]) {
    await game.choose("Level", level);
    await expect(levels).toHaveAccessibleDescription(new RegExp(`${level} \\w+`));
    await game.scores(0, 0, 0);
    await game.playToTheEnd();
  }
  await expect(game.status).not.toContainText("You win");
  await game.choose("Level", "Random");
  await game.scores(1, 0, 0);
  await game.open("computer=o&level=medium");
  await expect(levels).toHaveValue("Medium");
});

for (const [moves, cell, reason, lines] of [
  ["a1-a2-b1-b2", "c1", "It wins", 1],
  ["a1-b2-b1", "c1", "It blocks X's line", 1],
  ["b2-b1-a1-c3", "a2", "It makes a fork", 2],
  ["a1-b2-c3", "b1", "It stops a fork", 2],
  ["b2-b1", "a1", "It forces a win in 3", 0],
  ["a1", "b2", "It keeps the draw", 0],
]) {
  test(`a hint after ${moves}: ${reason}`, async ({ game, page }) => {
    await game.open(`moves=${moves}`);
    await game.button("Hint").click();
    await game.says(reason);
    await expect(game.cell(cell)).toHaveAccessibleName(/empty, .*, hint$/);
    await expect(page.locator(".reason")).toHaveCount(lines);
  });
}

test("outcomes and threats are off until asked for, then seen and heard", async ({ game, page }) => {
  await game.open("moves=a1-a2-b1-b2");
  await expect(game.cell("c1")).toHaveAccessibleName("Row 1, column 3, empty, top right");
  await game.disclose("Coach");
  await page.getByRole("checkbox", { name: "Show outcomes" }).check();
  await expect(game.playable).toHaveText(["win in 1", "draw", "loss in 1", "loss in 1", "loss in 1"]);
  await page.getByRole("checkbox", { name: "Show threats" }).check();
  await expect(page.locator(".threat")).toHaveCount(2);
  await expect(game.cell("c2")).toHaveAccessibleName(/O threatens this cell, draw$/);
  await game.says("O threatens middle right");
  await game.button("Hint").click();
  await game.isAccessible();
});

test("a review finds the mistake, and the game can be tried again from it, by keyboard", async ({
  game,
  page,
}) => {
  await game.open("moves=a1-b2-b1-a2-c1");
  await game.button("Review").focus();
  await game.press("Enter");
  await game.says("Move 4: O played middle left, which threw away a draw. Better: top right. It blocks");
  await expect(game.cell("c1")).toHaveAccessibleName(/better move/);
  await expect(page.getByRole("region", { name: "Review" }).locator("strong")).toHaveText([
    "threw away a draw",
  ]);
  await expect(game.playable).toHaveCount(0);
  await game.isAccessible();
  await game.press("Enter");
  await game.says("Move 5: X played top right");
  await game.press("Shift+Tab", "Shift+Tab", "Enter", "Tab", "Tab", "Tab", "Tab", "Enter");
  await game.says("Try again from move 4");
  await expect(game.board.locator(":focus")).toHaveCount(1);
  await game.press("9");
  await game.shows("XXO.O....");
});

test("a review of a faultless game says so", async ({ game }) => {
  await game.open(`moves=${DRAWN}`);
  await game.button("Review").click();
  await game.says("Nobody went wrong");
  await game.button("Close review").click();
  await game.says("Game over. Draw");
});
