import { expect, test } from "./support/game.js";
import { PHONE, entry, hinted, openLearn, press, solve, tap, triedCells, tryCell } from "./support/learn.js";

/** Takes Next step or Next lesson to the course's end. */
async function finishCourse(game, takeStep) {
  const onward = game.page.getByRole("button", { name: /^(Next step|Next lesson|Finish)$/ });
  for (let label = ""; label !== "Finish";) {
    const title = await game.page.getByRole("heading", { level: 1 }).textContent();
    await takeStep(title);
    label = await onward.textContent();
    await expect(game.button("Try puzzles")).toHaveCount(label === "Next step" ? 0 : 1);
    await onward.press("Enter");
    await expect(game.page.getByRole("heading", { level: 1 })).not.toHaveText(title);
  }
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("Ultimate's course is finished by touch, with a wrong move in every lesson", async ({
    game,
    page,
  }) => {
    test.setTimeout(240_000);
    await game.open("lesson=sending");
    const { y } = await game.board.boundingBox();
    await finishCourse(game, async (title) => {
      if (title.includes(" 2 of ")) {
        await hinted(game);
        await tryCell(game, game.playable.and(page.locator(":not([aria-label*=hint])")).first(), tap);
        await expect(game.headline).toHaveText("Not that one");
        await game.button("Try again").press("Enter");
        await expect(triedCells(game)).toHaveCount(1);
      }
      expect((await game.board.boundingBox()).y, title).toBe(y);
      await solve(game, tap);
    });
    await page.reload();
    await entry(game, "Ultimate 12 of 12").press("Enter");
    await expect(page.getByRole("img", { name: "Done" })).toHaveCount(12);
    await game.isAccessible();
  });

  test("a double tap on Skip skips one step", async ({ game, page }) => {
    await game.open("lesson=fork");
    await game.button("Skip").dblclick();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Classic: Fork, 2 of 4");
  });

  test("the first sight has the way on, every course and a rating", async ({ game, page }) => {
    await game.open("lesson=win");
    await solve(game, tap);
    await game.open("puzzle=1");
    await solve(game, tap);
    await game.button("Learn").press("Enter");
    for (const name of ["Go on", "Classic", "Vanishing"])
      await expect(entry(game, name)).toBeInViewport({ ratio: 1 });
    await expect(
      page.getByRole("img", { name: /^Your puzzle rating has gone from 600 to \d+/ }),
    ).toBeInViewport();
    await game.isAccessible();
    await entry(game, "Go on").press("Enter");
    await game.isAt("#lesson=win&step=2");
  });
});

test("Classic's course is finished by keyboard, and leads to puzzles on its idea", async ({ game }) => {
  test.slow();
  await openLearn(game);
  await entry(game, "Start here").press("Enter");
  await finishCourse(game, () => solve(game, press));
  await game.isAt("#learn");
  await game.open("lesson=fork&step=4");
  await solve(game);
  await game.button("Try puzzles").press("Enter");
  await game.isAt(/#puzzle=\d+&idea=fork$/);
  await solve(game);
  await game.says("The idea: A fork.");
});

test("a wrong move in a lesson is played out, told what it did, and stays marked", async ({ game }) => {
  await game.open("lesson=block");
  await game.play("a1");
  await game.says("Step 2 of 2: O at bottom right. O wins.");
  await expect(game.detail).toHaveText("It lets O win with the next move.");
  await game.button("Try again").press("Enter");
  await expect(triedCells(game)).toHaveAccessibleName(/^Row 1, column 1, empty/);
  await game.press("3");
  await game.says("Solved");
});

test("Learn loads on first use, disturbs nothing, and is left by Back", async ({ game, page }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url().split("/").pop()));
  const files = () => requests.filter((name) => name.endsWith(".txt")).sort();
  await game.open();
  await game.play("a1-a2");
  expect(files()).toEqual([]);
  for (const leave of [() => page.goBack().then(() => page.goBack()), () => game.backToGame()]) {
    await game.choose("Game", "Learn");
    await entry(game, "(Start here|Go on)").press("Enter");
    await solve(game);
    await leave();
    await game.shows("X..O.....");
    await expect(page).toHaveURL(game.site.url);
  }
  await game.scores(0, 0, 0);
  expect(files()).toEqual(["en.learn.txt", "lessons.txt", "puzzle-notes.txt", "puzzles.txt"]);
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

test.describe("with no service worker", () => {
  test.use({ serviceWorkers: "block" });

  for (const file of ["lessons.txt", "en.learn.txt"]) {
    test(`without ${file} there is a message, and Try again opens what was asked for`, async ({
      game,
      page,
    }) => {
      game.site.missing.push(file);
      await page.goto(`${game.site.url}#puzzle=1`);
      await game.says("could not be loaded");
      await expect(game.detail).toContainText("could not be loaded");
      game.site.missing.pop();
      await game.button("Try again").press("Enter");
      await game.says("5x5: puzzle 1. You are X");
    });
  }

  test("a download that hangs gets a message and a retry, and a slow one still arrives", async ({
    game,
    page,
  }) => {
    const held = [];
    await page.route(/puzzles\.txt/, (route) => held.push(route));
    await page.clock.install();
    await game.open();
    await game.button("Learn").press("Enter");
    for (const requests of [1, 2]) {
      if (requests === 2) await game.button("Try again").press("Enter");
      await game.says("Loading the lessons");
      await expect.poll(() => held.length).toBe(requests);
      await page.clock.runFor(8000);
      await game.says("could not be loaded");
    }
    await held[1].continue();
    await expect(page.locator(".learn-menu")).toBeFocused();
    await page.goBack();
    await game.isAt("");
  });
});
