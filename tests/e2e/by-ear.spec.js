import { expect, test } from "./support/game.js";

/** Runs in the page: notes the live region as it is parsed, and each text that it then holds. */
function listen() {
  window.heard = [];
  new MutationObserver(() => {
    const region = document.querySelector("[role=status]");
    window.firstRegion ??= region;
    const text = region?.innerText.trim();
    if (text && text !== window.heard.at(-1)) window.heard.push(text);
  }).observe(document, { subtree: true, childList: true, characterData: true });
}

test("one atomic region, there before its first message, says each event once", async ({ game, page }) => {
  await page.addInitScript(listen);
  await game.open("moves=b2-b2");
  await game.open("moves=a1-a2-b1-b2&computer=o&level=expert");
  await game.says("Link opened");
  await game.play("c3");
  await game.says("Game over");
  expect(await page.evaluate(() => window.heard)).toEqual([
    "Loading the game…",
    "That link cannot be opened. Move 2 (b2) is on a taken cell. X's turn.",
    "Link opened: Classic. O played centre. Your turn.",
    "X played bottom right. Computer's turn.",
    "O played middle right. Game over. Computer wins. The line runs from middle left to middle right.",
  ]);
  await expect(game.status).toHaveAttribute("aria-atomic", "true");
  const isFirstWithOneText = (region) => region === window.firstRegion && region.childNodes.length === 1;
  expect(await game.status.evaluate(isFirstWithOneText)).toBe(true);
});

test("the board is inside an application, where NVDA passes every key on", async ({ game, page }) => {
  await game.open();
  await expect(page.getByRole("application").getByRole("grid", { name: "Board" })).toBeVisible();
  await expect(page.getByRole("application").getByRole("button")).toHaveCount(9);
});

test("in Ultimate the keyboard's focus follows to the active board", async ({ game }) => {
  await game.open("game=ultimate&computer=o&level=easy");
  await game.press("Tab");
  await game.cell("b2").focus();
  for (let turn = 1; turn <= 4; turn++) {
    await game.press("Enter");
    await game.hasMoves(2 * turn);
    await expect(game.playable.and(game.board.locator(":focus"))).toHaveCount(1);
  }
  await game.press("u");
  await expect(game.playable.and(game.board.locator(":focus"))).toHaveCount(1);
  await game.button("Redo").press("Enter");
  await expect(game.button("Redo")).toBeFocused();
});

test("a free move says why and lists the open boards, in the words of the cells", async ({ game }) => {
  await game.open("game=ultimate&moves=d4-b2-e4-e2-f4");
  await expect(game.cell("h2")).toHaveAccessibleName(/, centre of the top right board,/);
  await game.play("h2");
  await game.says(/O played centre of the top right board\..*Open boards: top left board, top middle/);
  await expect(game.detail).toHaveText("The centre board is won, so X has a free move.");
});

test("a button reads the board", async ({ game }) => {
  await game.open("game=ultimate&moves=e5-d4-b2");
  await game.disclose("Type moves");
  await game.button("Read the board").click();
  await expect(game.status).toHaveText(/^In the centre board, X has centre; O has top left\. O's turn/);
});

test("a message waits for a change of the whole board to pass, and loses nothing", async ({ game, page }) => {
  await game.stopTime();
  await game.open("game=ultimate&computer=o");
  await game.press("Tab");
  await game.cell("b2").press("Enter");
  await page.clock.runFor(450);
  await game.hasMoves(2);
  await game.says("Link opened");
  await page.clock.runFor(550);
  await expect(game.status).toHaveText(/^X played centre of the top left board\..* O played .*Your turn/);
});

test("typing a name says nothing", async ({ game, page }) => {
  await page.addInitScript(listen);
  await game.open();
  await game.disclose("Settings");
  await game.field("Name for X").pressSequentially("Ann");
  await expect(game.headline).toContainText("Ann");
  expect(await page.evaluate(() => window.heard)).toEqual(["Loading the game…", "X's turn."]);
});
