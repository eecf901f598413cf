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
  ["b2-b1-a1-c3", "a2", "It forces a win in 2 moves. It makes a fork", 2],
  ["a1-b2-c3", "b1", "It makes X block", 1],
  ["b2-b1", "a1", "It forces a win in 3", 0],
  ["a1", "b2", "It does not lose", 0],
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

test("a review of a faultless game says so", async ({ game }) => {
  await game.open(`moves=${DRAWN}`);
  await game.button("Review").click();
  await game.says("Move 5 was well played");
  await game.button("Next").press("Enter");
  await game.says("Nobody went wrong");
  await game.backToGame();
  await game.says("Game over. Draw");
});

test("Show why plays a mistake's punishment as numbered ghosts, by eye and by ear", async ({
  game,
  page,
}) => {
  await page.clock.install({ time: 0 });
  await game.open("moves=a1-b2-c3-c1-a3-a2-b3");
  await game.button("Review").press("Enter");
  await game.says("Move 4");
  await page.clock.pauseAt(600_000);
  await game.button("Show why").press("Enter");
  await game.says("Step 1 of 4: O at top right.");
  await page.clock.runFor(1500);
  await game.says("Step 2 of 4: X at bottom left. X has a fork");
  await expect(page.locator(".reason")).toHaveCount(2);
  await expect(game.cell("a3")).toHaveAccessibleName(/empty, .*X at step 2/);
  await game.press("Enter");
  await game.says("Step 3 of 4");
  await page.clock.runFor(5000);
  await expect(page.locator("[data-step]")).toHaveCount(3);
  await game.press("Escape");
  await game.says("Move 4");
  await expect(page.locator("[data-step]")).toHaveCount(0);
});

test("Show why follows a hint in Ultimate as far as its point, and calls a guess a guess", async ({
  game,
  page,
}) => {
  await game.open("game=ultimate&moves=d4-b2-e4-e2");
  await game.button("Hint").click();
  await game.says("Hint: ");
  await game.button("Show why").click();
  await game.says("only a guess");
  await expect(game.detail).toContainText("X takes that board");
  await game.isAccessible();
  await game.button("Back to the position").click();
  await game.hasMoves(4);

  await game.open("game=5x5&moves=c3");
  await game.button("Hint").click();
  await game.says("It does not lose");
  await expect(page.getByRole("button", { name: "Show why" })).toHaveCount(0);
});

test("a losing cell can be asked about", async ({ game, page }) => {
  await game.open("moves=a1-b2-b1");
  await game.disclose("Coach");
  await page.getByRole("checkbox", { name: "Show outcomes" }).check();
  await game.button("Show why").click();
  await game.play("a2");
  await game.says("Step 2 of 2: X at top right. X wins!");
  await game.button("Back to the position").click();
  await game.shows("XX..O....");
});

test("the Ladder is offered once, climbs with a win of its own, and is remembered", async ({
  game,
  page,
}) => {
  const winAtOnce = async (fields) => {
    await game.open(`moves=a1-a2-b1-b2&computer=o&${fields}`);
    await game.says("Link opened");
    await game.cell("c1").press("Enter");
    await game.says("You win");
  };
  for (let wins = 0; wins < 3; wins++) await winAtOnce("level=easy");
  await game.says("Three wins in a row");
  await game.button("Try the Ladder").press("Enter");
  await game.says("rung 2 of 12");
  await game.choose("Rung", "7");
  await game.isAccessible();
  await winAtOnce("level=ladder&rung=7");
  await game.says("came in a link, so it does not count on your Ladder. You stay on rung 7");
  await game.reload();
  await game.button("Play again").press("Enter");
  await expect(page.getByRole("combobox", { name: "Rung" })).toHaveValue("7");

  // By the hints, which are exact, the lowest rung soon loses.
  await game.choose("Rung", "1");
  for (let said = ""; !said.includes("You climb to rung 2");) {
    if (said.includes("Game over")) await page.getByRole("button", { name: /^Play again/ }).press("Enter");
    await game.button("Hint").press("Enter");
    await game.board.getByRole("button", { name: /, hint/i }).press("Enter");
    await game.says(/O played|Game over/);
    said = await game.status.textContent();
  }
  await game.reload();
  await page.getByRole("button", { name: /^Play again: rung/ }).press("Enter");
  await expect(page.getByRole("combobox", { name: "Rung" })).toHaveValue("2");
  await expect(page.locator("#caption")).toContainText("Your best win: rung 1");
  await game.open("game=ultimate&computer=x&level=ladder&rung=12");
  await game.hasMoves(1);
});

test("5x5 has outcomes, and its coach is exact", async ({ game, page }) => {
  await game.open("game=5x5&moves=b3-a1-c3-e5");
  await game.disclose("Coach");
  await page.getByRole("checkbox", { name: "Show outcomes" }).check();
  await expect(game.cell("d3")).toHaveText("win in 2");
  await expect(page.locator(".outcome")).toHaveCount(21);
  await game.button("Hint").click();
  await game.says("It forces a win in 2 moves.");
  await game.isAccessible();
});

test("a hint's line is drawn once, a second Hint plays nothing, and a refusal is no hint", async ({
  game,
  page,
}) => {
  await game.open("moves=a1-b2-b1");
  await game.disclose("Coach");
  await page.getByRole("checkbox", { name: "Show threats" }).check();
  const label = page.locator(".prompt .card .label");
  for (let press = 0; press < 2; press++) {
    await game.button("Hint").click();
    await expect(label).toHaveText("Hint");
  }
  await game.shows("XX..O....");
  await expect(page.locator(".board :is(.threat, .reason)")).toHaveCount(1);
  await game.play("a1");
  await expect(game.detail).toContainText("taken");
  await expect(label).toHaveCount(0);
});
