import { X_WINS, expect, test } from "./support/game.js";
import { withCopies } from "./support/many-games.js";

test("Undo after New game brings the game back, after a reload too", async ({ game }) => {
  await game.open();
  await game.play("b2-a1-c3-a3-a2");
  await game.button("New game").dblclick();
  await game.reload();
  await game.button("Undo").click();
  await game.shows("O..XX.O.X");
});

test("a game that is left by a change of starter, level or game is in My games", async ({ game, page }) => {
  await page.clock.setFixedTime(new Date(2027, 2, 4, 12));
  await game.open();
  await game.play("b2-a1");
  await game.disclose("Move list");
  await game.button("Start").click();
  await game.radio("Who goes first?", /^O/).check();
  await game.open("moves=a1-a2-b1-b2&computer=o");
  await game.play("c1");
  await game.choose("Level", "Easy");
  await game.choose("Game", "Ultimate");
  await game.disclose("My games");
  await expect(game.games).toHaveText([
    /^Classic against Random\s*You won, 5 moves\s*Mar 4, 2027/,
    /^Classic, two players\s*X's turn, 2 moves/,
  ]);
  await game.isAccessible();
  await game.games.first().getByRole("button", { name: "Review" }).click();
  await game.says("Move 2 was O's mistake");
  await page.goBack();
  await game.games.last().getByRole("button").first().click();
  await game.shows("O...X....");
});

test("an unfinished game outlasts 13 answered links", async ({ game }) => {
  await game.open("game=ultimate");
  await game.play("e5");
  for (let link = 0; link < 13; link++) {
    await game.open(`game=5x5&moves=${"abcde"[link % 5]}${1 + Math.floor(link / 5)}`);
    await game.says("Link opened");
    await game.play("e5");
  }
  await game.choose("Game", "Ultimate");
  await game.hasMoves(1);
});

test("a game can be shared from the list, removed with a double tap, and brought back", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => (navigator.share = async ({ url }) => void (window.shared = url)));
  await game.open();
  for (const cell of ["a1", "b1", "c1"]) {
    await game.play(cell);
    await game.button("New game").click();
  }
  await game.disclose("My games");
  await game.games.last().getByRole("button", { name: "Share" }).click();
  await expect.poll(() => page.evaluate(() => window.shared)).toMatch(/moves=a1$/);
  await game.games.first().getByRole("button", { name: "Remove" }).dblclick({ delay: 30 });
  await expect(game.games).toHaveCount(2);
  await expect(game.button("Undo remove")).toBeFocused();
  await game.press("Enter");
  await expect(game.games).toHaveCount(3);
});

test("Reset score can be undone, and a game played out after it counts", async ({ game }) => {
  await game.open();
  await game.play(X_WINS);
  await game.disclose("Settings");
  await game.button("Reset score").dblclick();
  await game.scores(0, 0, 0);
  await game.button("Undo reset").click();
  await game.scores(1, 0, 0);
  await game.button("Reset score").click();
  await game.press(..."uuuuu");
  await game.play("a1-a2-b1-b2-a3-c2");
  await game.scores(0, 0, 1);
});

test("a game that changes opponent is scored against nobody, and says so", async ({ game }) => {
  await game.stopTime();
  await game.open();
  await game.play("a1-a2-b1-b2");
  await game.radio("Opponent", "Computer").check();
  await game.choose("Level", "Expert");
  await game.play("c1");
  await game.says(/You win.*not scored/);
  await expect(game.detail).toContainText("The opponent changed, so this game is not scored.");
  await game.scores(0, 0, 0);
});

test("the person's tally keeps its name with either mark", async ({ game, page }) => {
  await game.open("moves=a1-a2-b1-b2&first=o&computer=x");
  await game.disclose("Settings");
  await game.field("Name for X").fill("Ann");
  await game.field("Name for O").fill("Bo");
  await game.play("c1");
  const home = page.getByRole("list", { name: "Score" }).getByRole("listitem").first();
  await expect(home).toHaveText("You 1");
  await game.button("New game").click();
  await game.radio("You play", "Play as X").check();
  await expect(home).toHaveText("You 1");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test("a double tap on Review gives a review, and playing on works on a copy", async ({ game, page }) => {
    await game.open("moves=a1-a2-b1-b2&computer=o&level=easy");
    await game.cell("c1").tap();
    const { x, y, width, height } = await game.button("Review").boundingBox();
    for (const slip of [0, 6]) await page.touchscreen.tap(x + width / 2 + slip, y + height / 2);
    await game.says("Move 2 was O's mistake");
    await game.radio("Study", "Analyse").check();
    await game.button("Previous move").press("Enter");
    await game.button("Play on from here").press("Enter");
    await game.button("Against the computer").press("Enter");
    await game.says("practice copy");
    await game.playToTheEnd();
    await game.scores(1, 0, 0);
    await game.disclose("My games");
    await expect(game.games).toHaveText([/practice/, /You won, 5 moves/]);
  });
});

test("in a review Share gives the position on show, and Undo only steps back", async ({ game, page }) => {
  await page.addInitScript(() => (navigator.share = async ({ url }) => void (window.shared = url)));
  await game.open("moves=a1-b2-b1-a2-c1");
  await game.button("Review").click();
  await game.says("Move 4");
  await game.button("Share").click();
  await expect
    .poll(() => page.evaluate(() => window.shared))
    .toMatch(/&view=study&.*-a2-c1&part=review&at=4$/);
  await game.press("u");
  await game.shows("XX..O....");
  await game.backToGame();
  await game.hasMoves(5);
});

test("New game clears a picked board and a hint from an empty Ultimate", async ({ game, page }) => {
  await game.open("game=ultimate");
  for (const [key, said] of [
    ["5", "Board picked"],
    ["h", "Hint:"],
  ]) {
    await game.press(key);
    await game.says(said);
    await game.button("New game").click();
    await expect(page.locator(".active .tile")).toHaveCount(9);
    await expect(page.locator(".advised")).toHaveCount(0);
  }
});

test("the list is filtered by game and by status", async ({ game, page }) => {
  for (const fragment of [`moves=${X_WINS}`, "game=5x5&moves=c3", "id=0123456789ab&me=x&count=1&moves=b1"]) {
    await game.open(fragment);
    await expect.poll(() => page.url()).toBe(game.site.url);
  }
  await game.disclose("My games");
  await game.radio("Status", "Waiting").check();
  await expect(game.games).toHaveText([/with a friend/]);
  await game.radio("Status", "Unfinished").check();
  await page.getByRole("combobox", { name: "Game" }).selectOption("5x5");
  await expect(game.games).toHaveText([/5x5/]);
  await game.says("Games shown: 1 of 3");
  await game.isAccessible();
  await game.backToGame();
  await game.disclose("My games");
  await expect(game.games).toHaveCount(3);
});

test("a long list draws its first rows first, and pictures only near the view", async ({ game, page }) => {
  await game.open("moves=b2-a1");
  await game.openWith(withCopies(await game.stored(), 399));
  const rows = page.locator(".games > li");
  await page.evaluate(() => {
    const observer = new MutationObserver(() => {
      window.firstRows ||= document.querySelector(".games")?.children.length;
    });
    observer.observe(document.body, { subtree: true, childList: true });
  });
  await game.disclose("My games");
  await expect(rows).toHaveCount(400);
  expect(await page.evaluate(() => window.firstRows)).toBe(50);
  expect(await page.locator(".games .thumbnail").count()).toBeLessThan(50);

  const far = rows.nth(300);
  const { height } = await far.boundingBox();
  await far.getByRole("button", { name: "Review this game" }).press("Enter");
  await game.board.waitFor();
  await page.goBack();
  await expect(far.getByRole("button", { name: "Review this game" })).toBeFocused();
  await expect(far.locator(".thumbnail")).toBeInViewport();
  expect((await far.boundingBox()).height).toBe(height);
});

test.describe("Back to My games finds the button that led away", () => {
  const button = (row, name) => row.getByRole("button", { name });

  test.beforeEach(async ({ game, page }) => {
    await page.addInitScript(() => (navigator.share = async () => {}));
    await game.open("moves=b2-a1");
    await game.openWith(withCopies(await game.stored(), 79));
    await game.disclose("My games");
  });

  test("after Share has added buttons above the list", async ({ game, page }) => {
    const row = game.games.nth(2);
    for (const [leave, name] of [
      [button(row, "Review"), "Review"],
      [game.button("QR code"), "Share"],
    ]) {
      await button(row, "Share").press("Enter");
      await game.button("Copy link").waitFor();
      await leave.press("Enter");
      await game.isAt(/#(view|qr)/);
      await page.goBack();
      await expect(button(row, name)).toBeFocused();
    }
  });

  test("after its game was opened, even if a move has taken the row to the top", async ({ game, page }) => {
    for (const [move, index] of [
      [undefined, 70],
      ["c3", 0],
    ]) {
      await button(game.games.nth(70), /^Classic/).press("Enter");
      await game.says("resumed");
      if (move) await game.play(move);
      await page.goBack();
      const opener = button(game.games.nth(index), /^Classic/);
      await expect(opener).toBeFocused();
      await expect(game.games).toHaveCount(80);
      await expect(opener).toBeInViewport({ ratio: 1 });
    }
    await game.backToGame();
    await game.disclose("My games");
    await expect(page.locator(".my-games")).toBeFocused();
  });

  test("or the list, if the filter now hides that game", async ({ game, page }) => {
    await game.radio("Status", "Unfinished").check();
    await button(game.games.nth(2), /^Classic/).press("Enter");
    await game.play("a2-b1-c2");
    await page.goBack();
    await expect(page.locator(".my-games")).toBeFocused();
  });
});
