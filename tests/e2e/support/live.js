// Friends who play live, each on a device of their own.

import { Game, expect, test as base } from "./game.js";
import { recordRelay, serveWithRelay, startRelay } from "./relay.js";

export { expect };

/** Runs in the page: a share sheet that notes what it is given. */
export function fakeShareSheet() {
  navigator.share = async ({ url }) => void (window.shared = url);
}

export class Friend extends Game {
  /** Presses a button that shares a link, and returns that link. */
  async share(name) {
    await this.button(name).press("Enter");
    return this.page.evaluate(() => window.shared);
  }

  async invite(fragment) {
    await this.open(fragment);
    await this.radio("Opponent", "Friend").check();
    await this.page.getByRole("textbox", { name: "Your name" }).fill("Annabel");
    return this.share("Play live");
  }

  async join(invitation, name = "Bo") {
    await this.page.goto(invitation);
    await this.page.getByRole("textbox", { name: "Your name" }).fill(name);
    await this.button("Join").press("Enter");
    return this;
  }

  /** The moves and the series of each stored game, in the order of the series. */
  async storedGames() {
    const games = Object.entries(await this.stored()).filter(([key]) => key.startsWith("noughts:game:"));
    const records = games.map(([, text]) => JSON.parse(text));
    return records.map(({ friend, moves }) => `${friend.id} ${friend.series} ${moves}`).sort();
  }
}

/** The two tap the cells in turn. Each waits to see the other's move. */
export async function takeTurns(players, cells) {
  for (const [index, cell] of cells.split("-").entries()) {
    const [mover, other] = index % 2 ? players.toReversed() : players;
    await mover.page.locator(`[data-square=${cell}]:not([aria-disabled])`).dispatchEvent("click");
    await expect(other.page.locator(`[data-square=${cell}]`)).toHaveAttribute("aria-label", /\d, [XO]/);
  }
}

/** Both have the same games, and this score as the first sees it. */
export async function agree([one, other], ...score) {
  await Promise.all([one.scores(...score), other.scores(...score.toReversed())]);
  await expect(async () => expect(await one.storedGames()).toEqual(await other.storedGames())).toPass();
}

/** Each test has an ntfy of its own, behind a recorder. A panic, or a request elsewhere, fails it. */
export const test = base.extend({
  relayOptions: [{}, { option: true }],
  live: async ({ browser, relayOptions }, use) => {
    const relay = await startRelay(...Object.entries(relayOptions).map((it) => `--${it.join("=")}`));
    const recorder = await recordRelay(relay.url);
    const { site, stop } = await serveWithRelay(recorder.url);
    const [faults, contexts] = [[], []];
    const isKnown = (url) => [site.url, recorder.url].some((it) => url.startsWith(new URL(it).origin));

    async function device(options) {
      const context = await browser.newContext(options);
      contexts.push(context);
      await context.addInitScript(fakeShareSheet);
      context.on("weberror", (fault) => faults.push(fault.error().message));
      context.on("console", (it) => /panicked|Security Policy/.test(it.text()) && faults.push(it.text()));
      context.on(
        "request",
        (it) => it.url().startsWith("http") && !isKnown(it.url()) && faults.push(it.url()),
      );
      return new Friend(await context.newPage(), site);
    }

    /** Annabel, who plays X and begins, and Bo, who has joined her. */
    async function pair(fragment) {
      const [ann, bo] = await Promise.all([device(), device()]);
      const invitation = await ann.invite(fragment);
      await bo.join(invitation);
      await Promise.all([ann.says("has joined"), bo.says("You have joined")]);
      return { ann, bo, invitation };
    }

    const posts = () => recorder.requests.filter((it) => it.method === "POST");
    await use({ relay, recorder, site, device, pair, posts });
    await Promise.all(contexts.map((it) => it.close()));
    recorder.stop();
    await Promise.all([relay.stop(), stop()]);
    expect(faults).toEqual([]);
  },
});
