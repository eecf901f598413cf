import { expect, test } from "./support/game.js";
import { PHONE, entry, openLearn, solve, tap } from "./support/learn.js";

test.use({ ...PHONE, permissions: ["clipboard-read", "clipboard-write"] });

const copied = (page) => page.evaluate(() => navigator.clipboard.readText());

test("a pupil works through a set, reloads on the way, and shares the result", async ({ game, page }) => {
  await game.open("puzzle=8,9999,5");
  await expect(page.getByRole("heading", { level: 1 })).toContainText("1 of 2");
  await expect(game.detail).toContainText("9999");
  await game.isAccessible();
  await solve(game, tap);
  await game.button("Next puzzle").press("Enter");
  await game.says("2 of 2");
  await game.reload();
  await game.says("2 of 2");
  await game.button("Skip").press("Enter");
  await expect(game.detail).toHaveText("You have solved 1 of 2. At the first try: 0.");
  await entry(game, "Ultimate: puzzle 5").press("Enter");
  await game.says("2 of 2");
  await page.goBack();
  await game.button("Share result").press("Enter");
  await game.says("Your result is copied");
  expect(await copied(page)).toMatch(/^I solved 1 of 2 .* trouble with: 8, 5\. .*#len=2&puzzle=8,5$/);
  await game.isAccessible();
});

test("a teacher picks one puzzle and six more, and gets one link", async ({ game, page }) => {
  await openLearn(game);
  await entry(game, "Make a set").tap();
  const first = entry(game, "Classic: puzzle").first();
  const [box, [number]] = [
    await first.boundingBox(),
    (await first.locator(".title").textContent()).match(/\d+$/),
  ];
  await first.press("Enter");
  await game.says("The set has 1 puzzle.");
  await expect(first).toBeFocused();
  expect(await first.boundingBox()).toEqual(box);

  await page.getByRole("combobox", { name: "Game" }).selectOption("Ultimate");
  await game.choose("Idea", "Steering");
  await game.choose("Difficulty", "Easy");
  await game.button("Add 6 at random").press("Enter");
  await game.says("The set has 7 puzzles.");
  await page.reload();
  await expect(page.getByRole("button", { name: /Steering, Easy In the set/ })).not.toHaveCount(0);
  await game.isAccessible();
  await game.button("Share").press("Enter");
  await game.says("Link copied");
  expect(await copied(page)).toMatch(new RegExp(`#len=\\d+&puzzle=${number}(,\\d+){6}$`));

  await game.button("Open").press("Enter");
  await game.says("1 of 7");
  await page.goBack();
  await game.says("The set has 7 puzzles.");
});
