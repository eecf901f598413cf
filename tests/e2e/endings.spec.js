import { DRAWN, O_WINS, X_WINS, expect, test } from "./support/game.js";

const style = (part, property) => part.evaluate((it, name) => getComputedStyle(it)[name], property);

test("the turn shows in a large mark and in the board's frame", async ({ game, page }) => {
  await game.open();
  for (const [mark, cell] of [
    ["x", "b2"],
    ["o", "a1"],
  ]) {
    await expect(game.headline.locator("use")).toHaveAttribute("href", `#${mark}`);
    const colour = await style(game.headline.locator("svg"), "stroke");
    expect(await style(page.locator(".board"), "boxShadow")).toContain(colour);
    await game.play(cell);
  }
});

test("a win has the winner's colour and a burst, which a reload does not repeat", async ({ game, page }) => {
  await game.open();
  const colours = new Set();
  for (const moves of [X_WINS, O_WINS]) {
    await game.button("New game").click();
    await game.play(moves);
    colours.add(await style(page.locator(".strike"), "stroke"));
    await expect(page.locator(".sparks path")).toHaveCount(12);
    await expect(page.locator(".scored .lit")).toContainText(moves === X_WINS ? "X 1" : "O 1");
    await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
  }
  expect(colours.size).toBe(2);
  await game.reload();
  await expect(page.locator(".sparks, .scored")).toHaveCount(0);
});

test("under reduced motion nothing moves, and a draw has its own picture", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.open();
  for (const moves of [X_WINS, DRAWN]) {
    await game.button("New game").click();
    await game.play(moves);
    expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  }
  await expect(game.headline.locator("use")).toHaveAttribute("href", "#draw");
});

test("in Misère the winner's marks are the bright ones, and the reason is given", async ({ game }) => {
  await game.open("game=misere");
  await game.play(X_WINS);
  await expect(game.headline).toHaveText("O wins!");
  await expect(game.detail).toContainText("X made three in a row");
  const opacity = async (cell) => Number(await style(game.cell(cell).locator("svg"), "opacity"));
  expect([await opacity("a2"), (await opacity("a1")) < 0.5]).toEqual([1, true]);
});

test("Play again swaps the start between two people, and a double tap chooses nothing", async ({ game }) => {
  await game.open();
  await game.play(X_WINS);
  await game.button("Play again: O starts").dblclick({ delay: 30 });
  await game.says("O starts this time");
  await expect(game.radio("Who goes first?", /^O/)).toBeChecked();
});

test("a double click on a cell is one move", async ({ game }) => {
  await game.open();
  await game.cell("b2").dblclick({ delay: 30 });
  await expect(game.status).toHaveText("X played centre. O's turn.");
});

test("when nobody can win, the page says so and offers to play out the rest", async ({ game }) => {
  await game.open("game=5x5&moves=a5-e2-b4-e1-b1-a4-d5-b3-d4-b2-d3-d2-c2-e4-e3-a1-a2-c5-c1-c4");
  await expect(game.detail).toHaveText("Nobody can win now.");
  await expect(game.playable).toHaveCount(5);
  await game.button("Play out the rest").click();
  await game.says("Game over. Draw");
  await game.scores(0, 1, 0);
});

test("the chooser shows each game with a picture and its rule", async ({ game, page }) => {
  await game.open();
  await game.chooser.click();
  const games = page.getByRole("dialog", { name: "Game" }).locator(".entry");
  await expect(games).toHaveText([
    /row wins/,
    /row loses/,
    /Four or more/,
    /three boards/,
    /fourth mark/,
    "Study",
    "Learn",
  ]);
  for (const picture of await games.locator("svg .x:not(.line)").all())
    await expect(picture).toHaveAttribute("d", /^M/);
  await game.isAccessible();
});

test("sound is off until switched on, is remembered, and follows only what happens here", async ({
  game,
  page,
  context,
}) => {
  await context.addInitScript(() => {
    window.notes = [];
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (time) {
      window.notes.push(Math.round(this.frequency.value));
      start.call(this, time);
    };
  });
  const hears = async (...notes) => {
    await expect.poll(() => page.evaluate(() => window.notes)).toEqual(notes);
    await page.evaluate(() => (window.notes = []));
  };
  await game.open();
  await game.play("a1");
  await page.getByRole("switch", { name: "Sound" }).click();
  await hears(523, 784);
  await game.reload();
  const other = await game.anotherTab();
  await page.bringToFront();
  await game.play("a2");
  await game.press("r");
  await hears(523);
  await game.play("a2");
  await hears(262, 262);
  await game.play("b1-b2");
  await hears(659, 523);
  await game.play("c1");
  await hears(523, 659, 784, 1047);
  await game.open("moves=c3-b2-b3-a3-b1&computer=o&level=expert");
  await hears(440, 392, 330);
  await game.open("moves=b2-a1-c3-a3-a2-c2-b1-b3");
  await game.says("Link opened");
  await game.play("c1");
  await hears(587, 587);
  await game.open("lesson=block");
  await game.says("Classic: Block");
  await game.play("a1");
  await hears(659, 262, 262);
  expect(await other.page.evaluate(() => window.notes)).toEqual([]);
});

test("the audio device is let go when idle, and a context that is stuck is replaced", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    window.contexts = [];
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.contexts.push(this);
      }
      get state() {
        return this.isStuck && super.state !== "closed" ? "interrupted" : super.state;
      }
    };
  });
  const areIn = (...states) =>
    expect.poll(() => page.evaluate(() => window.contexts.map((it) => it.state))).toEqual(states);
  await game.open();
  await page.getByRole("switch", { name: "Sound" }).click();
  await areIn("running");
  await areIn("suspended");
  await game.play("a1");
  await areIn("running");
  await page.evaluate(() => (window.contexts[0].isStuck = true));
  await game.play("a2");
  await areIn("closed", "running");
  await page.getByRole("switch", { name: "Sound" }).click();
  await areIn("closed", "suspended");
});
