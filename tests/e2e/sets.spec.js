import { expect, test } from "./support/game.js";
import { PHONE, entry, openLearn, solve, tap, tryCell } from "./support/learn.js";

test.use({ ...PHONE, permissions: ["clipboard-read", "clipboard-write"] });

const copied = (page) => page.evaluate(() => navigator.clipboard.readText());

/** Names the pupil, and gives what Share result copies, less the link. */
async function handIn(game, name) {
  await game.field("First name (optional)").fill(name);
  await game.button("Share result").press("Enter");
  await game.says("Your result is copied");
  const [result, link] = (await copied(game.page)).split(/ (?=http)/);
  expect(link).toBe(`${game.site.url}#len=3&puzzle=8,13`);
  return result;
}

test("three pupils in turn on one tablet, with reloads, hand in three true results", async ({
  game,
  page,
}) => {
  const press = (name) => game.button(name).press("Enter");
  await game.open("puzzle=8,9999,13");
  await expect(page.getByRole("heading", { level: 1 })).toContainText("1 of 2");
  await expect(game.detail).toContainText("9999");
  await game.isAccessible();
  await tryCell(game, game.cell("a8"), tap);
  await press("Next puzzle");
  await solve(game, tap);
  await press("Finish");
  expect(await handIn(game, "Ann")).toBe("Ann: 2 of 2 right. Right at once: 1. Right in the end: 2.");
  const signs = page.locator(".result use");
  expect(await signs.nth(0).getAttribute("href")).not.toBe(await signs.nth(1).getAttribute("href"));
  await game.isAccessible();

  await press("Next pupil");
  await game.says("1 of 2. You are X. Win in 1 move");
  await press("Skip");
  await game.isAt("#puzzle=8,13&at=2");
  await game.reload();
  await tryCell(game, game.cell("d6"), tap);
  await press("Finish");
  await expect(game.field("First name (optional)")).toHaveValue("");
  expect(await handIn(game, "Bo")).toBe("Bo: 1 of 2 right. Right at once: 2. Not tried: 1.");

  await page.goto(`${game.site.url}#len=3&puzzle=8,13`);
  await expect(game.button("Go on")).toBeVisible();
  await page.reload();
  await game.button("Start afresh").waitFor();
  await expect(game.board).toHaveCount(0);
  await game.isAccessible();
  await press("Start afresh");
  await solve(game, tap);
  await press("Whole set");
  await page.reload();
  expect(await handIn(game, "<b>Cy")).toBe("<b>Cy: 1 of 2 right. Right in the end: 1. Not tried: 2.");
  await expect(entry(game, "Bo 1 of 2 right")).toBeVisible();
  await entry(game, "Ann 2 of 2 right").press("Enter");
  await expect(game.field("First name (optional)")).toHaveValue("Ann");
  await entry(game, "Bo 1 of 2 right").press("Enter");
  await expect(page.locator(".result button").or(game.button("Go on"))).toHaveCount(0);
});

test("Make a set keeps its draft and its recent sets, takes a link, and shows the answers", async ({
  game,
  page,
}) => {
  await openLearn(game, "learn&set=");
  await game.button("Add 6 at random").dblclick();
  await game.says("The set has 6 puzzles.");
  const draft = page.url();
  await game.button("Learn").press("Enter");
  await page.reload();
  await entry(game, "Make a set").press("Enter");
  await expect(page).toHaveURL(draft);

  const field = game.field("Open a set by its link");
  await field.fill("https://example.org/#moves=b2");
  await field.press("Enter");
  await expect(page.locator(".detail", { hasText: "no set" })).toBeInViewport();
  await field.fill("https://example.org/#len=3&puzzle=3,5,9");
  await field.press("Enter");
  await game.isAt("#learn&set=3,5,9");
  await game.button("Answers").press("Enter");
  await expect(page.getByRole("listitem")).toHaveText([/^c4 e4/, /^b9 /, /^\w\d/]);
  await game.isAccessible();
  await game.button("Close").press("Enter");
  await page.getByRole("button", { name: /The set has 6 puzzles/ }).press("Enter");
  await expect(page).toHaveURL(draft);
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

  await game.button("Try it").press("Enter");
  await game.says("1 of 7");
  await page.goBack();
  await game.says("The set has 7 puzzles.");
});
