import { Game, O_WINS, X_WINS, expect, fixture, test } from "./support/game.js";

const BACKUP = fixture("backup-v2.json");

async function restore(game, contents) {
  const [chooser] = await Promise.all([
    game.page.waitForEvent("filechooser"),
    game.button("Restore").click(),
  ]);
  await chooser.setFiles({
    name: "backup.json",
    mimeType: "application/json",
    buffer: Buffer.from(contents),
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
  const { name, text } = await game.download("Back up");
  expect(name).toMatch(/^noughts-\d{4}-\d\d-\d\d\.json$/);

  const other = await new Game(await browser.newPage(), game.site).open();
  await other.play(O_WINS);
  await other.disclose("My games");
  for (const said of ["2 games added", "no games that were not here"]) {
    await restore(other, text);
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
    await restore(game, contents);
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
    [BACKUP.replace(":2,", ":3,"), "newer version"],
    [BACKUP.replace("e5-d4", "e5-e5"), "is damaged"],
    [BACKUP.padEnd(5_300_000), "over 5 MB"],
  ]) {
    await restore(game, contents);
    await game.says(cause);
  }
  expect(await game.stored()).toEqual(before);
});
