// Solving lessons and puzzles as a player would.

import { expect } from "./game.js";

export const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } };

export const tap = (cell) => cell.tap();
export const press = (cell) => cell.press("Enter");
export const entry = (game, name) => game.page.getByRole("button", { name: new RegExp(`^${name}`) });
export const triedCells = (game) => game.board.getByRole("button", { name: /, tried/ });

export async function openLearn(game, fragment = "learn") {
  await game.page.goto(`${game.site.url}#${fragment}`);
  await game.page.locator(".learn-menu").waitFor();
}

/** The cell that Hint points at, once it has been pressed often enough. */
export async function hinted(game) {
  await game.button("Hint").press("Enter");
  await game.button("Hint").press("Enter");
  const name = await game.board.getByRole("button", { name: /, hint/ }).getAttribute("aria-label");
  return game.board.getByRole("button", { name: name.split(", ", 2).join(", ") + "," });
}

/** Plays a cell, and waits for what comes of it. */
export async function tryCell(game, cell, act = press) {
  await act(cell);
  await expect(game.status).not.toContainText("Hint:");
  await game.says(/Solved|Your turn|Try again|Step \d/);
}

export async function solve(game, act = press) {
  do {
    await tryCell(game, await hinted(game), act);
  } while (!(await game.status.textContent()).includes("Solved"));
}
