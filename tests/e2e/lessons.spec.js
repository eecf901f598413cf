import { expect, test } from "./support/game.js";
import { PHONE, entry, hinted, openLearn, press, solve, tap, triedCells, tryCell } from "./support/learn.js";

const steps = (game) => game.page.getByRole("img", { name: /^Step \d of \d/ });

/** Takes Next step or Next lesson until the course offers a game, and gives that button. */
async function finishCourse(game, takeStep) {
  const onward = game.page.getByRole("button", { name: /^(Next step|Next lesson|Play .* on the Ladder)/ });
  for (;;) {
    await takeStep(await steps(game).getAttribute("aria-label"));
    const [label, address] = [await onward.textContent(), game.page.url()];
    await expect(game.button("Try puzzles")).toHaveCount(label === "Next step" ? 0 : 1);
    if (label.startsWith("Play")) return onward;
    await onward.press("Enter");
    await expect(game.page).not.toHaveURL(address);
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
    const box = await game.board.boundingBox();
    const play = await finishCourse(game, async (step) => {
      if (step.includes(" 2 of ")) {
        await hinted(game);
        await tryCell(game, game.playable.and(page.locator(":not([aria-label*=hint])")).first(), tap);
        await expect(page.locator(".card .label")).toHaveText("Not that one");
        await game.button("Try again").press("Enter");
        await expect(triedCells(game)).toHaveCount(1);
      }
      await page.evaluate(() => scrollTo(0, 0));
      expect(await game.board.boundingBox(), page.url()).toEqual(box);
      await solve(game, tap);
    });
    await game.says("Course done!");
    await game.isAccessible();
    await play.press("Enter");
    await game.isAt("");
    await expect(game.chooser).toContainText("Ultimate");
    await expect(page.getByRole("list", { name: "Score" })).toContainText("Rung 3");
    await game.button("Learn").press("Enter");
    await expect(game.button("Play Ultimate on the Ladder: rung 3")).toBeVisible();
    await entry(game, "Ultimate Course done").press("Enter");
    await expect(page.getByRole("img", { name: "Done", exact: true })).toHaveCount(12);
    await game.isAccessible();
  });

  test("a double tap on Skip skips one step, and the others count", async ({ game, page }) => {
    await game.open("lesson=fork");
    await game.button("Skip").dblclick();
    await expect(steps(game)).toHaveAccessibleName("Step 2 of 4");
    for (let step = 2; step <= 4; step++) {
      await solve(game);
      await game.button("Next step").press("Enter");
    }
    await game.button("Classic").press("Enter");
    await expect(page.getByRole("button", { name: "Fork 3 of 4 steps" })).toBeVisible();
  });

  test("the first sight has today's puzzle, the player's course and a rating", async ({ game, page }) => {
    await game.open("lesson=four");
    await solve(game, tap);
    await game.open("puzzle=1");
    await solve(game, tap);
    await game.button("Learn").press("Enter");
    for (const name of ["Today's puzzle", "5x5 0 of 6", "Go on", "Puzzles 5x5 Rating \\d+", "Your mistakes"])
      await expect(entry(game, name)).toBeInViewport({ ratio: 1 });
    await expect(entry(game, "Today's puzzle").locator(".thumbnail")).toBeVisible();
    await game.isAccessible();
    await page.getByRole("button", { name: "Go on: Four in a row" }).press("Enter");
    await game.isAt("#lesson=four&step=2");
  });

  test("the task is the largest text, whatever the card says", async ({ game, page }) => {
    await game.open("lesson=safe-send");
    await game.cell("h7").tap();
    await game.button("Try again").waitFor();
    const size = (it) => parseFloat(getComputedStyle(it).fontSize);
    const others = await Promise.all(
      (await page.locator("h1, .card p, .card button").all()).map((it) => it.evaluate(size)),
    );
    expect(await game.headline.evaluate(size)).toBeGreaterThan(Math.max(...others));
  });
});

test("Classic's course is finished by keyboard, and leads to puzzles on its idea", async ({ game }) => {
  test.slow();
  await openLearn(game);
  await entry(game, "Start here").press("Enter");
  await finishCourse(game, () => solve(game, press));
  await game.open("lesson=fork&step=4");
  await solve(game);
  await game.button("Try puzzles").press("Enter");
  await game.isAt(/#puzzle=\d+&idea=fork$/);
  await solve(game);
  await game.says("Solved! A fork.");
});

test("a wrong move in a lesson is drawn, told what it did, and stays marked", async ({ game }) => {
  await game.open("lesson=block");
  await game.play("a1");
  await expect(game.detail).toHaveText("It lets O win with the next move.");
  await expect(game.cell("c3")).toHaveClass(/ghost/);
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
  expect(requests.filter((name) => name.endsWith(".css"))).toHaveLength(3);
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

  for (const file of ["lessons.txt", "en.learn.txt", "exercise.css"]) {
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
