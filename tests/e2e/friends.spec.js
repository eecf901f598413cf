import { DRAWN, Game, O_WINS, X_WINS, expect, test } from "./support/game.js";
import { fakeShareSheet } from "./support/live.js";

// The shortest of each kind in tests/reference/random-games.tsv.
const ULTIMATE = {
  win: "e5-d4-c3-i8-g6-a7-b3-e7-d3-b9-f7-g1-a1-c2-h6-f9-g9-c7-h3-e9-d7-c1-i3-i7-i2-i5-h5-f5-h4-f3-i9-g8-b5-f6-g7-a3-a9-c9-h8-f4-g2-c4-g3",
  loss: "i4-i1-g2-a6-c9-g8-b5-f5-h5-e5-d6-a8-a4-c3-g7-c2-g5-b6-f7-h3-d8-c5-i5-c7-h2-e6-f9-h7-f3-h8-d4-c1-g3-a7-c4-i3-i7-h1-d3-a9-e7-e2-f4-i2-d2-c6",
  draw: "d7-b3-f7-g1-b2-d6-c8-g6-a8-b5-e4-e2-e6-d9-b7-e3-e7-e1-b1-e5-f4-h1-h9-g3-a9-c9-g9-c7-i3-i9-i8-i6-h7-g7-c3-i7-i2-i5-h5-f5-g5-a4-a2-c4-g2-b4-f6-g8-c2-i4-h2-d4-b9-b8-d5-a7-h8",
};

/** A player with a storage of their own. */
async function visitor(browser, site, options) {
  const page = await browser.newPage(options);
  await page.addInitScript(fakeShareSheet);
  return new Game(page, site);
}

async function host(game, fragment) {
  await game.page.addInitScript(fakeShareSheet);
  await game.open(fragment);
  await game.radio("Opponent", "Friend").check();
}

async function send(game, name = "Send move") {
  await game.button(name).press("Enter");
  return game.page.evaluate(() => window.shared);
}

/** Plays the cells in turn, and sends each move. Clicks are made in the page, which is quicker. */
async function exchange(players, cells) {
  for (const [index, cell] of cells.split("-").entries()) {
    const [mover, other] = index % 2 ? players.toReversed() : players;
    await mover.cell(cell).evaluate((button) => button.click());
    const link = await mover.page.getByText("Send move").evaluate(async (button) => {
      button.click();
      await new Promise((later) => setTimeout(later));
      return window.shared;
    });
    await other.page.goto(link);
    await expect(other.cell(cell)).toHaveAccessibleName(/^Row \d, column \d, [XO]/);
  }
}

for (const [variant, { win, loss, draw }] of [
  ["classic", { win: X_WINS, loss: O_WINS, draw: DRAWN }],
  ["ultimate", ULTIMATE],
]) {
  test(`two friends play a win, a loss and a draw of ${variant} as rematches, and their scores agree`, async ({
    game,
    browser,
  }) => {
    test.slow();
    const friend = await visitor(browser, game.site);
    const playAgain = (player) => player.button("Play again").press("Enter");
    await host(game, `game=${variant}`);
    await exchange([game, friend], win);
    await Promise.all([
      game.says("You win"),
      friend.says("X wins"),
      game.scores(1, 0, 0),
      friend.scores(0, 0, 1),
    ]);

    // The loser asks, and starts, and the second player wins again.
    await playAgain(friend);
    await exchange([friend, game], loss);
    await Promise.all([game.scores(2, 0, 0), friend.scores(0, 0, 2)]);

    // This time the one who asks does not start.
    await playAgain(friend);
    await game.page.goto(await send(friend, "Send invitation"));
    await game.says("You are X");
    await exchange([game, friend], draw);
    await Promise.all([game.reload(), friend.reload()]);
    await Promise.all([game.scores(2, 1, 0), friend.scores(0, 1, 2)]);
    await friend.page.close();
  });
}

test("a first game with a friend explains each step", async ({ game, browser, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await host(game);
  await expect(game.detail).toContainText("send your friend the link");
  await page.getByRole("textbox", { name: "goes into the link" }).fill("<b>Zoë</b> &moves=a1");
  await game.isAccessible();
  await game.play("a1");
  await game.button("Undo").click();
  await game.play("b2-c3");
  await game.says(/^Your friend's turn\. Now send/);
  await expect(game.playable).toHaveCount(0);
  await expect(game.button("Send move")).toHaveClass(/primary/);
  await expect(game.button("Share")).toBeInViewport({ ratio: 1 });
  const link = await send(game);
  await expect(game.button("Undo")).toBeDisabled();
  expect(await send(game)).toBe(link);
  await game.isAccessible();

  const friend = await visitor(browser, game.site);
  await friend.page.goto(link);
  await friend.says(/You are O\..*<b>Zoë<\/b> &moves=a1.* played centre\. Your turn/);
  await friend.shows("....X....");
  await expect(friend.detail).toContainText("You are O");
  await friend.page.goto(link.replace(/by=[^&]*/, `by=${"W".repeat(3000)}`));
  await expect(friend.page.locator(".players bdi").last()).toHaveText("W".repeat(60));
  await friend.page.close();

  await page.goto(link);
  await game.says("your own link");
  await page.goto(link.slice(0, -1));
  await game.says("cut off");
  await game.shows("....X....");
});

test("one invitation in a group chat gives each friend a game, and Share gives none", async ({
  game,
  browser,
  page,
}) => {
  await host(game);
  await game.play("a1");
  const invitation = await send(game);
  const friends = [];
  for (const name of ["Bo", "Cy"]) {
    const friend = await visitor(browser, game.site);
    await friend.page.goto(invitation);
    await friend.page.getByRole("textbox", { name: "goes into the link" }).fill(name);
    await friend.play("b2");
    await page.goto(await send(friend));
    await game.says(new RegExp(`${name}.* played centre. Your turn`));
    friends.push(friend);
  }
  await game.play("c3");
  await friends[1].page.goto(await send(game, "Share"));
  await expect(friends[1].button("Back to game")).toBeVisible();
  await friends[1].backToGame();
  await friends[1].shows("X...O....");

  await send(game);
  await game.disclose("My games");
  await expect(game.games).toHaveText([/with .Bo.*Your turn/, /with .Cy.*Friend's turn/]);
  await Promise.all(friends.map((friend) => friend.page.close()));
});

test("a friend with a game of their own can only look at another's", async ({ game, browser, page }) => {
  await host(game);
  await game.play("a1");
  const invitation = await send(game);
  const [bo, cy] = [await visitor(browser, game.site), await visitor(browser, game.site)];
  await cy.page.goto(invitation);
  await cy.play("c3");
  const answer = await send(cy);

  await bo.page.goto(invitation);
  await bo.says("You are O");
  await bo.page.goto(answer);
  await expect(bo.button("It is my game")).toBeVisible();
  await bo.button("Close").press("Enter");
  await bo.play("b2");
  await page.goto(await send(bo));
  await bo.page.goto(answer);
  await bo.says("somebody else's game");
  await expect(bo.button("It is my game")).toHaveCount(0);
  await bo.isAccessible();
  await bo.button("Look at it").press("Enter");
  await bo.shows("X.......O");
  await bo.button("Back to game").press("Enter");
  await bo.shows("X...O....");

  await page.goto(answer);
  await game.disclose("My games");
  await expect(game.games.locator(".title")).toHaveText([/#\d{5}/, /#\d{5}/]);
  await Promise.all([bo.page.close(), cy.page.close()]);
});

test("the last move must be sent too, and can always be copied", async ({ game, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.setViewportSize({ width: 320, height: 568 });
  await game.open("id=0123456789ab&me=o&count=4&moves=a1-a2-b1-b2");
  await game.play("c1");
  await expect(game.detail).toContainText("Send this last move too");
  await expect(game.button("Share")).toBeInViewport({ ratio: 1 });
  await game.isAccessible();
  await game.button("Copy link").click();
  await game.says("Link copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/#id=0123456789ab&me=x&.*-c1$/);
});

test("a share sheet that is closed has sent nothing", async ({ game, page }) => {
  await host(game);
  await game.play("b2");
  await page.evaluate(() => {
    navigator.share = () => Promise.reject(new DOMException("closed", "AbortError"));
  });
  await game.button("Send move").click();
  await game.button("Undo").click();
  await game.shows(".........");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test("Send move takes the place of a snapshot's Copy link", async ({ game, page }) => {
    const friend = await visitor(page.context().browser(), game.site);
    await host(game);
    await exchange([game, friend], "b2-a1");
    await game.button("Share").press("Enter");
    await expect(game.button("Copy link")).toBeVisible();
    await game.play("c3");
    await expect(page.locator(".prompt .buttons > :not(template)")).toHaveText(["Send move", "Copy link"]);
  });
});
