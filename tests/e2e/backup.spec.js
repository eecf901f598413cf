import { Game, O_WINS, X_WINS, expect, fixture, test } from "./support/game.js";

const BACKUP = fixture("backup-v2.json");

for (const viewport of [
  { width: 360, height: 640 },
  { width: 1366, height: 768 },
]) {
  test(`Restore is in view with no games, and then behind Backups, at ${viewport.width} px`, async ({
    game,
    page,
  }) => {
    await page.setViewportSize(viewport);
    await game.open();
    await game.disclose("My games");
    await expect(game.button("Restore")).toBeInViewport({ ratio: 1 });
    await game.restore(BACKUP);
    await game.says("Backup restored");
    await expect(game.button("Restore")).toBeFocused();

    await game.backToGame();
    await game.disclose("My games");
    await expect(game.games.nth(2)).toBeInViewport();
    for (const name of ["Back up", "Restore"]) await expect(game.button(name)).toHaveCount(0);
    await expect(game.button("Backups")).toBeInViewport({ ratio: 1 });
    await game.button("Backups").press("Enter");
    await game.isAccessible();
    for (const name of ["Back up", "Restore"]) {
      await game.press("Tab");
      await expect(game.button(name)).toBeFocused();
    }
    await game.button("Backups").press("Enter");
    await expect(game.button("Restore")).toHaveCount(0);
  });
}

test("a backup moves everything to another device, and doubles nothing", async ({ game, browser }) => {
  await game.open();
  await game.play(X_WINS);
  await game.button("New game").click();
  await game.play("b2");
  await game.disclose("Settings");
  await game.field("Name for O").fill("Zoë");
  await game.disclose("My games");
  await game.showBackups();
  const { name, text } = await game.download("Back up");
  await expect(game.status).toHaveText("Check your downloads for the backup file.");
  expect(name).toMatch(/^noughts-\d{4}-\d\d-\d\d\.json$/);

  const other = await new Game(await browser.newPage(), game.site).open();
  await other.play(O_WINS);
  await other.disclose("My games");
  for (const said of ["2 games added", "You had all of its games already"]) {
    await other.restore(text);
    await other.says(said);
    await expect(other.games).toHaveCount(3);
    await other.backToGame();
    await other.scores(1, 0, 1);
    await other.disclose("My games");
  }
  await other.games.getByRole("button", { name: /O's turn/ }).click();
  await other.says("Zoë");
  await other.page.close();
});

for (const [form, contents] of [
  ["CRLF and a byte-order mark", `\ufeff${BACKUP.replaceAll("\n", "\r\n")}`],
  ["UTF-16", Buffer.from(`\ufeff${BACKUP}`, "utf16le")],
]) {
  test(`a backup that was saved with ${form} is restored`, async ({ game }) => {
    await game.open();
    await game.disclose("My games");
    await game.restore(contents);
    await game.says("Backup restored");
    await game.backToGame();
    await game.scores(4, 12, 1);
    await game.shows("O...X....");
    await game.says("Zoë & co");
  });
}

test("a bad file names its cause and changes nothing", async ({ game }) => {
  await game.open();
  await game.play("b2");
  await game.disclose("My games");
  const before = await game.stored();
  for (const [contents, cause] of [
    ["", "is empty"],
    [Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0xff]), "not a Noughts backup"],
    [BACKUP.slice(0, -200), "cut short"],
    [JSON.stringify(JSON.parse(BACKUP), null, 2).slice(0, 40), "cut short"],
    [Buffer.from(BACKUP, "latin1"), "not saved as UTF-8"],
    [BACKUP.replace(":2,", ":5,"), "newer version"],
    [BACKUP.replace("e5-d4", "e5-e5"), "is damaged"],
    [BACKUP.padEnd(50_000_001), "over 50 MB"],
  ]) {
    await game.restore(contents);
    await game.says(cause);
    await expect(game.page.locator(".refused .detail")).toContainText(cause);
  }
  expect(await game.stored()).toEqual(before);
});

for (const ending of ["taken", "AbortError", "NotAllowedError"]) {
  test(`a share sheet that takes files is offered the backup (${ending})`, async ({ game, page }) => {
    await page.addInitScript((ending) => {
      navigator.canShare = ({ files }) => files.length === 1;
      navigator.share = async ({ files: [file] }) => {
        window.shared = await file.text();
        if (ending !== "taken") throw new DOMException("no", ending);
      };
    }, ending);
    await game.open("moves=b2");
    await game.disclose("My games");
    await game.showBackups();
    if (ending !== "NotAllowedError") {
      await game.button("Back up").click();
      await game.says("Choose where to keep the backup");
    }
    const { text } = await game.download(ending === "NotAllowedError" ? "Back up" : "Download backup");
    expect(text).toContain('"moves":"b2"');
    expect(await page.evaluate(() => window.shared)).toBe(text);
  });
}

test("a backup's rung reaches a Ladder that has just been chosen, and is stored", async ({ game, page }) => {
  await game.open();
  await game.radio("Opponent", "Computer").check();
  await game.choose("Level", "Ladder");
  await game.disclose("My games");
  await game.restore(fixture("backup-v3.json"));
  await game.says("In Classic, you move up to rung 7.");
  await game.backToGame();
  await game.reload();
  await expect(page.getByRole("combobox", { name: "Rung" }).locator(":checked")).toHaveText("7");
});

test("a backup of more than fits in storage opens whole, and so does one that is made of that", async ({
  game,
}) => {
  await game.open();
  await game.play(X_WINS);
  await game.disclose("My games");
  await game.showBackups();
  const backup = JSON.parse((await game.download("Back up")).text);
  backup.games = Array.from({ length: 650 }, (_, index) => ({ ...backup.games[0], id: `1-${index}` }));
  await game.fillStorage();
  await game.restore(JSON.stringify(backup).padEnd(6_000_000));
  await game.says("it cannot be saved");
  const { text } = await game.download("Back up");

  await game.page.evaluate(() => localStorage.removeItem("neighbour"));
  await game.page.reload();
  await game.restore(text);
  await expect(game.page.locator(".games > li")).toHaveCount(651);
});
