// Live play through a real ntfy, while the relay or the device misbehaves.

import { X_WINS } from "./support/game.js";
import { agree, expect, takeTurns, test } from "./support/live.js";

test("while the relay is down links carry the game, and it goes on live once that is back", async ({
  live,
}) => {
  const { ann, bo } = await live.pair();
  await takeTurns([ann, bo], "a1-a2");
  await live.relay.stop();
  await ann.play("b1");
  await expect(ann.detail).toHaveText("The relay cannot be reached just now.");
  await expect(ann.headline).toHaveText("Send your move");
  await ann.isAccessible();
  await bo.page.goto(await ann.share("Send move"));
  await bo.play("b2");

  await live.relay.start();
  await ann.shows("XX.OO....");
  await takeTurns([ann, bo], "c1");
  await agree([ann, bo], 1, 0, 0);
  await expect(ann.page.getByText("relay")).toHaveCount(0);
});

test("an ending that a restart has wiped is posted again, though its player has reloaded", async ({
  live,
}) => {
  const { ann, bo } = await live.pair();
  await takeTurns([ann, bo], "a1-a2-b1-b2");
  await bo.page.goto("about:blank");
  const posted = live.posts().length;
  await ann.play("c1");
  await expect.poll(() => live.posts().length).toBe(posted + 1);
  await ann.page.goto("about:blank");
  await live.relay.stop();
  await live.relay.start();
  await Promise.all([ann.open(), bo.open()]);
  await agree([ann, bo], 1, 0, 0);
});

test("retries come at longer and longer intervals", async ({ live }) => {
  await live.relay.stop();
  const ann = await live.device();
  await ann.stopTime();
  await ann.invite();
  await ann.says("cannot be reached");
  const waits = [];
  for (let tries = 1; tries <= 4; tries++) {
    let halfSeconds = 0;
    for (; live.recorder.requests.length === tries; halfSeconds++) {
      await ann.page.clock.runFor(500);
      await ann.page.evaluate(() => fetch("manifest.json", { cache: "no-store" }).then(() => {}));
    }
    waits.push(halfSeconds);
  }
  // A busy machine can only make a wait look longer.
  waits.forEach((wait, index) => expect(wait).toBeGreaterThanOrEqual(1.5 * 2 ** index));
});

test.describe("with a low rate limit", () => {
  test.use({ relayOptions: { "visitor-message-daily-limit": 5 } });

  test("the page names the limit, and the game ends by links", async ({ live }) => {
    const { ann, bo } = await live.pair();
    await takeTurns([ann, bo], "a1-a2");
    for (const [mover, other, cell] of [
      [ann, bo, "b1"],
      [bo, ann, "b2"],
      [ann, bo, "c1"],
    ]) {
      await mover.play(cell);
      await expect(mover.detail).toHaveText("The relay is over its limit just now.");
      await other.page.goto(await mover.share("Send move"));
    }
    await agree([ann, bo], 1, 0, 0);
  });
});

test.describe("with few requests to spare", () => {
  test.use({
    relayOptions: {
      "visitor-request-limit-burst": 6,
      "visitor-request-limit-replenish": "2s",
      "visitor-message-daily-limit": 100,
    },
  });

  test("a refused move goes by itself, once the limit allows", async ({ live }) => {
    const { ann, bo } = await live.pair();
    const spend = () => fetch(`${live.relay.url}/another-topic`, { method: "POST", body: "." });
    while ((await spend()).ok || (await spend()).ok);
    await Promise.all([ann.says("over its limit"), takeTurns([ann, bo], "a1-a2-b1")]);
    await takeTurns([bo, ann], "b2-c1");
    await agree([ann, bo], 1, 0, 0);
  });
});

test("a move that the relay swallows is said to be slow, and is posted again", async ({ live }) => {
  const { ann, bo } = await live.pair();
  live.recorder.dropsPosts = true;
  await ann.play("b2");
  await expect(ann.detail).toHaveText("The relay is slow to answer.");
  await expect(ann.button("Send move")).toHaveClass(/primary/);
  live.recorder.dropsPosts = false;
  await bo.shows("....X....");
  await expect(ann.detail).toBeHidden();
});

test("a page catches up after a freeze, a reload and a lost network, and posts nothing twice", async ({
  live,
}) => {
  const { ann, bo } = await live.pair();
  const lifecycle = await bo.page.context().newCDPSession(bo.page);
  await lifecycle.send("Page.setWebLifecycleState", { state: "frozen" });
  await ann.play("a1");
  await expect.poll(() => live.posts().length).toBe(4);
  live.recorder.dropConnections();
  await lifecycle.send("Page.setWebLifecycleState", { state: "active" });
  await bo.says(/played top left\. Your turn/);

  await ann.page.goto("about:blank");
  await bo.play("a2");
  await ann.open();
  await takeTurns([ann, bo], "b1");
  expect(live.posts()).toHaveLength(6);

  await bo.page.context().setOffline(true);
  await bo.play("b2");
  await bo.says("cannot be reached");
  await bo.page.context().setOffline(false);
  await takeTurns([ann, bo], "c1");
  await agree([ann, bo], 1, 0, 0);
});

test("messages that are replayed, spoilt or somebody else's change nothing", async ({ live }) => {
  const { ann, bo } = await live.pair();
  await takeTurns([ann, bo], X_WINS);
  await bo.button("Play again").press("Enter");
  await takeTurns([bo, ann], "c3");
  const [games, heard] = await Promise.all([ann.storedGames(), ann.status.textContent()]);

  const [{ path }, bodies] = [live.posts()[0], live.posts().map(({ body }) => body)];
  const last = bodies.at(-1);
  const flipped = last.slice(0, 40) + (last[40] === "A" ? "B" : "A") + last.slice(41);
  const plain = (await bo.share("Send move"))
    .split("#")[1]
    .replace("count=1&moves=c3", "count=3&moves=c3-a1-b1");
  for (const body of [...bodies.toReversed(), flipped, last.slice(0, -8), plain, btoa(plain), "", "é {"]) {
    expect((await fetch(live.relay.url + path, { method: "POST", body })).ok).toBe(true);
  }
  await bo.reload();
  expect([await ann.storedGames(), await ann.status.textContent()]).toEqual([games, heard]);
  await takeTurns([ann, bo], "a1-b1");
  await agree([ann, bo], 1, 0, 0);
});

test("if the relay's script cannot be loaded, the page says so and tries again", async ({ live }) => {
  live.site.missing.push("relay.js");
  const [ann, bo] = await Promise.all([live.device({ serviceWorkers: "block" }), live.device()]);
  const invitation = await ann.invite();
  await ann.says("cannot be reached");
  live.site.missing.pop();
  await bo.join(invitation);
  await ann.says("has joined");
});
