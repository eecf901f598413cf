import { readFileSync } from "node:fs";
import { PDFDocument } from "pdf-lib";
import { DRAWN, ULTIMATE_GAME, expect, test } from "./support/game.js";

/** Sixty moves, which is the longest list that a review has. */
const LONG_VANISHING = Array(9).fill("a1-b1-c1-a2-c2-b3-a3").join("-").slice(0, 179);

const LONGEST_ANSWERS = readFileSync(new URL("../../assets/puzzle-notes.txt", import.meta.url), "utf8")
  .split("\n")
  .map((line, index) => ({ number: index + 1, length: line.length }))
  .sort((a, b) => b.length - a.length)
  .slice(0, 50)
  .map(({ number }) => number);

async function pageCounts(page) {
  const counts = [];
  for (const format of ["A4", "Letter"])
    counts.push((await PDFDocument.load(await page.pdf({ format }))).getPageCount());
  return counts;
}

/** Those that would be on the paper, but for a board's cells and a list's lines. */
async function printedControls(page) {
  await page.emulateMedia({ media: "print" });
  const controls = page.locator(
    ":is(button, input, select, summary, textarea):not(.cell, .entry, .game-chooser *)",
  );
  return controls.filter({ visible: true }).allTextContents();
}

for (const [name, address, ready] of [
  ["a game of Classic", `moves=${DRAWN}`, "Game over"],
  ["a game of Ultimate", `game=ultimate&moves=${ULTIMATE_GAME}`, "Game over"],
  ["a review of Classic", "view=study&moves=b2-b1-a1-c3-a3-a2-c1&at=mistake", "Move 2"],
  [
    "a review of Ultimate",
    `view=study&game=ultimate&moves=${ULTIMATE_GAME}&at=mistake`,
    /Move \d|went wrong/,
  ],
  [
    "the longest review",
    `view=study&game=vanishing&moves=${LONG_VANISHING}&at=mistake`,
    /Move \d|went wrong/,
  ],
  ["the tree", "view=study&moves=b1", "Move 1"],
  ["a puzzle", "puzzle=5", "puzzle 5"],
  ["a puzzle of a set", "puzzle=3,5,9", "1 of 3"],
]) {
  test(`${name} prints on one page, with its board and no controls`, async ({ game, page }) => {
    await page.emulateMedia({ colorScheme: "dark" });
    await game.open(address);
    await expect(game.status).toContainText(ready, { timeout: 30_000 });
    if (address.endsWith("at=mistake")) await game.isReviewed();
    expect(await pageCounts(page)).toEqual([1, 1]);
    expect(await printedControls(page)).toEqual([]);
    await expect(game.board).toBeVisible();
    await expect(page.locator("html")).toHaveCSS("color", "rgb(34, 36, 43)");
  });
}

test("a review of 16 moves is printed in 10 pt or more, and the tree is printed", async ({ game, page }) => {
  await page.emulateMedia({ media: "print" });
  await game.open("view=study&game=5x5&moves=a1-e5-a2-e4-b1-d5-c5-c1-b4-d2-e1-a5-b5-d1-e2-a4&at=mistake");
  await page.locator(".print-only").first().waitFor();
  const sizes = await page
    .locator(".part span")
    .filter({ visible: true })
    .evaluateAll((texts) => texts.map((it) => parseFloat(getComputedStyle(it).fontSize)));
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual((10 * 96) / 72);
  await game.open("view=study&moves=b1");
  await expect(page.locator(".tree .entry").filter({ visible: true })).toHaveCount(5);
});

test("Worksheet shows the sheets, has no answers even on paper, and closes to the same puzzle", async ({
  game,
  page,
}) => {
  let dialogs = 0;
  await page.exposeFunction("print", () => dialogs++);
  await game.open("puzzle=3,5,9&at=2");
  await game.button("Worksheet").click();
  await expect(page.getByRole("heading", { level: 3 })).toHaveText([/^1\. 5x5: Win in 3/, /^2\. /, /^3\. /]);
  await expect(page.getByRole("listitem")).toHaveCount(0);
  await game.isAccessible();
  await game.button("Close").click();
  await game.isAt("#puzzle=3,5,9&at=2");
  await page.goForward();
  await page.reload();
  await game.button("Print").click();
  await expect.poll(() => dialogs).toBe(1);
  expect(await printedControls(page)).toEqual([]);
  await expect(page.getByRole("listitem")).toHaveCount(0);
});

for (const [name, language, numbers, sheets] of [
  ["six puzzles", "en", [3, 5, 9, 900, 1100, 1700], 1],
  ["seven puzzles", "en", [1, 2, 3, 4, 5, 6, 7], 2],
  ["the 50 longest answers", "ru", LONGEST_ANSWERS, 9],
  ["Vanishing, whose tasks are the longest,", "de", [11, 23, 62, 77, 89, 97], 1],
]) {
  test(`a worksheet of ${name} has six boards to a sheet, and one sheet of answers`, async ({
    game,
    page,
  }) => {
    await page.goto(`${game.site.url}?lang=${language}#puzzle=${numbers}&at=worksheet`);
    await expect(page.locator(".diagram")).toHaveCount(numbers.length);
    expect(await pageCounts(page)).toEqual([sheets, sheets]);
    await expect(page.locator(".question").first()).toHaveCSS("break-inside", "avoid");
    await page.goto(`${game.site.url}?lang=${language}#learn&set=${numbers}&at=answers`);
    await expect(page.getByRole("listitem")).toHaveCount(numbers.length);
    await expect(page.getByRole("list")).toHaveCSS("column-width", "auto");
    expect(await pageCounts(page)).toEqual([1, 1]);
  });
}

test("in Arabic an answer stands apart from its idea, and the oldest mark is read first", async ({
  game,
  page,
}) => {
  await page.goto(`${game.site.url}?lang=ar#learn&set=3&at=answers`);
  const [moves, idea] = await Promise.all(["li bdi", "li .note"].map((it) => page.locator(it).boundingBox()));
  expect(moves.x - (idea.x + idea.width)).toBeGreaterThanOrEqual(4);

  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto(`${game.site.url}?lang=ar#puzzle=11&at=worksheet`);
  const cells = await page.locator(".question .note span").evaluate(({ firstChild: text }) =>
    [...text.data.matchAll(/[a-c][1-3]/g)].slice(0, 3).map(({ index }) => {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + 2);
      const { x, y } = range.getBoundingClientRect();
      return 10_000 * y - x;
    }),
  );
  expect(cells).toHaveLength(3);
  expect(cells).toEqual(cells.toSorted((a, b) => a - b));
});
