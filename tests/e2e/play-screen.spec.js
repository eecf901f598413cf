// What the eye must find on the Play screen.

import { X_WINS, expect, test } from "./support/game.js";

const PHONE = { width: 360, height: 640 };
const style = (locator, property, part) =>
  locator.evaluate((it, [name, pseudo]) => getComputedStyle(it, pseudo)[name], [property, part]);

test.describe("on a phone", () => {
  test.use({ viewport: PHONE });

  test("the first sight has Learn and Type moves, on one line each and large enough", async ({
    game,
    page,
  }) => {
    await game.open();
    for (const opponent of ["Two players", "Computer", "Friend"]) {
      // Friend moves to where Computer was, and a quick tap there would be taken for a double tap.
      if (opponent === "Friend") await page.waitForTimeout(500);
      await game.radio("Opponent", opponent).check();
      const controls = await page.locator("main :is(button:not(.cell), input, select, summary)").all();
      for (const control of controls) {
        await expect(control).toBeInViewport({ ratio: 0.98 });
        const { width, height } = await control.boundingBox();
        expect(Math.min(width, height), await control.evaluate((it) => it.outerHTML)).toBeGreaterThan(43.5);
      }
      const lines = await page.locator(".opponent .segments span").evaluateAll((labels) =>
        labels.map((label) => {
          const range = document.createRange();
          range.selectNodeContents(label);
          return range.getClientRects().length;
        }),
      );
      expect(lines).toEqual([1, 1, 1]);
    }
    await game.button("Learn").click();
    await game.isAt("#learn");
  });

  test("the headline and the board hold still, whatever the status says", async ({ game, page }) => {
    await game.open();
    await game.disclose("Settings");
    await game.field("Name for O").fill("W".repeat(60));
    await game.press("Escape");
    const tops = () => Promise.all([game.headline, game.board].map(async (it) => (await it.boundingBox()).y));
    const atStart = await tops();
    for (const step of [() => game.play("a1"), () => game.play("a1"), () => game.button("Hint").click()]) {
      await step();
      expect(await tops()).toEqual(atStart);
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  });

  test("the rung is in sight throughout a Ladder game", async ({ game, page }) => {
    await game.open("computer=o&level=ladder&rung=3&moves=a1-a2-b1-b2");
    const rung = page.getByText("Rung 3", { exact: true });
    for (const step of [
      () => game.button("Hint").click(),
      () => game.disclose("Move list"),
      () => game.play("c1"),
    ]) {
      await step();
      await expect(rung).toBeInViewport({ ratio: 1 });
    }
  });

  test("Reset score shows a sign in the sheet", async ({ game }) => {
    await game.open();
    await game.play(X_WINS);
    await game.disclose("Settings");
    await game.button("Reset score").click();
    await expect(game.sheet.getByText("“Undo reset” brings it back")).toBeInViewport({ ratio: 1 });
    await game.button("Undo reset").click();
    await expect(game.sheet.getByText("The score is back.")).toBeInViewport({ ratio: 1 });
  });
});

test("the last move can be seen on a won board, and at the end", async ({ game, page }) => {
  for (const fragment of ["puzzle=697", "game=ultimate&moves=d4-b2-e4-e2-f4", `moves=${X_WINS}`]) {
    await page.goto("about:blank");
    await game.open(fragment);
    const last = page.locator(".cell.last");
    await expect(last.locator("svg")).toBeVisible();
    expect(await style(last, "content", "::before")).toBe('""');
  }
});

for (const width of [320, 768]) {
  test(`at ${width} px long names leave the score one tidy row`, async ({ game, page }) => {
    await page.setViewportSize({ width, height: 2 * width });
    await game.open();
    const score = page.getByRole("list", { name: "Score" });
    const { height } = await score.boundingBox();
    await game.disclose("Settings");
    await game.field("Name for X").fill("Maximiliana Featherstonehau");
    await game.field("Name for O").fill(`${"Wm".repeat(29)}👨‍👩‍👧`);
    await expect(score.getByRole("listitem").last()).toHaveText(`${"Wm".repeat(29)} 0`);
    expect((await score.boundingBox()).height).toBeLessThan(height + 1);
    const boxes = await Promise.all((await score.getByRole("listitem").all()).map((it) => it.boundingBox()));
    for (const index of [0, 1]) expect(boxes[index].x + boxes[index].width).toBeLessThan(boxes[index + 1].x);
  });
}

test("a wide screen shows the moves, and leaves the arrows alone elsewhere", async ({ game, page }) => {
  await game.open("moves=b2-a1");
  const moves = page.getByRole("list", { name: "Move list" }).getByRole("button");
  await expect(moves).toHaveText(["Start", "1. X centre", "2. O top left"]);
  await expect(moves.last()).toBeInViewport({ ratio: 1 });
  await game.button("Share").press("ArrowLeft");
  await game.button("Move list").click();
  await expect(moves.last()).toBeFocused();
  await game.press("ArrowLeft");
  await game.shows("....X....");
  await expect(moves.nth(1)).toBeFocused();
  await game.press("Tab");
  await expect(game.button("Next move")).toBeFocused();
});

test("a hint's line runs behind the outcomes on 5x5", async ({ game, page }) => {
  await game.open("game=5x5&moves=c3-a1-b2-a5-c2-e1");
  await game.disclose("Coach");
  await page.getByRole("checkbox", { name: "Show outcomes" }).check();
  await expect(page.locator(".outcome").first()).toHaveCSS("background-color", "rgb(255, 255, 255)");
});

test("in forced colours no label is lost on its fill", async ({ game, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await game.open("moves=b2-b1-a1-c3-a3-a2-c1");
  const ink = await style(game.headline, "color");
  await expect(game.button("Play again: O starts")).toHaveCSS("color", ink);
  await game.button("Review").click();
  await expect(page.locator(".tag")).toHaveText(["better", "played"]);
  for (const tag of await page.locator(".tag").all()) await expect(tag).toHaveCSS("color", ink);
});

test("a screen reader that focuses the play area lands on a cell", async ({ game, page }) => {
  await game.open();
  await page.getByRole("application", { name: "Play area" }).focus();
  await expect(game.cell("a1")).toBeFocused();
});

test("a chosen theme beats the system's, from before the first paint and in every tab", async ({
  game,
  page,
}) => {
  const [LIGHT, DARK] = ["rgb(245, 242, 236)", "rgb(22, 24, 29)"];
  const isPainted = (tab, colour) => expect(tab.locator("html")).toHaveCSS("background-color", colour);
  const barColour = () =>
    [...document.querySelectorAll("meta[name=theme-color]")].find((it) => matchMedia(it.media).matches)
      .content;
  await game.open();
  const other = await game.anotherTab();
  await game.disclose("Settings");
  await game.radio("Theme", "Dark").check();
  await isPainted(other.page, DARK);
  expect(await page.evaluate(barColour)).toBe("#16181d");

  await other.page.addInitScript(() => {
    delete window.WebAssembly;
    requestAnimationFrame(
      () => (window.firstColour = getComputedStyle(document.documentElement).backgroundColor),
    );
  });
  await other.page.reload();
  await expect.poll(() => other.page.evaluate(() => window.firstColour)).toBe(DARK);

  await page.emulateMedia({ colorScheme: "dark" });
  await game.radio("Theme", "Light").check();
  await isPainted(page, LIGHT);
  await game.radio("Theme", "System").check();
  await isPainted(page, DARK);
});
