// The page as a player meets it: by roles and names, as `docs/page-contract.md` gives them.

import { test as base, expect } from "@playwright/test";
import axe from "axe-core";
import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { serve } from "./server.js";

export { expect };
export const DIST = fileURLToPath(new URL("../../../dist", import.meta.url));
export const VERSION_1_KEY = "noughts:save";
export const X_WINS = "a1-a2-b1-b2-c1";
export const O_WINS = "a1-a2-b1-b2-a3-c2";
export const DRAWN = "b2-a1-c3-a3-a2-c2-b1-b3-c1";

export const ULTIMATE_GAME =
  "b9-f8-i6-g8-c6-h9-f9-i9-i7-g3-c8-g4-c3-g9-b8-f5-h5-d4-a2-c4-i1-i3-a3-a9-c7-g1-b3-d7-f2-h4-f3-d1-b6-f7-h2-e4-d3-b7-d2-a5-a4-g2-b5-e5-f6-d5-h6-e8-g6-c9-a8";

export const fixture = (name) => readFileSync(new URL(`../../fixtures/${name}`, import.meta.url), "utf8");

/** A fixture's keys and texts. */
export const savedEntries = (name) =>
  Object.fromEntries(
    fixture(name)
      .trim()
      .split("\n")
      .map((line) => line.split("\t")),
  );

export class Game {
  constructor(page, site) {
    this.page = page;
    this.site = site;
    this.status = page.getByRole("status");
    this.headline = page.locator(".headline");
    this.detail = page.locator(".detail");
    this.chooser = page.getByRole("button", { name: /^Game: / });
    this.sheet = page.getByRole("dialog", { name: "More" });
    this.board = page.getByRole("grid", { name: "Board" });
    this.playable = this.board.locator("button:not([aria-disabled])");
    this.score = page.getByRole("list", { name: "Score" }).locator("b");
    this.games = page.getByRole("list", { name: "Games" }).getByRole("listitem");
    this.alert = page.getByRole("alert");
  }

  async open(fragment = "") {
    await this.page.goto(this.site.url + (fragment && `#${fragment}`));
    await this.board.waitFor();
    return this;
  }

  async reload() {
    await this.page.reload();
    await this.board.waitFor();
  }

  async anotherTab(fragment) {
    return new Game(await this.page.context().newPage(), this.site).open(fragment);
  }

  cell(name) {
    const place = `^Row ${name.slice(1)}, column ${name.charCodeAt(0) - 96}, `;
    return this.board.getByRole("button", { name: new RegExp(place) });
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  field(name) {
    return this.page.getByRole("textbox", { name, exact: true });
  }

  radio(group, name) {
    return this.page.getByRole("radiogroup", { name: group }).getByRole("radio", { name });
  }

  async choose(name, label) {
    if (name !== "Game") return this.page.getByRole("combobox", { name }).selectOption({ label });
    await this.chooser.press("Enter");
    await this.page.getByRole("dialog", { name }).getByRole("button", { name: label }).press("Enter");
    if (label !== "Learn") await this.button("New game").focus();
  }

  /** Opens a panel, by way of More where the screen has no room for it. */
  async disclose(name) {
    const title = this.page.locator("summary, .panel-link, .side-moves > .title").filter({ hasText: name });
    if ((await title.count()) === 0) await this.button("More").press("Enter");
    await title.click();
  }

  /** Leaves Study, Learn or My games, and waits until the history has followed. */
  async backToGame() {
    await this.button("Back to game").press("Enter");
    await this.isAt("");
  }

  /** Waits for the address to end so, and for an empty ending also for every panel to close. */
  async isAt(ending) {
    await expect(this.page).toHaveURL(ending instanceof RegExp ? ending : this.site.url + ending);
    const panels = () => this.page.evaluate(() => history.state?.split("\n")[0] ?? "");
    if (ending === "") await expect.poll(panels).toBe("");
  }

  /** Waits for the whole of a review, which ends with its graph. */
  isReviewed() {
    return this.page.locator(".graph").waitFor({ timeout: 60_000 });
  }

  /** Clicks each cell, whether or not it may be played. */
  async play(cells) {
    for (const cell of cells.split("-")) await this.cell(cell).click({ force: true });
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** The cells in reading order, as in "X...O....". */
  marks() {
    return this.board
      .getByRole("button")
      .evaluateAll((cells) =>
        cells.map((cell) => cell.ariaLabel.split(", ")[2].replace("empty", ".")).join(""),
      );
  }

  shows(marks) {
    return expect.poll(() => this.marks()).toBe(marks);
  }

  hasMoves(count) {
    return expect.poll(async () => (await this.marks()).replaceAll(".", "").length).toBe(count);
  }

  says(text) {
    return expect(this.status).toContainText(text);
  }

  scores(...counts) {
    return expect(this.score).toHaveText(counts.map(String));
  }

  /** Waits until the service worker, which the test must allow, has the whole release. */
  async isKept() {
    await this.page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    const script = await readFile(join(this.site.folder, "service-worker.js"), "utf8");
    const files = [...script.matchAll(/"(.+)": "sha256-/g)].map(([, file]) => file);
    const hasAll = async (all) => (await Promise.all(all.map((it) => caches.match(it)))).every(Boolean);
    await expect.poll(() => this.page.evaluate(hasAll, files)).toBe(true);
  }

  /** Leaves nothing but the service worker that could answer. */
  async goOffline() {
    await this.isKept();
    this.site.stop();
    await (await this.page.context().newCDPSession(this.page)).send("Network.clearBrowserCache");
  }

  /** Timers stand still until `page.clock.runFor`. Call it before `open`. */
  async stopTime() {
    await this.page.clock.install({ time: 0 });
    await this.page.clock.pauseAt(60_000);
  }

  /** Plays the first free cell at every turn of the person's. */
  async playToTheEnd() {
    for (;;) {
      await this.says(/Your turn|Game over/);
      if ((await this.status.textContent()).includes("Game over")) return;
      await this.playable.first().click();
    }
  }

  /** Puts these entries into storage with no tab of the game open, and then opens it. */
  async openWith(entries) {
    await this.page.goto(`${this.site.url}manifest.json`);
    await this.page.evaluate((it) => Object.assign(localStorage, it), entries);
    return this.open();
  }

  /** Clicks a button that starts a download, and returns the file's name and text. */
  async download(name) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.button(name).click()]);
    return { name: file.suggestedFilename(), text: await readFile(await file.path(), "utf8") };
  }

  /** Brings Back up and Restore into view. My games must be open. */
  async showBackups() {
    const opener = this.page.getByRole("button", { name: "Backups", expanded: false });
    await opener.or(this.button("Restore")).waitFor();
    if (await opener.count()) await opener.press("Enter");
  }

  /** Chooses a file with these contents. My games must be open. */
  async restore(contents) {
    await this.showBackups();
    const [chooser] = await Promise.all([
      this.page.waitForEvent("filechooser"),
      this.button("Restore").click(),
    ]);
    await chooser.setFiles({
      name: "backup.json",
      mimeType: "application/json",
      buffer: Buffer.from(contents),
    });
  }

  /** Fills the browser's own quota to the last character, as another site of the same owner might. */
  fillStorage() {
    return this.page.evaluate(() => {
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

  stored() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }

  async isAccessible() {
    // Colours are judged at rest.
    await this.page.waitForFunction(() =>
      document.getAnimations().every((it) => it.animationName === "think"),
    );
    if (await this.page.evaluate(() => !window.axe)) await this.page.evaluate(axe.source);
    const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
    for (const colorScheme of ["light", "dark"]) {
      await this.page.emulateMedia({ colorScheme });
      const violations = await this.page.evaluate(
        async (options) => (await window.axe.run(options)).violations,
        { runOnly, resultTypes: ["violations"] },
      );
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`)).toEqual([]);
    }
  }
}

/** Each test has a server, and so an origin, of its own. A panic or a policy violation fails it. */
export const test = base.extend({
  game: async ({ page, context }, use) => {
    const site = await serve(DIST);
    const faults = [];
    context.on("weberror", (fault) => faults.push(fault.error().message));
    context.on(
      "console",
      (line) => /panicked|Content Security Policy/.test(line.text()) && faults.push(line.text()),
    );
    context.on(
      "request",
      (request) =>
        request.url().startsWith("http") &&
        !request.url().startsWith(new URL(site.url).origin) &&
        faults.push(request.url()),
    );
    await use(new Game(page, site));
    site.stop();
    expect(faults).toEqual([]);
  },
});
