import { Game, expect, test } from "./support/game.js";
import { PHONE, entry, hinted, openLearn, press, solve, tap, triedCells, tryCell } from "./support/learn.js";

for (const [means, options, act] of [
  ["touch", PHONE, tap],
  ["keyboard", {}, press],
]) {
  test.describe(`by ${means}`, () => {
    test.use({ ...options, serviceWorkers: "allow" });

    test("a puzzle is failed, explained, solved and studied, offline", async ({ game, page }) => {
      await game.open();
      await game.goOffline();
      await page.goto(`${game.site.url}?offline#puzzle=5`);
      await game.says("Win in 2 moves");
      await hinted(game);
      await tryCell(game, game.playable.and(page.locator(":not([aria-label*=hint])")).first(), act);
      await expect(triedCells(game)).toHaveCount(1);
      await game.button("Show why").press("Enter");
      await game.says(/Step \d of/);
      await expect(page.locator(".card .label")).toHaveText(/^Step \d of/);
      await game.isAccessible();
      await game.button("Try again").press("Enter");
      await solve(game, act);
      await game.says(/Solved! \w/);
      await game.button("Study").press("Enter");
      await expect(page.getByRole("list", { name: "Best moves" })).toContainText("win within");
      await page.goBack();
      await game.button("Next puzzle").press("Enter");
      await game.says(/Ultimate: puzzle \d+/);
      await expect(page).not.toHaveURL(/puzzle=5$/);
    });
  });
}

test("a reload finds a puzzle where it was, with its wrong moves marked", async ({ game }) => {
  await game.open("puzzle=3");
  await tryCell(game, game.cell("c4"));
  await game.says("Win in 2 moves");
  for (const [index, cell] of ["c1", "d1"].entries()) {
    await game.cell(cell).press("Enter");
    await expect(triedCells(game)).toHaveCount(index + 1);
  }
  const marks = await game.marks();
  await game.reload();
  await game.shows(marks);
  await expect(triedCells(game)).toHaveCount(2);
});

test("a reviewed mistake becomes a puzzle, and leaves once it is solved", async ({ game, page }) => {
  await game.open("moves=b2-b1");
  await game.play("b3-a1-c1-a3-a2-c2-c3");
  await game.button("Review").press("Enter");
  await game.isReviewed();
  await game.backToGame();
  await game.button("Learn").press("Enter");
  await entry(game, "Your mistakes 1 mistake").press("Enter");
  await game.says("Find a better move");
  await game.reload();
  await tryCell(game, game.cell("c3"));
  await expect(game.detail).toContainText("leaves your list");
  await page.reload();
  await game.says("Lessons, puzzles and sets");
  await expect(page.getByRole("button", { name: /^Your mistakes Review one/ })).toBeVisible();
});

test("the nudge is free, a double click buys no more, and a solution shows its points", async ({
  game,
  page,
}) => {
  await game.open("puzzle=8");
  await game.button("Hint").dblclick();
  await expect(page.locator(".card")).toContainText(/Your rating then falls by \d+/);
  await game.cell("a8").click();
  await expect(page.locator(".card .rating")).toHaveText(/^Rating \d+ \(\+\d+\)$/);
});

test("news that follows a hint is not labelled as one", async ({ game, page }) => {
  const label = page.locator(".card .label");
  for (const [act, news] of [
    [() => game.board.locator(".cell.x").first().press("Enter"), "taken"],
    [() => game.button("Share").press("Enter"), /link/i],
  ]) {
    await page.goto("about:blank");
    await game.open("puzzle=8");
    await game.button("Hint").click();
    await expect(label).toHaveText("Hint");
    await act();
    await expect(game.detail).toContainText(news);
    await expect(label).toHaveCount(0);
  }
});

test.describe("with no service worker", () => {
  test.use({ serviceWorkers: "block" });

  test("a move that the engine could not judge has Try again", async ({ game }) => {
    game.site.missing.push("worker_bg.wasm");
    await game.open("puzzle=3");
    await game.cell("c4").press("Enter");
    await game.button("Try again").waitFor();
    game.site.missing.pop();
    await game.button("Try again").press("Enter");
    await game.says("Win in 2 moves");
  });
});

test("a bad puzzle link names its cause", async ({ game, page }) => {
  for (const [address, cause] of [
    ["9999", "There is no puzzle 9999"],
    ["abc", "“abc” is not a puzzle's number"],
    ["376&day=2026-13-01", "“2026-13-01” is not a date"],
  ]) {
    await page.goto(`${game.site.url}#puzzle=${address}`);
    await game.says(cause);
    await expect(game.detail).toContainText(cause);
  }
});

test.describe("in Tokyo", () => {
  test.use({ timezoneId: "Asia/Tokyo", permissions: ["clipboard-read", "clipboard-write"] });
  const setTime = (game, time) => game.page.clock.setFixedTime(new Date(`${time}+09:00`));

  async function sharedResult(game) {
    await game.button("Share result").press("Enter");
    await game.says("Your result is copied");
    return game.page.evaluate(() => navigator.clipboard.readText());
  }

  test("the daily puzzle changes at local midnight", async ({ game, page }) => {
    for (const [time, address] of [
      ["2026-12-26T00:01", "#puzzle=376&day=2026-12-26"],
      ["2026-12-26T23:59", "#puzzle=376&day=2026-12-26"],
      ["2026-12-27T00:01", "#puzzle=377&day=2026-12-27"],
    ]) {
      await setTime(game, time);
      await page.goto("about:blank");
      await game.open("puzzle=daily");
      await game.isAt(address);
    }
  });

  test("midnight leaves the focus on Today's puzzle", async ({ game, page }) => {
    await page.clock.install({ time: new Date("2026-12-26T23:50+09:00") });
    await openLearn(game);
    const daily = entry(game, "Today's puzzle");
    const picture = await daily.locator(".x").getAttribute("d");
    await daily.focus();
    await page.clock.fastForward("20:00");
    await expect(daily.locator(".x")).not.toHaveAttribute("d", picture);
    await expect(daily).toBeFocused();
  });

  test("a list that was left open overnight opens the new day's puzzle", async ({ game }) => {
    await setTime(game, "2026-12-26T23:59");
    await openLearn(game);
    await setTime(game, "2026-12-27T00:01");
    await entry(game, "Today's puzzle").press("Enter");
    await game.isAt("#puzzle=377&day=2026-12-27");
  });

  test("a day's result is its own, outlasts a reload and the night, and opens for a friend", async ({
    game,
    page,
    browser,
  }) => {
    await setTime(game, "2026-12-20T12:00");
    await game.open("puzzle=376");
    await solve(game);
    await setTime(game, "2026-12-26T12:00");
    await page.goto("about:blank");
    await openLearn(game);
    await expect(page.getByRole("img", { name: "Done" })).toHaveCount(0);
    await entry(game, "Today's puzzle").press("Enter");
    await tryCell(game, game.cell("c3"));
    const result = `I solved the Noughts puzzle of Dec 26, 2026 in 1 try. ${game.site.url}#len=11&puzzle=376&day=2026-12-26`;
    expect(await sharedResult(game)).toBe(result);

    await setTime(game, "2026-12-27T08:00");
    await game.reload();
    await game.says(/puzzle of Dec 26, 2026.*Solved/);
    await game.button("Learn").press("Enter");
    await entry(game, "Dec 26, 2026").press("Enter");
    expect(await sharedResult(game)).toBe(result);

    const context = await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"] });
    const friend = await new Game(await context.newPage(), game.site).open(result.split("#")[1]);
    await solve(friend);
    expect(await sharedResult(friend)).toBe(result.replace("try.", "try. I had a hint."));
    await context.close();
  });
});
