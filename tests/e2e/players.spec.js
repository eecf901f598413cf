// The players' cards, the computer's face, and the card at the end of a game.

import { O_WINS, X_WINS, expect, test } from "./support/game.js";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

const cards = (page) => page.getByRole("list", { name: "Score" }).getByRole("listitem");

test("the cards are the score, and light up for the turn and for the winner", async ({ game, page }) => {
  await game.open();
  const lit = page.locator(".players .lit");
  await expect(lit).toHaveText("Player X 0");
  await game.play("a1");
  await expect(lit).toHaveText("Player O 0");
  await game.play("a2-b1-b2-c1");
  await expect(cards(page)).toHaveText(["Player X 1", "Draws 0", "Player O 0"]);
  await expect(lit).toHaveText("Player X 1");
  await expect(lit.locator(".cup")).toBeVisible();
  const [card, board] = await Promise.all([lit.boundingBox(), game.board.boundingBox()]);
  expect(card.y + card.height).toBeLessThan(board.y);
});

test("a friend's game has the name's field on the player's own card", async ({ game, page }) => {
  await game.open();
  await game.radio("Opponent", "Friend").tap();
  await cards(page).first().getByRole("textbox", { name: "Your name" }).fill("Zoë");
  await game.radio("You play", "Play as O").tap();
  await expect(cards(page).first().getByRole("textbox")).toHaveValue("Zoë");
  await expect(cards(page)).toHaveText(["You 0", "Draws 0", "Friend 0"]);
});

test("each level has its own face, and a harder one more stars", async ({ game, page }) => {
  await game.open("computer=o&level=easy");
  const [card, faces] = [cards(page).last(), new Set()];
  for (const [index, level] of ["Random", "Easy", "Medium", "Expert", "Ladder"].entries()) {
    await card.tap();
    await page.getByRole("option", { name: level }).tap();
    await expect(card.locator(".level > p")).toHaveText(level === "Ladder" ? "Rung 1" : level);
    await expect(card.locator(".level > .stars svg")).toHaveCount((index + 1) % 5);
    faces.add((await card.locator("> .face").screenshot()).toString("base64"));
  }
  expect(faces.size).toBe(5);
});

test("a level that has just been chosen is described once, on a page of any width", async ({
  game,
  page,
}) => {
  await game.open("computer=o&level=easy");
  const shown = page.locator("#app").getByText("never loses").filter({ visible: true });
  await page.locator(".level select").selectOption({ index: 3 });
  await expect(game.detail).toContainText("never loses");
  await page.setViewportSize({ width: 1280, height: 800 });
  await expect(game.detail).not.toContainText("never loses");
  await expect(shown).toHaveCount(1);
});

test("the face thinks, loses and wins", async ({ game, page }) => {
  await game.stopTime();
  await game.open("computer=o&level=medium&moves=a1-a2-b1-b2");
  const shows = (mood) =>
    expect(page.locator(".player > .face .mood")).toHaveAttribute("href", `#mood-${mood}`);
  await shows("calm");
  await game.play("c1");
  await shows("losing");
  await game.button("Undo").tap();
  await game.play("c3");
  await shows("thinking");
  await page.clock.resume();
  await shows("winning");
});

test("the Ladder's ending shows the rungs and the step", async ({ game, page }) => {
  await game.open("computer=o&level=ladder");
  await game.choose("Rung", "12");
  await game.playToTheEnd();
  const rung = (await game.status.textContent()).match(/rung (\d+)\./)[1];
  const rungs = page.getByRole("img", { name: `rung ${rung}.` });
  await expect(rungs.locator("> span")).toHaveCount(12);
  await expect(rungs.locator("> span").nth(rung - 1)).toHaveText(rung);
  await expect(rungs.locator(".dropped")).toHaveCount(12 - rung);
  await expect(game.button("Share")).toBeInViewport({ ratio: 1 });
  await game.button(`Play again: rung ${rung}`).tap();
  await expect(cards(page).last()).toContainText(`Rung ${rung}`);
});

test("every ending has one main button, and Play again has its icon", async ({ game, page }) => {
  const checkEnding = async () => {
    await expect(page.locator(".primary")).toHaveCount(1);
    await expect(page.locator(".primary .icon")).toBeVisible();
    await expect(page.getByRole("button", { name: /^Play again/ }).locator(".icon")).toBeVisible();
  };
  for (const [start, last] of [
    ["moves=a1-a2-b1-b2", "c1"],
    ["computer=o&level=easy&moves=a1-a2-b1-b2", "c1"],
    ["computer=o&level=easy&moves=a1-b1-a2-b2", "a3"],
    ["computer=o&level=easy&moves=c1-b1-c2-b2", "c3"],
  ]) {
    await game.open(start);
    await game.hasMoves(4);
    await game.play(last);
    await checkEnding();
  }
  await expect(game.button("Try the Ladder")).toBeVisible();
  await game.open("id=0123456789ab&me=o&count=4&moves=a1-a2-b1-b2");
  await game.says("You are X");
  await game.play("c1");
  await checkEnding();
});

test("the winning line is one shape that holds its marks, in the winner's colour", async ({ game, page }) => {
  await page.emulateMedia({ colorScheme: "dark", reducedMotion: "reduce" });
  for (const moves of [X_WINS, O_WINS, "a1-a2-b2-b1-c3"]) {
    await page.goto("about:blank");
    await game.open(`moves=${moves}`);
    const seen = await page.locator(".strike path").evaluate((band) => {
      const toBand = band.getScreenCTM().inverse();
      const isCovered = (point) => band.isPointInStroke(point) || band.isPointInFill(point);
      // A mark's ink reaches this far from the middle of its box of 100, in the mark's own shape.
      const reach = (mark) =>
        mark.matches(".mark-x")
          ? [
              [26, 26],
              [26, -26],
            ]
          : [
              [30, 0],
              [0, 30],
              [21, 21],
              [21, -21],
            ];
      const points = [...document.querySelectorAll(".in-line path")].flatMap((mark) =>
        reach(mark).flatMap(([x, y]) =>
          [1, -1].map((way) => new DOMPoint(50 + way * x, 50 + way * y).matrixTransform(mark.getScreenCTM())),
        ),
      );
      return {
        holdsMarks: points.length > 0 && points.every((it) => isCovered(it.matrixTransform(toBand))),
        plate: getComputedStyle(document.querySelector(".last"), "::before").display,
        colour: getComputedStyle(band).stroke,
      };
    });
    const colour = await page.locator(".player.lit").evaluate((it) => getComputedStyle(it).borderTopColor);
    expect(seen).toEqual({ holdsMarks: true, plate: "none", colour });
  }
});
