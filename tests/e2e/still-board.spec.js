// The board keeps its place and its size, whatever is said around it.

import { readFileSync } from "node:fs";
import { cases } from "./support/breadth.js";
import { DRAWN, ULTIMATE_GAME, X_WINS, expect, test } from "./support/game.js";

const GAMES = {
  classic: DRAWN,
  misere: X_WINS,
  "5x5": "a1-a2-b2-b1-c3-c1-d4",
  vanishing: "a1-b1-c1-a2-b2-c2-b3-c3-a1-b1-c1-a2-a3-c2-b2",
  ultimate: ULTIMATE_GAME,
};

/** Runs in the page: collects each box that the board has after any change, scrolling aside. */
function watchBoard() {
  window.boxes = new Set();
  const look = () => {
    const board = document.querySelector(".board");
    const { x, y, width, height } = board.getBoundingClientRect();
    window.boxes.add(
      [x, y + (getComputedStyle(board).position === "sticky" ? 0 : scrollY), width, height].join(),
    );
  };
  look();
  new MutationObserver(look).observe(document.body, { subtree: true, childList: true, attributes: true });
}

const OTHER_LANGUAGES = ["es", "fr", "hi", "ja", "pt", "ru", "zh", "zh-Hant"];
for (const [language, width, height] of cases(
  [
    ["en", 360, 640],
    ["de", 360, 640],
    ["ar", 360, 640],
  ],
  [...["de", ...OTHER_LANGUAGES].map((it) => [it, 320, 568]), ["de", 640, 360], ["de", 1366, 768]],
)) {
  test(`in ${language} at ${width}x${height} the board holds still through all five games`, async ({
    game,
    page,
  }) => {
    const words = JSON.parse(readFileSync(new URL(`../../assets/locales/${language}.json`, import.meta.url)));
    const press = (key) => page.getByRole("button", { name: words[key], exact: true }).first().press("Enter");
    const play = (cell) => page.locator(`[data-square=${cell}]`).dispatchEvent("click");
    const openPanels = () => width < 1024 && press("button.more");
    // Without these, Share shows the link in a field, which takes the most room.
    await page.addInitScript(() => delete Navigator.prototype.share && delete Navigator.prototype.clipboard);
    await page.setViewportSize({ width, height });
    await page.goto(`${game.site.url}?lang=${language}`);
    await page.getByRole("grid").waitFor();
    await page.evaluate(watchBoard);

    await openPanels();
    for (const panel of ["panel.coach", "panel.settings"])
      await page.getByText(words[panel], { exact: true }).click();
    await page.getByRole("checkbox", { name: words["coach.threats"] }).check();
    await page.locator(".panels .fields input").last().fill("W".repeat(60));
    await game.press("Escape");

    for (const [name, moves] of Object.entries(GAMES)) {
      await page.evaluate((it) => (location.hash = `game=${it}`), name);
      await expect(page.locator(".game-chooser")).toHaveText(words[`game.${name}`]);
      await expect(page.locator(".cell:is(.x, .o)")).toHaveCount(0);
      for (const [index, cell] of moves.split("-").entries()) {
        if (name === "ultimate" ? index % 22 === 0 : index === 3) {
          await press("button.hint");
          await page.locator(".advised").waitFor();
        }
        await play(cell);
        // The cell is taken now, so this brings a refusal.
        if (index % 4 === 0) await play(cell);
      }
      await expect(page.locator(".headline.over")).toBeVisible();
      await press("button.share");
      await game.field(words["share.field"]).waitFor();
    }

    await openPanels();
    await press("panel.moves");
    await press("button.previous-move");
    await game.fillStorage();
    await page.locator(".cell:not([aria-disabled])").first().dispatchEvent("click");
    await expect(game.alert).toBeVisible();
    for (const opponent of ["setup.computer", "setup.friend"]) {
      await game.radio(words["setup.opponent"], words[opponent]).press("Space");
      await press("button.new-game");
      await play("e5");
    }
    await expect(page.locator(".send-move")).toBeVisible();
    expect(await page.evaluate(() => [...window.boxes])).toHaveLength(1);
  });
}

test("at 360x640 the board is 296 px wide", async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.open();
  expect((await game.board.boundingBox()).width).toBeGreaterThanOrEqual(296);
});
