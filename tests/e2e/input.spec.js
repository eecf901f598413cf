import { expect, test } from "./support/game.js";

/** A key as some other keyboard sends it. */
function sendKey(page, init) {
  const event = { bubbles: true, cancelable: true, ...init };
  return page.evaluate((it) => document.activeElement.dispatchEvent(new KeyboardEvent("keydown", it)), event);
}

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test("a tap plays, and no digits show", async ({ game, page }) => {
    await game.open();
    await game.cell("c1").tap();
    await game.shows("..X......");
    await expect(page.locator(".keyed")).toHaveCount(0);
  });
});

test("arrows, Home and End move over one tab stop, and Enter or Space plays", async ({ game }) => {
  await game.open();
  await game.radio("Opponent", "Two players").focus();
  await game.press("Tab", "ArrowUp", "ArrowLeft", "Enter", "ArrowDown", "End", "Space");
  await game.press("ArrowRight", "ArrowDown", "ArrowDown", "Home", "ArrowRight", "Enter");
  await game.shows("X....O.X.");
  await expect(game.cell("b3")).toBeFocused();
  await game.press("Tab");
  await expect(game.button("New game")).toBeFocused();
  await game.press("Shift+Tab");
  await expect(game.cell("b3")).toBeFocused();
  await game.play("b1");
  await game.press("Tab");
  await expect(game.button("New game")).toBeFocused();
});

test("digits are laid out as a number pad, on any keyboard", async ({ game, page }) => {
  await game.open();
  await game.press("7");
  await sendKey(page, { code: "Numpad3", key: "3" });
  await sendKey(page, { code: "Digit2", key: "é" });
  await game.cell("b2").focus();
  await sendKey(page, { code: "Numpad8", key: "ArrowUp" });
  await game.shows("XO.....XO");
  await expect(game.cell("b2")).toBeFocused();
  const digit = (cell) => getComputedStyle(cell, "::after").content;
  expect([await game.cell("c1").evaluate(digit), await game.cell("a1").evaluate(digit)]).toEqual([
    '"9"',
    "none",
  ]);
});

test("digits keep out of chords, held keys and text fields, and can be turned off", async ({
  game,
  page,
}) => {
  await game.open();
  await sendKey(page, { code: "Digit5", key: "5", ctrlKey: true });
  await sendKey(page, { code: "Digit5", key: "5", repeat: true });
  await game.disclose("Settings");
  await game.field("Name for X").pressSequentially("R2 b5");
  await expect(game.field("Name for X")).toHaveValue("R2 b5");
  await page.getByRole("checkbox", { name: "Single-key shortcuts" }).uncheck();
  await game.press("5", "h");
  await game.shows(".........");
  await expect(game.status).not.toContainText("Hint");
});

test("R repeats and B reads the board, on a Cyrillic layout too", async ({ game, page }) => {
  await game.open();
  await game.press("9");
  const once = await game.status.textContent();
  await game.press("r");
  expect(await game.status.textContent()).not.toBe(once);
  await game.says("X played top right");
  await sendKey(page, { code: "KeyB", key: "и" });
  await game.says("Row 1: empty, empty, X. Row 2: empty");
});

test("focus survives a move that takes its control away", async ({ game }) => {
  await game.open("computer=o");
  await game.radio("Who goes first?", /^X/).focus();
  await game.press("5");
  await game.hasMoves(2);
  await expect(game.board.locator(":focus")).toHaveCount(1);
});

test("focus stays on a control that brings others in or takes them away", async ({ game, page }) => {
  await game.open();
  await game.radio("Opponent", "Two players").focus();
  await game.press("ArrowRight");
  await expect(game.radio("Opponent", "Computer")).toBeFocused();
  await game.press("Tab", "ArrowDown", "ArrowDown");
  await expect(page.getByRole("combobox", { name: "Level" })).toBeFocused();
  await expect(page.getByRole("combobox", { name: "Level" })).toHaveValue("Medium");
  await game.radio("Who goes first?", /^X/).focus();
  await game.press("ArrowRight");
  await game.hasMoves(1);
  await expect(game.radio("Who goes first?", /^O/)).toBeFocused();
});

test.describe("Type moves", () => {
  async function type(game, ...entries) {
    for (const entry of entries) {
      await game.page.keyboard.insertText(entry);
      await game.press("Enter");
    }
  }

  test.beforeEach(async ({ game }) => {
    await game.open();
    await game.disclose("Type moves");
    await game.field("Row").focus();
  });

  test("plays, shows the matrix and returns to Row", async ({ game, page }) => {
    await type(game, " 2 ", "01", "１", "٢");
    await expect(page.locator(".matrix")).toHaveText("[[0,2,0],[1,0,0],[0,0,0]]");
    await expect(game.field("Row")).toBeFocused();
    await expect(game.field("Row")).toHaveValue("");
  });

  test("asks again for only the wrong field", async ({ game }) => {
    await game.field("Column").fill("3");
    for (const wrong of ["", "x", "4"]) {
      await type(game, wrong);
      await game.says("row from 1 to 3");
      await expect(game.field("Row")).toBeFocused();
      await expect(game.field("Column")).toHaveValue("3");
    }
    await type(game, "1");
    await game.shows("..X......");

    await type(game, "2");
    for (const wrong of ["", "1.5", "0"]) {
      await type(game, wrong);
      await game.says("column from 1 to 3");
      await expect(game.field("Column")).toBeFocused();
      await expect(game.field("Row")).toHaveValue("2");
    }
    await expect(game.field("Column")).toHaveAttribute("aria-invalid", "true");
    await game.isAccessible();
    await type(game, "2");
    await game.shows("..X.O....");
  });

  test("asks for both again when the cell is taken", async ({ game }) => {
    await type(game, "2", "2", "2", "2");
    await game.says("is taken");
    await expect(game.field("Row")).toBeFocused();
    await expect(game.field("Column")).toHaveValue("");
    await game.shows("....X....");
  });

  test("keeps a complaint when the computer replies", async ({ game, page }) => {
    await game.radio("Opponent", "Computer").check();
    await game.stopTime();
    await game.field("Row").focus();
    await type(game, "2", "2", "x");
    await page.clock.runFor(500);
    await game.hasMoves(2);
    await expect(game.field("Row")).toHaveAccessibleDescription(/not a whole number/);
    await expect(game.field("Row")).toHaveAttribute("aria-invalid", "true");
  });

  test("drops a move that comes before the computer's, and says so", async ({ game, page }) => {
    await game.radio("Opponent", "Computer").check();
    await game.stopTime();
    await game.field("Row").focus();
    await type(game, "2", "2", "1", "1");
    await page.clock.runFor(500);
    await game.hasMoves(2);
    await expect(game.field("Row")).toHaveAccessibleDescription(/not your turn yet/);
    await type(game, "3");
    await game.says("column from 1 to 3");
    await expect(game.field("Column")).toBeFocused();
    await game.hasMoves(2);
  });

  test("opens in view on a phone, and keeps the turn in sight", async ({ game, page }) => {
    await page.setViewportSize({ width: 390, height: 720 });
    await game.reload();
    await game.disclose("Type moves");
    await expect(game.field("Row")).toBeInViewport({ ratio: 1 });
    await game.field("Row").focus();
    await type(game, "2", "2");
    await expect(page.locator(".typing").getByText("O's turn")).toBeInViewport({ ratio: 1 });
  });

  test("gives the result to whoever types on after the end", async ({ game, page }) => {
    await page.setViewportSize({ width: 844, height: 390 });
    await game.reload();
    await game.disclose("Type moves");
    await game.field("Row").focus();
    await type(game, ..."1121122213", "2");
    await game.says("X wins");
    await expect(page.locator(".typing .title")).toHaveText("X wins!");
    await expect(page.locator(".typing .title")).toBeInViewport();
    await expect(game.board).toBeInViewport({ ratio: 1 });
  });

  test("keeps a half-typed move while the page changes around it", async ({ game }) => {
    await type(game, "2");
    await game.choose("Game", "5x5");
    await game.play("a1");
    await game.choose("Game", "Classic");
    await expect(game.field("Row")).toHaveValue("2");
  });
});

for (const [screen, address] of [
  ["Play", "game=ultimate&moves=e5"],
  ["Study", "view=study&game=ultimate&moves=e5"],
  ["Learn", "lesson=take-board"],
]) {
  test(`a move typed into the wrong board is told the rows and columns, on ${screen}`, async ({ game }) => {
    await game.open(address);
    await game.disclose("Type moves");
    await game.field("Row").fill("9");
    await game.field("Column").fill("9");
    await game.press("Enter");
    const answer = /centre board.*rows 4 to 6, columns 4 to 6/;
    await game.says(answer);
    await expect(game.field("Row")).toHaveAccessibleDescription(answer);
  });
}

for (const [browser, sign] of [
  ["Chromium and Firefox", { isComposing: true }],
  ["Safari", { keyCode: 229 }],
]) {
  test(`keys that work an input method do nothing else, as sent by ${browser}`, async ({ game, page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await game.open();
    await game.disclose("Settings");
    await game.field("Name for X").focus();
    await sendKey(page, { key: "Escape", ...sign });
    await expect(game.field("Name for X")).toBeFocused();
    await sendKey(page, { key: "Escape" });
    await expect(game.sheet).toHaveCount(0);

    await game.open("view=study&moves=b2-a1");
    await game.field("Moves").fill("c3");
    // Page Up and Page Down turn the pages of an input method's candidates.
    for (const key of ["Enter", "PageUp"]) expect(await sendKey(page, { key, ...sign })).toBe(true);
    await game.shows("O...X....");
  });
}

test("a list keeps its own keys, and Shift makes a digit only where the layout does", async ({
  game,
  page,
}) => {
  await game.open();
  await sendKey(page, { code: "Digit1", key: "!", shiftKey: true });
  await sendKey(page, { code: "Digit7", key: "7", shiftKey: true });
  await game.shows("X........");
  await game.chooser.press("Enter");
  await game.press("u");
  await expect(game.chooser).toHaveText("Ultimate");
  await game.chooser.press("Enter");
  await game.press("5");
  await expect(game.chooser).toHaveText("5x5");
  await game.choose("Game", "Classic");
  await game.shows("X........");
});

test("after a game or a level is chosen, digits and letters go to the board again", async ({ game }) => {
  await game.stopTime();
  await game.open();
  await game.chooser.click();
  await game.page.getByRole("button", { name: /^Misère/ }).press("Enter");
  await expect(game.chooser).toBeFocused();
  await game.press("7", "5");
  await game.shows("X...O....");
  await game.press("u", "u");
  await game.shows(".........");
  await expect(game.chooser).toHaveText("Misère");
  await game.radio("Opponent", "Computer").check();
  await game.page.getByRole("combobox", { name: "Level" }).pressSequentially("Medium7");
  await expect(game.page.getByRole("combobox", { name: "Level" })).toHaveValue("Medium");
  await game.shows("X........");
});

test("the arrows, Home and End go through the open list of games", async ({ game, page }) => {
  await game.open("game=misere");
  await game.chooser.press("Enter");
  for (const [key, name] of [
    ["ArrowDown", "5x5"],
    ["End", "Learn"],
    ["ArrowDown", "Learn"],
    ["Home", "Classic"],
    ["ArrowUp", "Classic"],
    ["ArrowDown", "Misère"],
  ]) {
    await game.press(key);
    await expect(page.getByRole("dialog").getByRole("button", { name })).toBeFocused();
  }
  await game.press("ArrowUp", "Enter");
  await expect(game.chooser).toHaveText("Classic");
});
