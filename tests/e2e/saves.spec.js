import { DRAWN, VERSION_1_KEY, X_WINS, expect, fixture, savedEntries, test } from "./support/game.js";

const VERSION_1 = fixture("save-v1.txt");
const VERSION_2 = savedEntries("save-v2.tsv");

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
  const savedAtFirstSight = await game.cell("b2").evaluate((cell) => {
    // Every render now seems slow, which makes Yew put the rest of its work off.
    let now = Date.now();
    Date.now = () => (now += 100);
    return new Promise((resolve) => {
      new MutationObserver(() => resolve(Object.values(localStorage).join())).observe(cell, {
        attributes: true,
      });
      cell.click();
    });
  });
  expect(savedAtFirstSight).toContain('"moves":"b2"');
});

test("a version 1 save opens, and is converted once", async ({ game }) => {
  await game.openWith({ [VERSION_1_KEY]: VERSION_1 });
  await game.shows("OX.OO...X");
  await game.scores(0, 4, 2);
  await expect(game.alert).toBeHidden();
  await game.disclose("My games");
  await expect(game.games).toHaveCount(4);
  await game.games.getByRole("button", { name: /^Ultimate, two players X's turn, 2 moves/ }).click();
  await game.says("in the top left board");
  expect(await game.stored()).not.toHaveProperty([VERSION_1_KEY]);
  await game.reload();
  await game.choose("Game", "Classic");
  await game.scores(0, 4, 2);
});

test("a version 2 save opens", async ({ game }) => {
  await game.openWith(VERSION_2);
  await game.shows("O...X....");
  await game.scores(4, 12, 1);
  await game.disclose("My games");
  await expect(game.games).toHaveCount(7);
});

test("a version 3 save opens, and its last step on the Ladder can be undone", async ({ game }) => {
  await game.openWith(savedEntries("save-v3.tsv"));
  await game.scores(1, 0, 0);
  await expect(game.page.getByRole("img", { name: "You climb to rung 7." })).toBeVisible();
  await game.button("Undo").click();
  await expect(game.detail).toHaveText("The result is taken back. You are back on rung 6.");
  await game.reload();
  await game.scores(0, 0, 0);
  await game.button("Redo").click();
  await game.says("You climb to rung 7");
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

test("a damaged save keeps its sound parts, and the player is told once", async ({ game }) => {
  const others = { [VERSION_1_KEY]: VERSION_1.replace("b2-b1-a1", "b2-b2-a1"), neighbour: "theirs" };
  await game.openWith(others);
  await expect(game.alert).toContainText("damaged");
  await game.isAccessible();
  await game.choose("Game", "Classic");
  await game.scores(3, 12, 1);
  await game.play("b2");
  await game.reload();
  await game.shows("....X....");
  await expect(game.alert).toBeHidden();
  expect(await game.stored()).toMatchObject({ neighbour: "theirs" });
  await game.disclose("My games");
  expect((await game.download("Download")).text).toBe(others[VERSION_1_KEY]);
});

for (const key of [VERSION_1_KEY, "noughts:current"]) {
  test(`2.7 MB of damage in ${key} blocks no saving, and can be downloaded or discarded`, async ({
    game,
  }) => {
    const text = "rubbish, ".repeat(300_000);
    const isStored = async () => Object.values(await game.stored()).includes(text);
    await game.openWith({ [key]: text });
    await game.play("b2");
    await expect(game.alert).toContainText("damaged");
    expect((await game.download("Download")).text === text).toBe(true);
    await game.button("Discard").click();
    expect(await isStored()).toBe(false);
    await game.button("Undo discard").press("Enter");
    expect(await isStored()).toBe(true);
    await game.button("Discard").press("Enter");
    await game.reload();
    await game.shows("....X....");
    expect(await isStored()).toBe(false);
  });
}

test("damaged text that there is no room to move is not written over", async ({ game, page }) => {
  await game.open();
  await page.evaluate(() => localStorage.setItem("noughts:kept:1", "older"));
  await game.fillStorage();
  await page.evaluate(() => {
    const spare = "noughts:game:1-1".length + "rubbish".length;
    localStorage.neighbour = localStorage.neighbour.slice(spare);
    localStorage.setItem("noughts:game:1-1", "rubbish");
  });
  await game.reload();
  await game.play("b2");
  await expect(game.alert).toContainText("cannot save");
  expect(Object.values(await game.stored())).toEqual(expect.arrayContaining(["older", "rubbish"]));
});

test("a save that is damaged while a tab is open is written back before a reload", async ({ game, page }) => {
  await game.open();
  await game.play(X_WINS);
  await page.evaluate(() => Object.keys(localStorage).forEach((key) => localStorage.setItem(key, "{")));
  await game.reload();
  await game.scores(1, 0, 0);
  await game.says("X wins");
  await expect(game.alert).toBeHidden();
});

test("a save of a higher version is left alone, and the page asks for a reload", async ({ game, page }) => {
  await game.open();
  await game.play("a1");
  await page.evaluate(() => {
    for (const [key, text] of Object.entries(localStorage))
      localStorage.setItem(key, text.replace(":4,", ":5,"));
  });
  const newer = await game.stored();
  await game.play("b2");
  await expect(game.alert).toContainText("reload");
  await game.isAccessible();
  await Promise.all([page.waitForEvent("load"), game.button("Reload").click()]);
  await game.play("c3");
  expect(await game.stored()).toEqual(newer);
});

test("a winning move and another tab's setting at the same instant both hold", async ({ game }) => {
  await game.open();
  const other = await game.anotherTab();
  await other.disclose("Coach");
  const threats = other.page.getByRole("checkbox", { name: "Show threats" });
  const clickAt = (element, time) => {
    while (Date.now() < time);
    element.click();
  };
  for (let round = 1; round <= 12; round++) {
    await game.button("New game").click();
    await game.play("a1-a2-b1-b2");
    const time = Date.now() + 150;
    await Promise.all([game.cell("c1").evaluate(clickAt, time), threats.evaluate(clickAt, time)]);
    await other.scores(round, 0, 0);
    await expect(threats).toBeChecked({ checked: round % 2 === 1 });
  }
  await game.reload();
  await game.scores(12, 0, 0);
});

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
        await expect.poll(async () => Object.values(await tab.stored()).join()).toContain(text);
    };
    await game.play(X_WINS);
    await bothSee(X_WINS);
    await other.disclose("Settings");
    await other.field("Name for O").fill("Zoë");
    await other.button("New game").click();
    await other.play(DRAWN);
    await bothSee(DRAWN);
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

for (const isGranted of [true, false]) {
  test(`the browser is asked to keep the save, and ${isGranted ? "agrees" : "a backup is suggested once"}`, async ({
    game,
    page,
  }) => {
    await page.addInitScript((answer) => {
      window.asked = 0;
      navigator.storage.persist = async () => ++window.asked && answer;
    }, isGranted);
    await game.open();
    await game.play("a1-a2");
    expect(await page.evaluate(() => window.asked)).toBe(0);
    for (let round = 1; round <= 4; round++) {
      await game.button("New game").press("Enter");
      await game.play(X_WINS);
      await game.scores(round, 0, 0);
      expect((await game.detail.textContent()).includes("Back them up")).toBe(round === 3 && !isGranted);
    }
    expect(await page.evaluate(() => window.asked)).toBe(1);
  });
}
