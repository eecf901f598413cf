import { X_WINS, expect, fixture, savedEntries, test } from "./support/game.js";

/** Opens a save of `count` games that O has won, and wins one more with no room left for it. */
async function winWithNoRoom(game, count) {
  const [key, text] = Object.entries(savedEntries("save-v2-progress.tsv")).find(([, it]) =>
    it.includes(X_WINS),
  );
  const won = { ...JSON.parse(text), first: "o", opponent: "person", scored: ["person", "loss"] };
  const entry = (_, index) => {
    const id = `1-${index}`;
    return [key.replace(won.id, id), JSON.stringify({ ...won, id, date: index })];
  };
  await game.openWith(Object.fromEntries(Array.from({ length: count }, entry)));
  await game.button("New game").click();
  await game.play("a1-a2-b1-b2");
  await game.fillStorage();
  await game.play("c1");
  await expect(game.alert).toContainText("Storage is full, so Noughts cannot save");
}

test("once storage has room again the notice goes, and nothing is missing", async ({ game, page }) => {
  await game.open();
  await game.fillStorage();
  await game.play(X_WINS);
  await game.button("New game").click();
  await expect(game.alert).toContainText("cannot save");
  await page.evaluate(() => localStorage.removeItem("neighbour"));
  await game.play("b2");
  await expect(game.alert).toBeHidden();
  await game.reload();
  await game.scores(1, 0, 0);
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
    if (kind === "full") await game.fillStorage();
    await game.play("a1");
    await expect(page.getByRole("alert")).toContainText(`Storage is ${kind}, so Noughts cannot save`);
    await game.button("Dismiss").click();
    await game.play("a2-b1-b2-c1");
    await game.scores(1, 0, 0);
    await expect(page.getByRole("alert")).toBeHidden();
  });
}

test("removing games makes room, beside another tab and through a reload", async ({ game }) => {
  await winWithNoRoom(game, 60);
  const other = await game.anotherTab();
  await game.disclose("My games");
  await expect(game.games.filter({ hasText: "Not saved" })).toHaveText([/X won/]);
  await game.isAccessible();
  for (let count = 0; count < 55; count++) {
    await game.games
      .last()
      .getByRole("button", { name: "Remove" })
      .evaluate((button) => button.click());
  }
  await expect(game.alert).toBeHidden();
  await other.button("New game").click();
  await game.page.reload();
  await expect(game.games).toHaveCount(6);
  await game.backToGame();
  await game.scores(1, 0, 60);
});

test("Undo in a second tab leaves the first its unsaved win and its warning", async ({ game }) => {
  await winWithNoRoom(game, 1);
  const other = await game.anotherTab();
  // This is room for the Undo, but not for the win.
  await other.page.evaluate(() => (localStorage.neighbour = localStorage.neighbour.slice(12)));
  await other.button("Undo").click();
  await other.hasMoves(3);
  await game.page.waitForFunction(() => Object.values(localStorage).join().includes('"at":3'));
  await game.button("Hint").click({ force: true });
  await game.hasMoves(5);
  await game.scores(1, 0, 1);
  await expect(game.alert).toContainText("cannot save");
});

test("a restore that does not fit says that it cannot be saved", async ({ game }) => {
  await game.open();
  await game.fillStorage();
  await game.disclose("My games");
  await game.restore(fixture("backup-v3.json"));
  await game.says("it cannot be saved");
  await expect(game.games.filter({ hasText: "Not saved" })).toHaveCount(6);
});
