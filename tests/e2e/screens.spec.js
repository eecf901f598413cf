// The page at each size of screen and of text.

import { cases } from "./support/breadth.js";
import { DRAWN, ULTIMATE_GAME, X_WINS, expect, test } from "./support/game.js";
import { collisions } from "./support/layout.js";

const MIDDLE = `game=ultimate&moves=${ULTIMATE_GAME.split("-").slice(0, 36).join("-")}`;

/** Goes through all six screens, with the start, the middle and two endings of a game, and the panels. */
async function tour(game, look) {
  await game.open();
  await look("start");
  await game.open("game=ultimate&moves=e5-d4&computer=o&level=expert");
  await game.says("Link opened");
  await look("middle");
  await game.open("v=1");
  await game.says("Link opened: Classic");
  await game.play(X_WINS);
  await look("win");
  await game.button("Review").press("Enter");
  await game.isReviewed();
  await look("review");
  await game.backToGame();
  await game.button("New game").press("Enter");
  await game.play(DRAWN);
  await look("draw");
  await game.disclose("My games");
  await look("My games");
  await game.backToGame();
  await game.disclose("Settings");
  await look("panels");
  await game.page.goto(`${game.site.url}?learn#learn`);
  await game.page.getByText("Today's puzzle").waitFor();
  await look("Learn");
  await game.open("lesson=free-move");
  await look("lesson");
  await game.open("view=set-up&game=classic&board=120-010-000");
  await game.button("Study this position").waitFor();
  await look("editor");
  await game.page.goto(`${game.site.url}#qr&moves=${X_WINS}`);
  await game.page.getByRole("img", { name: /^QR code/ }).waitFor();
  await look("QR code");
}

for (const [width, height] of cases(
  [
    [320, 568],
    [1920, 1080],
  ],
  [
    [390, 844],
    [844, 390],
    [820, 1180],
  ],
)) {
  test(`at ${width}x${height} every screen is accessible, and nothing collides`, async ({ game, page }) => {
    test.slow();
    await page.setViewportSize({ width, height });
    await tour(game, async (screen) => {
      await game.isAccessible();
      expect(await page.evaluate(collisions), screen).toEqual([]);
    });
  });
}

for (const [width, height, text] of cases(
  [
    [180, 320, 100],
    [360, 640, 200],
    [844, 390, 200],
  ],
  [
    [195, 370, 100],
    [260, 490, 100],
    [360, 640, 150],
    [1280, 800, 200],
  ],
)) {
  test(`at ${width}x${height} with ${text}% text nothing collides or is out of reach`, async ({
    game,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    const browser = await page.context().newCDPSession(page);
    await browser.send("Page.enable");
    await browser.send("Page.setFontSizes", { fontSizes: { standard: (16 * text) / 100 } });
    await tour(game, async (screen) => {
      await expect.poll(() => page.evaluate(collisions), screen).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), screen).toBe(width);
    });
  });
}

test("a tablet and a projector use their room", async ({ game, page }) => {
  const fontSize = (part) => part.evaluate((it) => parseFloat(getComputedStyle(it).fontSize));
  await game.open();
  for (const [width, height] of [
    [820, 1180],
    [1920, 1080],
  ]) {
    await page.setViewportSize({ width, height });
    expect((await game.board.boundingBox()).width).toBeGreaterThan(700);
    expect(await fontSize(game.headline)).toBeGreaterThan(28);
    expect(await fontSize(game.button("Undo"))).toBeGreaterThan(18);
    await expect(game.button("Share")).toBeInViewport({ ratio: 1 });
  }
  await expect(game.button("More")).toHaveCount(0);
});

test("Dark Reader is told to leave the page alone, and no field makes iOS zoom", async ({ game, page }) => {
  await game.open("computer=o");
  await expect(page.locator("meta[name=darkreader-lock]")).toHaveCount(1);
  await page.setViewportSize({ width: 360, height: 640 });
  await game.disclose("Type moves");
  await game.field("Row").waitFor();
  const sizes = await page
    .locator("select, input[type=text]")
    .evaluateAll((fields) => fields.map((it) => getComputedStyle(it).fontSize));
  expect(sizes).toEqual(["16px", "16px", "16px"]);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

  test("More opens a sheet, which Escape, Back and a tap outside close", async ({ game, page }) => {
    await game.open();
    for (const close of [
      () => game.press("Escape"),
      () => page.goBack(),
      () => page.touchscreen.tap(20, 20),
    ]) {
      await game.button("More").press("Enter");
      await expect(game.sheet.getByText("Settings")).toBeInViewport();
      await close();
      await expect(game.sheet).toBeHidden();
      await expect(game.button("More")).toBeFocused();
      await expect.poll(() => page.evaluate(() => history.state)).toBe(null);
    }
    await page.goBack();
    expect(page.url()).toBe("about:blank");
  });

  test("a double tap on More or the game's name leaves the sheet open, and picks nothing", async ({
    game,
    page,
  }) => {
    await game.open("game=5x5");
    for (const opener of [game.button("More"), game.chooser]) {
      const { x, y } = await opener.boundingBox();
      for (const slip of [0, 5]) await page.touchscreen.tap(x + 15 + slip, y + 15);
      await expect(page.getByRole("dialog")).toBeVisible();
      await game.press("Escape");
    }
    await expect(game.chooser).toHaveText("5x5");
  });

  test("choosing a game from My games leads to it, with no sheet left open", async ({ game }) => {
    await game.open();
    await game.play("b2");
    await game.button("New game").tap();
    await game.disclose("My games");
    await game.games.getByRole("button").first().tap();
    await expect(game.sheet).toBeHidden();
    await game.shows("....X....");
  });

  for (const [width, height] of [
    [320, 568],
    [390, 844],
    [844, 390],
  ]) {
    test(`at ${width}x${height} the move list and a review keep the board in view`, async ({
      game,
      page,
    }) => {
      await page.setViewportSize({ width, height });
      await game.open(MIDDLE);
      const box = await game.board.boundingBox();
      await game.disclose("Move list");
      await game.button("Previous move").tap();
      await game.press("PageUp", "PageUp", "ArrowLeft", "PageDown", "ArrowRight", "ArrowLeft");
      await game.hasMoves(33);
      await expect(page.getByRole("button", { name: /^33\. / })).toBeInViewport({ ratio: 0.95 });
      expect(await game.board.boundingBox()).toEqual(box);
      await game.isAccessible();
      await game.button("Close move list").tap();

      await game.open("moves=a1-b1-c1-a2-b3-c3-b2-c2-a3");
      await game.button("Review").press("Enter");
      await game.isReviewed();
      const reviewed = await game.board.boundingBox();
      await game.button("Next").tap();
      const graph = await page.locator(".graph").boundingBox();
      await page.touchscreen.tap(graph.x + graph.width - 4, graph.y + graph.height / 2);
      await game.says("Move 9");
      await game.press("PageUp");
      await game.says("Move 8");
      expect(await game.board.boundingBox()).toEqual(reviewed);
      await expect(game.button("Next")).toBeInViewport({ ratio: 1 });
    });
  }

  test("the move list gives way to Play again", async ({ game }) => {
    await game.open("moves=a1-a2-b1-b2");
    await game.disclose("Move list");
    await game.cell("c1").tap();
    await expect(game.button("Play again: O starts")).toBeVisible();
  });

  test("typing moves keeps the board in view, and the fields still", async ({ game, page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await game.open();
    await game.disclose("Type moves");
    await game.field("Row").evaluate((field) => field.scrollIntoView({ block: "end" }));
    const box = await game.field("Row").boundingBox();
    await game.field("Row").focus();
    for (const entry of "1121122213") await game.press(entry, "Enter");
    await game.says("X wins");
    expect(await game.field("Row").boundingBox()).toEqual(box);
    await expect(game.board).toBeInViewport({ ratio: 1 });
  });

  test("names are whole in the status and the score, and may be 60 emoji", async ({ game, page }) => {
    await game.open();
    await game.disclose("Settings");
    await game.field("Name for X").focus();
    await page.keyboard.insertText("🙂".repeat(70));
    await expect(game.field("Name for X")).toHaveValue("🙂".repeat(60));
    await game.field("Name for X").fill(`${"n".repeat(57)}👩‍👩‍👧`);
    await expect(game.field("Name for X")).toHaveValue("n".repeat(57));
    await game.field("Name for X").fill("Maximiliana Theodor");
    await game.field("Name for O").fill("Maximiliana Theodora");
    await game.press("Escape");
    await expect(game.sheet).toBeHidden();
    await game.play("b2");
    await game.says(/Theodor.? \(X\) played.*Theodora/);
    await expect(game.headline).toContainText("Maximiliana Theodora");
    await expect(page.locator(".players bdi")).toHaveText([/Theodor$/, /Theodora$/]);
    expect(await page.evaluate(collisions)).toEqual([]);
  });

  test("a finger that rests on a cell shows where it sends", async ({ game, page }) => {
    await game.open("game=ultimate");
    const { x, y } = await game.cell("f4").boundingBox();
    const browser = await page.context().newCDPSession(page);
    await browser.send("Input.dispatchTouchEvent", {
      type: "touchStart",
      touchPoints: [{ x: x + 9, y: y + 9 }],
    });
    await expect(page.locator(".touched")).toHaveAttribute("data-sends", "top-right");
    await browser.send("Input.dispatchTouchEvent", { type: "touchCancel", touchPoints: [] });
    await expect(page.locator(".touched")).toHaveCount(0);
  });
});

test("controls that appear together below the board keep their order", async ({ game, page }) => {
  await game.open();
  await game.play("b2");
  await game.choose("Game", "Ultimate");
  await game.radio("Opponent", "Computer").check();
  await expect(page.locator(".prompt .buttons > :not(template)")).toHaveText([
    /^Who goes first/,
    /^You play/,
    /lesson/,
  ]);
});

test("only a person's win is celebrated", async ({ game, page }) => {
  await game.open("computer=o&level=medium&moves=a1-a2-b1-b2-c3");
  await game.says("Computer wins");
  await expect(page.locator(".sparks path")).toHaveCount(0);
  await game.open("computer=o&moves=a1-a2-b1-b2");
  await game.says("Your turn");
  await game.play("c1");
  await expect(page.locator(".sparks path")).toHaveCount(12);
});
