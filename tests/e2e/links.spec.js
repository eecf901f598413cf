import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DIST, X_WINS, expect, test } from "./support/game.js";

const shared = (game) =>
  new RegExp(`^${game.site.url}#len=\\d+&v=1&tag=\\d+&game=classic&first=x&moves=b2-a1$`);

test("Share uses the share sheet, and a cancelled sheet is the end of it", async ({ game, page }) => {
  await page.addInitScript(() => {
    navigator.share = async ({ url }) => {
      window.shared = url;
      throw new DOMException("cancelled", "AbortError");
    };
  });
  await game.open("moves=b2-a1");
  await game.button("Share").click();
  await expect.poll(() => page.evaluate(() => window.shared)).toMatch(shared(game));
  await game.says("Link opened");
});

test("without a sheet Share copies the game as it stands, and no names", async ({ game, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => delete Navigator.prototype.share);
  await game.open("moves=b2-a1-c3");
  await game.disclose("Settings");
  await game.field("Name for X").fill("Ann");
  await game.button("Undo").click();
  await game.button("Share").click();
  await game.says("Link copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(shared(game));
});

test("without a clipboard either, Share offers a selected field", async ({ game, page }) => {
  await page.addInitScript(() => delete Navigator.prototype.share && delete Navigator.prototype.clipboard);
  await game.open("moves=b2-a1");
  await game.button("Share").click();
  await expect(game.field("Link to this game")).toBeFocused();
  expect(await page.evaluate(() => String(getSelection()))).toMatch(shared(game));
  await game.isAccessible();
  await game.press("Escape");
  await expect(game.field("Link to this game")).toBeHidden();
});

test("after a link, a reload resumes the game as played on", async ({ game }) => {
  await game.open("MOVES=B2,%20a1&utm=chat).");
  await game.play("c3");
  await game.reload();
  await game.shows("O...X...X");
});

test("a link pasted into an open tab leaves a way back", async ({ game, page }) => {
  await game.open();
  await game.play("c1");
  await page.evaluate(() => (location.hash = "game=5x5&moves=c3"));
  await expect(game.playable).toHaveCount(24);
  await game.reload();
  await game.isAccessible();
  await game.button("Back to my game").click();
  await game.shows("..X......");
  await expect(game.button("Back to my game")).toBeHidden();
});

test("Back and Forward go between one's own game and the links opened since", async ({ game, page }) => {
  await game.open();
  await game.play("c1");
  await game.open("game=5x5&moves=c3-b2-d3");
  await game.play("a1");
  await game.open("moves=b2");
  await game.reload();
  for (const [step, marks] of [
    [-1, "O.....O.....XX..........."],
    [-1, "..X......"],
    [2, "....X...."],
    [-2, "..X......"],
    [1, "O.....O.....XX..........."],
  ]) {
    await page.evaluate((it) => window.history.go(it), step);
    await game.shows(marks);
  }
  await game.button("Learn").click();
  await game.button("Back to game").click();
  await game.hasMoves(4);
  await page.goBack();
  await game.shows("..X......");
});

test("Back from a link leads to the empty board that it replaced", async ({ game, page }) => {
  await game.open();
  await game.open("game=5x5&moves=c3");
  await game.hasMoves(1);
  await page.goBack();
  await game.shows(".........");
});

test("a link from Share or from Study's address is refused once it is cut", async ({ game, page }) => {
  await page.addInitScript(() => (navigator.share = async ({ url }) => void (window.shared = url)));
  await game.open("moves=b2-a1-c3");
  await game.button("Share").click();
  const link = await page.evaluate(() => window.shared);
  await game.open("view=study&moves=b2-a1-c3");
  await game.isAt(/&at=3$/);
  for (const whole of [link, page.url()]) {
    await page.goto("about:blank");
    await page.goto(whole.replace(/-c3.*/, ""));
    await game.says("cut off");
    await game.shows("O...X...X");
  }
});

test("a game that arrives finished leaves the score alone", async ({ game }) => {
  await game.open(`moves=${X_WINS}`);
  await game.says("X wins");
  await game.scores(0, 0, 0);
});

test("a bad link changes nothing and names its cause", async ({ game }) => {
  await game.open();
  await game.play("c1");
  const before = await game.stored();
  for (const [fragment, cause] of [
    ["moves=b2-a1-b2", "Move 3 (b2) is on a taken cell"],
    ["moves=d4", "Move 1 (d4) is off the board"],
    [`moves=${X_WINS}-c3`, "Move 6 (c3) comes after the end"],
    ["game=chess", "Unknown game “chess”"],
    ["computer=o&level=god", "Unknown value “god” for “level”"],
    ["v=2", "newer version"],
    [`moves=${"a".repeat(4091)}`, "over 4,096 characters"],
  ]) {
    await game.open(fragment);
    await game.says(cause);
    await game.shows("..X......");
  }
  expect(await game.stored()).toEqual(before);
});

test("a fragment that is not a game is left alone", async ({ game, page }) => {
  await game.open("help");
  await expect(game.status).toHaveText("X's turn.");
  expect(page.url()).toContain("#help");
});

test("a link that was mangled on its way opens, and is passed on clean", async ({ game, page }) => {
  await page.addInitScript(() => (navigator.share = async ({ url }) => void (window.shared = url)));
  for (const ending of [
    "?moves=b2-a1",
    "?fbclid=abc#moves=b2-a1",
    "#moves=b2-a1?fbclid=abc",
    "#first=x&#38;moves=b2-a1 your turn!",
  ]) {
    await page.goto("about:blank");
    await page.goto(game.site.url + ending);
    await game.says("Link opened");
    await game.button("Share").click();
    await expect.poll(() => page.evaluate(() => window.shared)).toMatch(shared(game));
  }
  await game.open("moves=b2-a1-…");
  await game.says("cut off");
});

test("a link that went to a share sheet can still be copied", async ({ game, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => (navigator.share = async () => {}));
  await game.open("moves=b2-a1");
  await game.button("Share").click();
  await game.button("Copy link").click();
  await game.says("Link copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(shared(game));
});

test("the link's field stays when the computer moves", async ({ game, page }) => {
  await page.addInitScript(() => delete Navigator.prototype.share && delete Navigator.prototype.clipboard);
  await game.stopTime();
  await game.open("moves=b2&computer=o");
  await game.button("Share").click();
  await expect(game.field("Link to this game")).toBeFocused();
  await page.clock.runFor(500);
  await game.hasMoves(2);
  await expect(game.field("Link to this game")).toBeFocused();
});

test("a build that knows its address gives chat apps a title, a line and a picture", () => {
  const site = test.info().outputPath("site");
  const env = { ...process.env, SITE_URL: "https://example.org/noughts/" };
  execFileSync(join(DIST, "../scripts/lib/seal"), [join(DIST, "../target/unsealed"), site], { env });
  const html = readFileSync(join(site, "index.html"), "utf8");
  for (const part of [
    "og:title",
    "og:description",
    'og:image" content="https://example.org/noughts/preview.png"',
  ])
    expect(html).toContain(part);
  expect(existsSync(join(site, "preview.png"))).toBe(true);
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("a link opens although its # has become %23 or ?, offline too", async ({ game, page }) => {
    await page.goto(`${game.site.url}%23game=classic&moves=b2-a1`);
    await game.shows("O...X....");
    await page.goto(`${game.site.url}?puzzle=376`);
    await game.isAt("#puzzle=376");
    await game.goOffline();
    await page.goto(`${game.site.url}%23game%3Dclassic%26moves%3Dc3`);
    await game.shows("........X");
  });
});

test("any other missing page leads to the game", async ({ game, page }) => {
  await page.goto(`${game.site.url}nothing`);
  await game.isAccessible();
  await page.getByRole("link", { name: "Play Noughts" }).click();
  await game.board.waitFor();
});
