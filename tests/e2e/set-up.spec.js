import { expect, test } from "./support/game.js";
import { PHONE } from "./support/learn.js";

test.use({ ...PHONE, permissions: ["clipboard-read", "clipboard-write"] });

const bestMoves = (page) => page.getByRole("list", { name: "Best moves" }).getByRole("listitem");

test("a position is set up by double taps, refused, mended, studied and played on", async ({
  game,
  page,
}) => {
  await game.open("view=study");
  await game.button("Set up a position").tap();
  await game.isAt(/view=set-up/);
  await game.press("Numpad7", "Numpad5");
  await game.button("Study this position").press("Enter");
  await expect(game.detail).toContainText("X cannot have 2 while O has 0");
  await game.isAccessible();
  for (const cell of ["b1", "c3"]) await game.cell(cell).dblclick();
  await game.reload();
  await game.shows("XO..X...O");

  await game.button("Study this position").tap();
  await expect(bestMoves(page).first()).toContainText("win in 2");
  await page.goBack();
  await game.says("Set up a position");
  await page.goForward();
  await game.button("Play on from here").press("Enter");
  await game.button("Against the computer").press("Enter");
  await game.says("Your turn");
  await game.reload();
  await game.shows("XO..X...O");
  await game.playToTheEnd();
  await game.scores(0, 0, 0);
});

test("Ultimate's active board and Vanishing's order reach the worker", async ({ game, page }) => {
  await game.open("view=set-up&game=ultimate");
  await game.play("c3");
  await game.choose("Board to play in", "bottom right board");
  await game.button("Study this position").tap();
  await expect(bestMoves(page).first()).toHaveText(/^[g-i][7-9]/);
  await expect(game.playable).toHaveCount(9);

  await game.open("view=set-up&game=vanishing&board=110-202-021");
  await game.choose("X, oldest first", "c3 a1 b1");
  await expect(game.cell("c3")).toHaveAccessibleName(/fading/);
  await game.isAccessible();
  await game.button("Study this position").tap();
  await expect(bestMoves(page).first()).toHaveText(/^c1.*win in 1/);
});

test("Moves takes the matrix that Type moves prints", async ({ game, page }) => {
  await game.open("moves=a1-b1-b2-c3");
  await game.disclose("Type moves");
  const matrix = await page.locator(".matrix").innerText();
  await game.open("view=study");
  await game.field("Moves").fill(matrix);
  await game.press("Enter");
  await game.shows("XO..X...O");
  await game.isAt(/v=2&game=classic&first=x&board=120-010-002/);
});

test("the tree gives the counts, goes down by a tap and up again", async ({ game, page }) => {
  await game.open("view=study");
  const tree = page.getByRole("region", { name: "The tree" });
  await expect(tree).toContainText("255,168. Won by X: 131,184. Won by O: 77,904. Drawn: 46,080.");
  await expect(tree.getByRole("listitem")).toHaveText([
    /^a1 . c1 . a3 . c3: draw/,
    /^b1 . a2 . c2 . b3: draw/,
    /^b2: draw/,
  ]);
  await tree.getByRole("button", { name: /^b2/ }).tap();
  await game.shows("....X....");
  await expect(tree.getByRole("listitem")).toHaveText([/: draw/, /^b1 . a2 . c2 . b3: X wins/]);
  await game.isAccessible();
  await game.button("Back one move").press("Enter");
  await expect(tree).toContainText("255,168");

  await game.open("view=study&game=misere");
  await expect(tree).toContainText("Won by X: 77,904. Won by O: 131,184");
  await expect(tree.getByRole("listitem")).toHaveText([
    /O wins .*for each/,
    /O wins .*for each/,
    /^b2: draw/,
  ]);
});
