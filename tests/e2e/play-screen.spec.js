// What the eye must find on the Play screen.

import { ULTIMATE_GAME, X_WINS, expect, test } from "./support/game.js";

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

  test("the move list has a column for each side, and the board has coordinates with it", async ({
    game,
    page,
  }) => {
    await game.open("moves=b2-a1-c3-a3");
    await expect(page.locator(".columns")).toHaveCount(0);
    await game.disclose("Move list");
    await expect(page.locator(".columns, .rows")).toHaveText(["abc", "123"]);
    const entries = await page.getByRole("button", { name: /^\d\. / }).all();
    const [x1, o1, x2, o2] = await Promise.all(entries.map((it) => it.boundingBox()));
    expect([x1.y, x1.x, o1.x]).toEqual([o1.y, x2.x, o2.x]);
  });

  test("a move made in a finished game's list is called practice", async ({ game }) => {
    await game.open();
    await game.play(X_WINS);
    await game.disclose("Move list");
    await game.button("Previous move").click();
    await game.play("c3");
    await expect(game.detail).toHaveText("This is a practice copy, so it is not scored.");
    await expect(game.detail).toBeInViewport({ ratio: 1 });
    await game.press("u");
    await expect(game.detail).toHaveText(/^Took back .* This is a practice copy/);
  });

  test("an invitation to a new game leads to its first lesson, and back", async ({ game }) => {
    await game.open("id=0123456789ab&me=x&game=ultimate&count=1&moves=e5");
    await game.button("New to Ultimate? Try a short lesson").click();
    await game.isAt(/#lesson=sending/);
    await game.page.locator(".exercise .board").waitFor();
    await game.backToGame();
    await game.says("You are O");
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

test("a board that has just been won has a plate, and no small mark", async ({ game, page }) => {
  await game.open("game=ultimate&moves=d4-b2-e4-e2");
  const plate = () => style(page.locator(".region:has(.tile)").nth(4).locator(".tile"), "fill");
  await game.play("f4");
  await expect(page.locator(".cell.last svg")).toBeHidden();
  const justWon = await plate();
  await game.play("g1");
  expect(await plate()).not.toBe(justWon);
});

test("an arrow runs from a move into the board that it sends to, and then goes", async ({ game, page }) => {
  await game.open("game=ultimate");
  for (const [cell, sentTo] of [
    ["f4", "h2"],
    ["g3", "b8"],
    ["c8", "h5"],
    ["i5", "h5"],
  ]) {
    await game.play(cell);
    await expect(page.locator(".arrow")).toBeVisible();
    const [start, end] = await page.locator(".arrow").evaluate((path) =>
      [0, path.getTotalLength()].map((length) => {
        const { x, y } = path.getPointAtLength(length).matrixTransform(path.getScreenCTM());
        return [x, y];
      }),
    );
    const cellsFrom = async ([x, y], name) => {
      const box = await game.cell(name).boundingBox();
      return Math.hypot(x - box.x - box.width / 2, y - box.y - box.height / 2) / box.width;
    };
    expect(await cellsFrom(start, cell)).toBeLessThan(0.6);
    expect(await cellsFrom(end, sentTo)).toBeLessThan(1.5);
  }
  await expect(page.locator(".arrow")).toHaveCSS("opacity", "0");
});

test("Send move and Copy link keep the focus", async ({ game, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  for (const [name, id, cell] of [
    ["Send move", "0123456789ab", "c3"],
    ["Copy link", "0123456789ac", "c3"],
    ["Send move", "0123456789ad", "c1"],
  ]) {
    await game.open(`id=${id}&me=o&count=4&moves=a1-a2-b1-b2`);
    await game.hasMoves(4);
    await game.play(cell);
    await game.button(name).press("Enter");
    await expect(game.button("QR code")).toBeVisible();
    await expect(game.button(name)).toBeFocused();
  }
});

test("an open list of levels keeps its digits", async ({ game, page }) => {
  await game.open("computer=o&level=easy");
  await page.getByRole("combobox", { name: "Level" }).click();
  await expect(page.getByRole("option", { name: "Easy" })).toBeFocused();
  await game.press("5", "Escape");
  await game.play("a1");
  await expect(game.cell("a1")).toHaveAccessibleName(/column 1, X/);
});

test("on a desktop Learn is beside the logo, and the game's name has a row below", async ({ game, page }) => {
  for (const width of [1024, 1280, 1920]) {
    await page.setViewportSize({ width, height: 800 });
    await game.open();
    const parts = [page.locator("h1"), game.button("Learn"), game.chooser];
    const [logo, learn, name] = await Promise.all(parts.map((it) => it.boundingBox()));
    expect(learn.y).toBeLessThan(logo.y + logo.height);
    expect(name.y).toBeGreaterThan(logo.y + logo.height);
    expect(name.width).toBeGreaterThan(logo.width);
  }
});

test("on a desktop a lesson and a puzzle fit the window", async ({ game, page }) => {
  for (const fragment of ["lesson=safe-send&step=2", "puzzle=3"]) {
    await game.open(fragment);
    await expect(page.locator(".parts .actions")).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(800);
  }
});

test("Show threats has a key to its signs", async ({ game, page }) => {
  await game.open(`game=ultimate&moves=${ULTIMATE_GAME.split("-").slice(0, 44).join("-")}`);
  await game.disclose("Coach");
  await page.getByRole("checkbox", { name: "Show threats" }).check();
  const signs = (within) =>
    page.locator(`${within} .badge`).evaluateAll((all) => [...new Set(all.map((it) => it.className))].sort());
  await expect(page.locator(".key")).toContainText("gives away");
  expect(await signs(".key")).toEqual(await signs(".board"));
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
  await expect(moves).toHaveText(["Start", "b2", "a1"]);
  await expect(moves.last()).toHaveAccessibleName("2. O top left, a1");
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
  await expect(game.button("Try again")).toHaveCSS("color", ink);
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
