import { readFileSync } from "node:fs";
import { DRAWN, SAVE_KEY, X_WINS, expect, test } from "./support/game.js";

const VERSION_1 = readFileSync(new URL("../fixtures/save-v1.txt", import.meta.url), "utf8");

async function openWith(game, entries) {
  await game.open();
  await game.page.evaluate((it) => Object.assign(localStorage, it), entries);
  await game.reload();
}

function fillStorage(page) {
  return page.evaluate(() => {
    let filler = "";
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("neighbour", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // Try a smaller piece.
      }
    }
  });
}

test("the game, its history, the score, names and settings outlive the tab", async ({ game, page }) => {
  await game.open();
  await game.play(X_WINS);
  await game.button("New game").click();
  await game.play("b2-a1");
  await game.button("Undo").click();
  await game.disclose("Settings");
  await game.field("Name for O").fill("Zoë");
  await page.getByRole("checkbox", { name: "Single-key shortcuts" }).uncheck();
  await page.close();

  const next = await game.anotherTab();
  await next.shows("....X....");
  await next.scores(1, 0, 0);
  await next.says("Zoë");
  await next.press("9");
  await next.button("Redo").click();
  await next.shows("O...X....");
});

test("on a slow device a move is saved by the time that it shows", async ({ game }) => {
  await game.open();
  const savedAtFirstSight = await game.cell("b2").evaluate((cell, key) => {
    // Every render now seems slow, which makes Yew put the rest of its work off.
    let now = Date.now();
    Date.now = () => (now += 100);
    return new Promise((resolve) => {
      new MutationObserver(() => resolve(localStorage.getItem(key))).observe(cell, { attributes: true });
      cell.click();
    });
  }, SAVE_KEY);
  expect(savedAtFirstSight).toContain("moves=b2");
});

test("a version 1 save opens", async ({ game, page }) => {
  await openWith(game, { [SAVE_KEY]: VERSION_1 });
  await game.shows("OX.OO...X");
  await game.scores(0, 4, 2);
  await expect(page.getByRole("alert")).toBeHidden();
  await game.disclose("Unfinished games");
  await game.button("Ultimate, two players, 2 moves").click();
  await game.says("in the top left board");
});

test("a reload resumes the computer's turn, and counts its win once", async ({ game, page }) => {
  await game.stopTime();
  await game.open("moves=c3-b2-b3-a3&computer=o&level=expert");
  await game.play("b1");
  await game.reload();
  await game.says("Computer's turn");
  await page.clock.runFor(500);
  await game.says("Computer wins");
  await game.reload();
  await game.scores(0, 0, 1);
});

for (const [kind, text, notice] of [
  ["damaged", VERSION_1.replace("b2-b1-a1", "b2-b2-a1"), "damaged"],
  ["newer", VERSION_1.replace("noughts 1", "noughts 2").replace("current", "game"), "newer version"],
]) {
  test(`a ${kind} save is set aside, its sound parts kept, and the player told`, async ({ game, page }) => {
    await openWith(game, { [SAVE_KEY]: text, "noughts:kept:1": "older", neighbour: "theirs" });
    await expect(page.getByRole("alert")).toContainText(notice);
    await game.isAccessible();
    await game.scores(3, 12, 1);
    await game.play("b2");
    await game.reload();
    await game.shows("....X....");
    await expect(page.getByRole("alert")).toBeHidden();
    const { [SAVE_KEY]: save, ...others } = await game.stored();
    expect(save).toContain("moves=b2");
    expect(others).toEqual({ "noughts:kept:1": "older", "noughts:kept:2": text, neighbour: "theirs" });
  });
}

test("a damaged save that there is no room to copy is not overwritten", async ({ game, page }) => {
  const text = "rubbish ".repeat(500);
  await game.open();
  await page.evaluate(([key, value]) => localStorage.setItem(key, value), [SAVE_KEY, text]);
  await fillStorage(page);
  await game.reload();
  await game.play("b2");
  await expect(page.getByRole("alert")).toContainText("cannot save");
  expect(await page.evaluate((key) => localStorage.getItem(key), SAVE_KEY)).toBe(text);
});

for (const kind of ["blocked", "full"]) {
  test(`with storage ${kind} the game plays on and says so once`, async ({ game, page }) => {
    const block = () => {
      const get = () => {
        throw new DOMException("denied", "SecurityError");
      };
      Object.defineProperty(window, "localStorage", { get });
    };
    if (kind === "blocked") await page.addInitScript(block);
    await game.open();
    if (kind === "full") await fillStorage(page);
    await game.play("a1");
    await expect(page.getByRole("alert")).toContainText("cannot save");
    await game.button("Dismiss").click();
    await game.play("a2-b1-b2-c1");
    await game.scores(1, 0, 0);
    await expect(page.getByRole("alert")).toBeHidden();
  });
}

for (const hearsEvents of [true, false]) {
  test(`two tabs keep each other's results and settings, ${hearsEvents ? "with" : "without"} storage events`, async ({
    game,
    context,
  }) => {
    const deafen = () => addEventListener("storage", (event) => event.stopImmediatePropagation());
    if (!hearsEvents) await context.addInitScript(deafen);
    await game.open();
    const other = await game.anotherTab();
    const bothSee = async (text) => {
      for (const tab of [game, other])
        await expect.poll(async () => (await tab.stored())[SAVE_KEY]).toContain(text);
    };
    await game.play(X_WINS);
    await bothSee("wins=1");
    await other.disclose("Settings");
    await other.field("Name for O").fill("Zoë");
    await other.button("New game").click();
    await other.play(DRAWN);
    await bothSee("draws=1");
    await game.button("New game").click();
    await game.play(X_WINS);
    await game.reload();
    await game.scores(2, 1, 0);
    await game.says("X wins");
    await expect(game.page.getByRole("list", { name: "Score" })).toContainText("Zoë");
  });
}

test("two tabs play the computer's turn once, and one steps in if the other closes", async ({
  game,
  page,
}) => {
  await game.stopTime();
  await game.open("computer=o");
  const other = await game.anotherTab();
  await game.play("b2");
  await other.shows("....X....");
  await page.clock.runFor(500);
  await game.hasMoves(2);
  const marks = await game.marks();
  await other.shows(marks);
  await page.clock.runFor(10_000);
  expect([await game.marks(), await other.marks()]).toEqual([marks, marks]);

  await game.playable.first().click();
  await other.hasMoves(3);
  await page.close();
  await other.page.clock.runFor(5000);
  await other.hasMoves(4);
});
