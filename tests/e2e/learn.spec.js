import { expect, test } from "./support/game.js";

const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } };

const tap = (cell) => cell.tap();
const press = (cell) => cell.press("Enter");
const entry = (game, name) => game.page.getByRole("button", { name: new RegExp(`^${name}`) });

/** The cell that Hint points at. */
async function hinted(game) {
  await game.button("Hint").press("Enter");
  const name = await game.board.getByRole("button", { name: /, hint/ }).getAttribute("aria-label");
  return game.board.getByRole("button", { name: name.split(", ", 2).join(", ") + "," });
}

async function solve(game, act) {
  do {
    await act(await hinted(game));
    await game.says(/Solved|Go on/);
  } while (!(await game.status.textContent()).includes("Solved"));
}

for (const [means, options, act] of [
  ["touch", PHONE, tap],
  ["keyboard", {}, press],
]) {
  test.describe(`by ${means}`, () => {
    test.use(options);

    test("every lesson can be finished, and is then ticked", async ({ game, page }) => {
      test.slow();
      await game.open("lesson=win");
      for (let lesson = 1; lesson <= 13; lesson++) {
        if (lesson > 1) await game.button("Next lesson").press("Enter");
        await solve(game, act);
      }
      await game.button("Learn").press("Enter");
      await expect(page).toHaveURL(/#learn$/);
      await page.reload();
      await expect(page.getByRole("img", { name: "Done" })).toHaveCount(13);
      await game.isAccessible();
    });

    test("a puzzle is failed, explained, tried again and solved, offline", async ({ game, page }) => {
      await game.open();
      await game.goOffline();
      await page.goto(`${game.site.url}?offline#puzzle=5`);
      await game.says("Win in 2 moves");
      await hinted(game);
      await act(game.playable.and(page.locator(":not([aria-label*=hint])")).first());
      await game.says(/Try again/);
      await game.button("Show why").press("Enter");
      await game.says("Step 1 of");
      await game.isAccessible();
      await game.button("Try again").press("Enter");
      await solve(game, act);
      await game.button("Next puzzle").press("Enter");
      await game.says(/Ultimate: puzzle \d+/);
      await expect(page).not.toHaveURL(/puzzle=5$/);
    });
  });
}

test("a wrong move in a lesson shows what it leads to", async ({ game }) => {
  await game.open("lesson=block");
  await game.play("a1");
  await game.says("Step 2 of 2: O at bottom right. O wins.");
  await expect(game.detail).toContainText("That loses");
  await game.button("Try again").press("Enter");
  await game.press("3");
  await game.says("Solved");
});

test("Learn loads on first use, disturbs nothing, and is left by Back", async ({ game, page }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await game.open();
  await game.play("a1-a2");
  expect(requests.join()).not.toContain("puzzles");
  for (const leave of [() => page.goBack().then(() => page.goBack()), () => game.backToGame()]) {
    await game.choose("Game", "Learn");
    await page.getByText("Puzzles by game").waitFor();
    await entry(game, "Win Classic").press("Enter");
    await game.cell("c3").press("Enter");
    await game.says("Solved");
    await leave();
    await game.shows("X..O.....");
    await expect(page).toHaveURL(game.site.url);
  }
  await game.scores(0, 0, 0);
  expect(requests.filter((url) => url.includes("puzzles"))).toHaveLength(1);
});

test("the first choice of Ultimate offers its first lesson, once", async ({ game, page }) => {
  await game.open();
  await game.choose("Game", "Ultimate");
  await expect(game.radio("Who goes first?", "X")).toBeVisible();
  await entry(game, "New to Ultimate").press("Enter");
  await game.says("Ultimate: Sending");
  await page.goBack();
  await game.choose("Game", "Classic");
  await game.choose("Game", "Ultimate");
  await game.hasMoves(0);
  await expect(entry(game, "New to Ultimate")).toHaveCount(0);
});

test.describe("in Tokyo", () => {
  test.use({ timezoneId: "Asia/Tokyo", permissions: ["clipboard-read", "clipboard-write"] });

  test("the daily puzzle changes at local midnight, and its result gives nothing away", async ({
    game,
    page,
  }) => {
    const marksAt = async (time) => {
      await page.clock.setFixedTime(new Date(`${time}+09:00`));
      await page.goto("about:blank");
      await game.open("puzzle=daily");
      return game.marks();
    };
    const morning = await marksAt("2027-03-01T00:01");
    expect(await marksAt("2027-03-01T23:59")).toBe(morning);
    expect(await marksAt("2027-03-02T00:01")).not.toBe(morning);
    await solve(game, press);
    await game.button("Share result").press("Enter");
    await game.says("Link copied");
    expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
      /^I solved the Noughts puzzle of Mar 2, 2027 in 1 try. I had a hint. \S+#puzzle=\d+$/,
    );
  });
});

test.describe("with no service worker", () => {
  test.use({ serviceWorkers: "block" });

  test("a bad puzzle link names its cause, and a failed download is tried again", async ({ game, page }) => {
    game.site.missing.push("puzzles.txt");
    await page.goto(`${game.site.url}#puzzle=1`);
    await game.says("The puzzles could not be loaded");
    game.site.missing.pop();
    await entry(game, "Next puzzle").press("Enter");
    await game.says("You are X");
    for (const [number, cause] of [
      ["9999", "There is no puzzle 9999"],
      ["abc", "“abc” is not a puzzle's number"],
    ]) {
      await page.goto(`${game.site.url}#puzzle=${number}`);
      await game.says(cause);
      await expect(game.detail).toContainText(cause);
    }
  });
});
