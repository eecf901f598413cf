// Screens, their addresses, and the browser's Back and Forward.

import { ULTIMATE_GAME, X_WINS, expect, test } from "./support/game.js";

const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } };
const UPRIGHT = { width: 820, height: 1180 };
const SIDEWAYS = { width: 1180, height: 820 };

const entry = (game, name) => game.page.getByRole("button", { name: new RegExp(`^${name}`) });

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const [view, open, sign] of [
    ["a review", (game) => game.button("Review").tap(), "Show why"],
    ["the move list", (game) => game.disclose("Move list"), "Close move list"],
    ["My games", (game) => game.disclose("My games"), "Backups"],
    ["More", (game) => game.button("More").tap(), "My games"],
    ["the list of games", (game) => game.chooser.tap(), "Close"],
  ]) {
    test(`Back closes ${view}, Forward opens it again, and a reload stays there`, async ({ game, page }) => {
      await game.open(`moves=${X_WINS}`);
      await open(game);
      for (const reopen of [() => page.goForward(), () => page.reload().then(() => page.goForward())]) {
        await game.button(sign).waitFor();
        await page.reload();
        await game.button(sign).waitFor();
        await page.goBack();
        await expect(game.button(sign)).toHaveCount(0);
        await game.isAt("");
        await game.shows("XXXOO....");
        await reopen();
      }
      await game.button(sign).waitFor();
    });
  }

  test("Back to game leaves nothing behind for Back, however deep the way in", async ({ game, page }) => {
    await game.open(`moves=${X_WINS}`);
    await game.disclose("My games");
    await game.button("Review this game").press("Enter");
    await game.button("Show why").press("Enter");
    await game.reload();
    await game.backToGame();
    await page.goBack();
    expect(page.url()).toBe("about:blank");
  });

  test("a list opens at its top, with its name as the document's", async ({ game, page }) => {
    await game.open();
    await game.choose("Game", "Learn");
    await expect(page.locator(".learn-menu")).toBeFocused();
    await expect(game.button("Back to game")).toBeInViewport({ ratio: 1 });
    await expect(page).toHaveTitle("Learn – Noughts");
    await game.backToGame();
    await expect(page).toHaveTitle("Noughts: tic-tac-toe");
  });

  test("a sheet that is closed and opened at once ends up open, with one step", async ({ game, page }) => {
    await game.open();
    await page.evaluate(async () => {
      for (const control of [".more", ".scrim", ".more", ".scrim", ".more"]) {
        document.querySelector(control).click();
        do await new Promise((frame) => requestAnimationFrame(frame));
        while (Boolean(document.querySelector(".scrim")) !== (control === ".more"));
      }
    });
    await expect.poll(() => page.evaluate(() => history.state)).toBe("play more");
    await expect(game.sheet).toBeVisible();
    await page.goBack();
    await game.isAt("");
  });

  test("a language chosen in the sheet outlasts the one in the address", async ({ game, page }) => {
    await page.goto(`${game.site.url}?lang=fr`);
    await page.locator(".more").tap();
    await page.locator("summary").nth(1).tap();
    await page.locator(".language select").selectOption({ label: "English" });
    await game.button("Close").tap();
    await game.isAt("");
    await game.cell("b2").tap();
    await game.says("X played centre");
    await game.reload();
    await page.goForward();
    await expect(game.sheet).toBeVisible();
    await expect(page).toHaveURL(game.site.url);
  });

  test("with More open no key reaches the board, and Tab stays in the sheet", async ({ game }) => {
    await game.open("moves=b2");
    await game.button("More").press("Enter");
    await game.press("7", "u", "h", "PageUp");
    for (const key of ["Tab", "Shift+Tab"]) {
      for (let presses = 0; presses < 8; presses++) {
        await game.press(key);
        await expect(game.sheet.locator(":focus")).toHaveCount(1);
      }
    }
    await game.press("Escape");
    await game.shows("....X....");
    await game.says("Link opened");
    await game.press("7");
    await game.shows("O...X....");
  });
});

test("Back from a lesson or a puzzle leads to Learn's list, and then to the game", async ({ game, page }) => {
  await game.open("moves=b2");
  await game.choose("Game", "Learn");
  for (const [name, address] of [
    ["Start here", "#lesson=win"],
    ["Today's puzzle", /#puzzle=\d+&day=[\d-]{10}$/],
    ["Puzzles", /#puzzle=\d+$/],
  ]) {
    await entry(game, name).press("Enter");
    await game.isAt(address);
    await game.button("Skip").press("Enter");
    await page.goBack();
    await game.isAt("#learn");
    await expect(entry(game, name)).toBeFocused();
  }
  await page.goBack();
  await game.shows("....X....");
});

test("Back and Learn lead out of a course, each list with its place kept", async ({ game, page }) => {
  await page.goto(`${game.site.url}#learn`);
  await entry(game, "Misère").click();
  await entry(game, "Keep a safe cell").click();
  await game.isAt("#lesson=spare-cell");
  await page.goBack();
  await game.isAt("#learn&course=misere");
  await expect(entry(game, "Keep a safe cell")).toBeFocused();
  await game.press("Enter");
  await game.isAt("#lesson=spare-cell");
  await game.button("Misère").press("Enter");
  await game.isAt("#learn&course=misere");
  await game.button("Learn").press("Enter");
  await game.isAt("#learn");
  await expect.poll(() => page.evaluate(() => window.navigation.currentEntry.url)).toMatch(/#learn$/);
  await expect(entry(game, "Misère")).toBeFocused();
  await entry(game, "Ultimate").press("Enter");
  await expect(page.locator(".course")).toBeFocused();
  await game.button("Learn").press("Enter");
  await expect(entry(game, "Ultimate")).toBeFocused();
});

test("Back from a review that is not ready returns to where it was asked for", async ({ game }) => {
  await game.open(`game=ultimate&moves=${ULTIMATE_GAME}`);
  await game.disclose("My games");
  await game.button("Review this game").press("Enter");
  await game.page.getByRole("progressbar").waitFor();
  await game.page.goBack();
  await game.isAt("#games");
  await expect(game.button("Review this game")).toBeFocused();
});

test("Show why is a step of its own, after which the hint or the review is as it was", async ({
  game,
  page,
}) => {
  await game.open("moves=a1-b2-b1-a2");
  await game.button("Hint").click();
  await game.button("Show why").press("Enter");
  await game.isAt(/#view=study.*why=hint$/);
  await expect(game.button("New game")).toHaveCount(0);
  await page.goBack();
  await expect(game.cell("c1")).toHaveAccessibleName(/hint$/);
  await game.play("c1");
  await game.button("Review").press("Enter");
  await game.button("Show why").press("Enter");
  await page.goBack();
  await game.says("Move 4");
  await game.radio("Study", "Analyse").check();
  await game.button("Play on from here").press("Enter");
  await game.button("Two players").press("Enter");
  await game.says("practice copy");
  await page.goBack();
  await game.says("Move 4");
});

test("a review from My games leaves one's own game as it was", async ({ game }) => {
  await game.open();
  await game.play(X_WINS);
  await game.button("New game").click();
  await game.play("b2-c3");
  const before = await game.stored();
  await game.disclose("My games");
  await game.games.last().getByRole("button", { name: "Review" }).press("Enter");
  await game.says("Move 2");
  await game.backToGame();
  const games = (save) => Object.entries(save).filter(([key]) => /game:|current/.test(key));
  expect(games(await game.stored()).sort()).toEqual(games(before).sort());
  await game.button("Undo").press("Enter");
  await game.shows("....X....");
});

test("a link opens Study or My games, stores nothing, and has a way to the game", async ({ game, page }) => {
  await game.open(`view=study&moves=${X_WINS}&at=2`);
  await game.shows("X..O.....");
  await game.button("Next move").click();
  await game.reload();
  await game.shows("XX.O.....");
  await game.open(`view=study&moves=${X_WINS}`);
  await game.says("Move 5 of 5");
  await game.shows("XXXOO....");
  await page.goto(`${game.site.url}#games`);
  await game.says("My games");
  await game.backToGame();
  await game.shows(".........");
  expect(await game.stored()).toEqual({});
});

test("a language in the address outlasts a link in the query", async ({ game, page }) => {
  for (const query of ["lang=de&game=5x5", "game=5x5&lang=de", "lang=de?game=5x5"]) {
    await page.goto(`${game.site.url}?${query}`);
    await expect(page.locator(".cell")).toHaveCount(25);
    await game.isAt("?lang=de");
    await page.reload();
    await game.button("Neues Spiel").waitFor();
  }
});

test.describe("on a tablet that is turned", () => {
  test.use({ hasTouch: true, viewport: UPRIGHT });

  test("More leaves no step behind, so Back to game is the game", async ({ game, page }) => {
    await game.open("moves=b2");
    await game.button("More").tap();
    await page.setViewportSize(SIDEWAYS);
    await game.isAt("");
    await game.choose("Game", "Learn");
    await page.locator(".learn-menu").waitFor();
    await page.setViewportSize(UPRIGHT);
    await game.backToGame();
    await game.shows("....X....");
    await expect(game.sheet).toBeHidden();
  });

  test("the move list stays open, whichever way it is turned", async ({ game, page }) => {
    await page.setViewportSize(SIDEWAYS);
    await game.open("moves=b2-a1");
    await game.disclose("Move list");
    await game.button("Previous move").press("Enter");
    await page.setViewportSize(UPRIGHT);
    await game.button("Close move list").waitFor();
    await page.setViewportSize(SIDEWAYS);
    await game.isAt("");
    await expect(page.getByRole("list", { name: "Move list" })).toHaveCount(1);
    await game.shows("....X....");
    await game.press("PageDown");
    await game.shows("O...X....");
  });

  for (const [panel, field] of [
    ["Type moves", "Row"],
    ["Settings", "Name for X"],
  ]) {
    for (const sizes of [
      [UPRIGHT, SIDEWAYS],
      [SIDEWAYS, UPRIGHT],
    ]) {
      test(`${panel} stays open with its text, from ${sizes[0].width} px`, async ({ game, page }) => {
        await page.setViewportSize(sizes[0]);
        await game.open();
        await game.disclose(panel);
        await game.field(field).focus();
        for (const size of [sizes[1], sizes[0], sizes[1]]) {
          await game.press("2");
          await page.setViewportSize(size);
          await expect(game.button("More")).toHaveCount(size === UPRIGHT ? 1 : 0);
          await expect(game.field(field)).toBeFocused();
        }
        await expect(game.field(field)).toHaveValue("222");
        await game.hasMoves(0);
      });
    }
  }
});

test("no screen's address is an element's id, which would take the focus from the screen", async ({
  game,
  page,
}) => {
  for (const address of ["learn", "games"]) {
    await page.goto(`${game.site.url}#${address}`);
    await game.button("Back to game").waitFor();
    await expect(page.locator(`#${address}`)).toHaveCount(0);
  }
});

for (const [browser, throws] of [
  ["Safari, which throws", true],
  ["Chromium, which says nothing", false],
]) {
  test.describe(`after too many changes for ${browser}`, () => {
    const allow = (page) => page.evaluate(() => sessionStorage.setItem("changes left", "100"));

    test.beforeEach(async ({ game, page }) => {
      await game.open("moves=a1-b2-b1-a2-c1");
      await game.button("Review").click();
      await game.says("Move 4");
      await game.radio("Study", "Analyse").check();
      await game.button("Previous move").press("Enter");
      await allow(page);
      await page.evaluate((isLoud) => {
        for (const name of ["pushState", "replaceState"]) {
          const change = history[name].bind(history);
          history[name] = (data, unused, url) => {
            if (sessionStorage["changes left"]-- > 0) change(data, unused, url);
            else if (isLoud) throw new DOMException("More than 100 times per 10 seconds", "SecurityError");
          };
        }
        for (let step = 0; step < 55; step++) {
          for (const key of ["PageUp", "PageDown"]) {
            document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
          }
        }
      }, throws);
      await game.button("Previous move").click();
      await game.shows("X...O....");
      await game.isAt(/at=3$/);
    });

    test("the address catches up by itself", async ({ game, page }) => {
      await allow(page);
      await game.isAt(/at=2$/);
      await game.reload();
      await game.shows("X...O....");
    });

    test("a screen that opens meanwhile still gets its own entry", async ({ game, page }) => {
      await game.button("Set up a position").click();
      await game.play("c3");
      await allow(page);
      await game.isAt(/view=set-up.*board=100-020-00[12]$/);
      await page.goBack();
      await game.isAt(/at=2$/);
      await game.backToGame();
    });

    test("the browser's Back drops what was waiting", async ({ game, page }) => {
      await page.goBack();
      await allow(page);
      await game.button("Hint").click({ force: true });
      await game.isAt("");
      await game.shows("XXXOO....");
    });
  });
}
