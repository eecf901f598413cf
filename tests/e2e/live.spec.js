// Live play through a real ntfy, while all goes well.

import { createDecipheriv, hkdfSync } from "node:crypto";
import { DRAWN, O_WINS, ULTIMATE_GAME, X_WINS } from "./support/game.js";
import { Friend, agree, expect, takeTurns, test } from "./support/live.js";

test("two friends play a series with one tap a move, and ask for rematches alone and at once", async ({
  live,
}) => {
  const [ann, bo] = await Promise.all([live.device(), live.device()]);
  const invitation = await ann.invite();
  expect(await ann.share("Play live")).toBe(invitation);
  await bo.page.goto(invitation);
  await expect(bo.page.locator(".card")).toContainText(/Annabel.? invites you.*relay 127\.0\.0\.1:\d+/);
  await Promise.all([ann.isAccessible(), bo.isAccessible()]);
  await bo.join(invitation);
  await expect(ann.detail).toHaveText(/Bo.? has joined/);

  await takeTurns([ann, bo], "a1");
  await bo.says(/\(X\) played top left\. Your turn/);
  await ann.button("Undo").click({ force: true });
  await ann.says("cannot be undone");
  await takeTurns([bo, ann], X_WINS.slice(3));
  await agree([ann, bo], 1, 0, 0);

  await ann.button("Play again").press("Enter");
  await takeTurns([bo, ann], O_WINS);
  await agree([ann, bo], 2, 0, 0);

  // Neither hears of the other's request before making their own.
  live.recorder.dropsPosts = true;
  await Promise.all([ann, bo].map((it) => it.button("Play again").press("Enter")));
  await Promise.all([ann.says("New game"), bo.says("New game")]);
  live.recorder.dropsPosts = false;
  await takeTurns([ann, bo], DRAWN);
  await agree([ann, bo], 2, 1, 0);
  expect(await ann.storedGames()).toHaveLength(3);
});

test("a game of Ultimate takes one message a move, and the relay learns no cell, name or secret", async ({
  live,
}) => {
  test.slow();
  const { ann, bo, invitation } = await live.pair("game=ultimate");
  await takeTurns([ann, bo], ULTIMATE_GAME);
  await Promise.all([ann.says("Game over"), bo.says("Game over")]);
  expect(await ann.storedGames()).toEqual(await bo.storedGames());
  // The others are the invitation, the request to join, its answer and the receipt for the ending.
  await expect.poll(() => live.posts().length).toBe(ULTIMATE_GAME.split("-").length + 4);

  const [id, secret] = ["id", "live"].map((key) => new URLSearchParams(invitation.split("#")[1]).get(key));
  expect(secret).toMatch(/^[0-9a-f]{32}$/);
  const telling = new RegExp(`Annabel|ultimate|moves=|[a-i][1-9]-[a-i][1-9]-|${id}|${secret}|some/noughts`);
  for (const { method, path, headers, body } of live.recorder.requests) {
    expect(path).toMatch(method === "POST" ? /^\/\w{32}\?firebase=no$/ : /^\/\w{32}\/json\?since=all$/);
    expect(path + JSON.stringify(headers) + body + atob(body)).not.toMatch(telling);
  }
  expect(new Set(live.posts().map(({ body }) => body.length)).size).toBe(1);
  expect(await ann.share("Share")).not.toContain(secret);
});

test("a message is a friend's link, encrypted as docs/formats.md says", async ({ live }) => {
  const { ann, bo, invitation } = await live.pair();
  await takeTurns([ann, bo], "b2");
  const secret = /live=(\w+)/.exec(invitation)[1];
  const derive = (info, bytes) => Buffer.from(hkdfSync("sha256", secret, "noughts", info, bytes));
  const { path, body } = live.posts().at(-1);
  expect(path).toContain(derive("topic", 16).toString("hex"));

  const bytes = Buffer.from(body, "base64");
  const cipher = createDecipheriv("aes-256-gcm", derive("key", 32), bytes.subarray(0, 12));
  const text =
    cipher.setAuthTag(bytes.subarray(-16)).update(bytes.subarray(12, -16)).toString() + cipher.final();
  const link = (await ann.share("Send move")).split("#")[1];
  expect(text.replace(/&guest=\w{8}/, "").trimEnd()).toBe(link);
});

test("the relay hears nothing before Play live or Join, and is let go with the game", async ({ live }) => {
  // A service worker would fetch the relay's script with the rest of the site.
  const [ann, bo] = await Promise.all([live.device({ serviceWorkers: "block" }), live.device()]);
  await ann.open();
  await ann.radio("Opponent", "Friend").check();
  await ann.play("b2");
  await ann.share("Send move");
  expect([live.recorder.requests, live.site.requests.join().includes("relay")]).toEqual([[], false]);

  const invitation = await ann.share("Play live");
  await expect.poll(() => live.posts().length).toBe(1);
  await ann.button("New game").click();
  await expect.poll(() => live.recorder.open).toBe(0);
  // The link's own idea of a relay counts for nothing.
  await bo.page.goto(`${invitation}&relay=http://127.0.0.1:9`);
  await bo.reload();
  await bo.says("invites you");
  expect(live.recorder.requests).toHaveLength(2);
  await bo.button("Join").click();
  await expect.poll(() => live.posts().length).toBe(2);
  await bo.says("Waiting for your friend's page");

  await ann.button("Undo").click();
  await Promise.all([ann.says("Your friend has joined"), bo.says("You have joined")]);
});

test("a site with no relay offers no live play, and opens an invitation as a game by links", async ({
  live,
  game,
}) => {
  const ann = await live.device();
  await ann.invite();
  await ann.play("b2");
  // The fixture fails this test for any request to another origin.
  await game.open((await ann.share("Play live")).split("#")[1]);
  await game.play("a1");
  await expect(game.button("Send move")).toBeVisible();
  await expect(game.page.getByText(/live|Join/)).toHaveCount(0);

  const sources = async ({ page }) =>
    (await page.locator("meta[http-equiv]").getAttribute("content")).match(/connect-src [^;]+|http[^;]+/g);
  expect(await sources(game)).toEqual(["connect-src 'self'"]);
  expect(await sources(ann)).toEqual([`connect-src 'self' ${live.recorder.url}`]);
});

test("whoever joins second is told that it is taken", async ({ live }) => {
  const { ann, bo, invitation } = await live.pair();
  const cy = await (await live.device()).join(invitation, "Cy");
  await cy.says("This invitation is taken");
  await cy.reload();
  await expect(cy.detail).toContainText("This invitation is taken");
  await takeTurns([ann, bo], X_WINS);
  await agree([ann, bo], 1, 0, 0);
  await cy.shows(".........");
});

test("of two who join at once while the inviter is away, one gets the seat", async ({ live }) => {
  const [ann, ...guests] = await Promise.all([live.device(), live.device(), live.device()]);
  const invitation = await ann.invite();
  await ann.page.goto("about:blank");
  await Promise.all(guests.map((it) => it.page.goto(invitation)));
  await Promise.all(guests.map((it) => it.button("Join").press("Enter")));
  await ann.open();
  const outcomes = () =>
    Promise.all(guests.map(async (it) => /joined|taken/.exec(await it.status.textContent())?.[0]));
  await expect.poll(async () => (await outcomes()).sort()).toEqual(["joined", "taken"]);
  await takeTurns([ann, guests[(await outcomes()).indexOf("joined")]], "b2-a1");
});

test("the invitation's QR code gives way to the news that a friend has joined", async ({ live }) => {
  const [ann, bo] = await Promise.all([live.device(), live.device()]);
  const invitation = await ann.invite();
  await ann.button("QR code").press("Enter");
  await ann.page.getByRole("img", { name: "QR code" }).waitFor();
  await bo.join(await ann.page.getByText(invitation).textContent());
  await ann.says(/Bo.? has joined/);
  await ann.isAccessible();
  await ann.backToGame();
  await takeTurns([ann, bo], "b2-a1");
});

test("a move waits while another screen or game is open, and every tab shows it", async ({ live }) => {
  const { ann, bo } = await live.pair();
  await bo.disclose("My games");
  await ann.play("a1");
  await expect(bo.games).toContainText("Your turn");
  await bo.isAt("#games");
  await bo.backToGame();
  await bo.says(/played top left\. Your turn/);

  const second = await new Friend(await bo.page.context().newPage(), live.site).open();
  await takeTurns([second, ann], "a2-b1");
  await takeTurns([bo, ann], "b2");
  await second.page.close();

  await bo.radio("Opponent", "Two players").check();
  await ann.play("c1");
  await expect.poll(() => live.recorder.open).toBe(1);
  await bo.shows(".........");
  await bo.radio("Opponent", "Friend").check();
  await agree([ann, bo], 1, 0, 0);
});

test("an Enter that was meant for a button which the friend has taken away plays no cell", async ({
  live,
}) => {
  const { ann, bo } = await live.pair();
  await takeTurns([ann, bo], X_WINS);
  await bo.button("Play again").focus();
  await ann.button("Play again").click();
  await bo.says("Your friend won the last game");
  await bo.press("Enter");
  await bo.shows(".........");
  await bo.isAccessible();
  await bo.press("Shift+Tab", "Enter");
  await ann.hasMoves(1);
});

test("a finished game that is left alone lets the relay go, and listens again for a player who returns", async ({
  live,
}) => {
  const [ann, bo] = await Promise.all([live.device(), live.device()]);
  await bo.page.clock.install();
  await bo.join(await ann.invite());
  await takeTurns([ann, bo], X_WINS);
  const isAlone = async () => (await bo.page.clock.fastForward("11:00"), live.recorder.open === 1);
  await expect.poll(isAlone).toBe(true);
  const requests = live.recorder.requests.length;
  await bo.page.clock.runFor("05:00");
  expect(live.recorder.requests).toHaveLength(requests);

  await ann.button("Play again").click();
  await bo.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await bo.says("New game");
});

test("a backup takes a live game to another device", async ({ live }) => {
  const { ann, bo } = await live.pair();
  await takeTurns([ann, bo], "a1-a2");
  await bo.disclose("My games");
  await bo.showBackups();
  const { text } = await bo.download("Back up");
  await ann.play("b1");

  const tablet = await (await live.device()).open();
  await tablet.disclose("My games");
  await tablet.restore(text);
  await expect(tablet.games).toHaveCount(1);
  await tablet.backToGame();
  await takeTurns([tablet, ann], "b2-c1");
  await bo.backToGame();
  await Promise.all([agree([ann, bo], 1, 0, 0), agree([ann, tablet], 1, 0, 0)]);
});

test("on a phone the board stays put and the toolbar in sight, from the invitation on", async ({ live }) => {
  const viewport = { width: 360, height: 640 };
  const players = await Promise.all([live.device({ viewport }), live.device({ viewport })]);
  const [ann, bo] = players;
  const place = await (await ann.open()).board.boundingBox();
  const isInPlace = async (player) => {
    expect(await player.board.boundingBox()).toEqual(place);
    await expect(player.button("New game")).toBeInViewport({ ratio: 1 });
  };
  await ann.radio("Opponent", "Friend").check();
  await isInPlace(ann);
  await bo.page.goto(await ann.share("Play live"));
  await Promise.all(players.map(isInPlace));
  await bo.button("Join").click();
  await takeTurns(players, "b2");
  await Promise.all(players.map(isInPlace));
});
