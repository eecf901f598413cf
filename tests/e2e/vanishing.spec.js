import { expect, test } from "./support/game.js";

test("the oldest mark fades, cannot be played, and goes with the next move", async ({ game }) => {
  await game.open();
  await game.choose("Game", "Vanishing");
  await game.play("a1-a2-b1-c2-b2-a3");
  await expect(game.cell("a1")).toHaveAccessibleName(/X, top left, fading/);
  await game.play("a1");
  await game.says("That X is fading");
  await game.isAccessible();
  await game.press("9");
  await game.says("X played top right. X vanished from top left. O's turn.");
  await game.reload();
  await game.shows(".XXOXOO..");
  await game.button("Undo").click();
  await game.shows("XX.OXOO..");
});

test("Expert can be beaten by following exact hints, and a review agrees", async ({ game, page }) => {
  await game.open("game=vanishing&computer=o&level=expert");
  await expect(page.locator("#caption")).toContainText("whoever starts can win");
  await game.disclose("Coach");
  await page.getByRole("checkbox", { name: "Show outcomes" }).check();
  await expect(game.cell("b1")).toHaveText("win in 7");
  for (let moves = 7; moves > 0; moves--) {
    await game.playable
      .filter({ hasText: `win in ${moves}` })
      .first()
      .press("Enter");
  }
  await game.says("You win");
  await game.button("Review").press("Enter");
  await game.says("Move 1 was well played");
  await game.button("Next").press("Enter");
  await game.says("X could force a win from the start, and did.");
});

test("the top rung replies", async ({ game }) => {
  await game.open("game=vanishing&computer=x&level=ladder&rung=12");
  await game.says(/^X played/);
});
