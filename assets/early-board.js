// Lets the board that the HTML paints take taps while the wasm loads. The game then plays them.

/* global earlyStarter, firstLanguage, shellWords */

/** No game ends within so few moves, so no rules are needed here. */
const MOST_EARLY_TAPS = 4;

/** A cell with both marks, as in `src/ui/board/marks.rs`. Its class decides which one shows. */
const EARLY_CELL = `<div class="cell"><svg viewBox="0 0 100 100"><path class="mark-x" d="M28 28 72 72M72 28 28 72" pathLength="1"/><path class="mark-o" d="M50 25a25 25 0 0 0 0 50a25 25 0 0 0 0-50" pathLength="1"/></svg></div>`;

/** @param {string} first */
function openEarlyBoard(first) {
  const [root, board, headline] = ["#app", ".board", ".headline"].map(
    (selector) => /** @type {HTMLElement} */ (document.querySelector(selector)),
  );
  /** @type {string[]} */
  const moves = [];
  const turn = () => (first === "o" ? "ox" : "xo")[moves.length % 2];

  async function showTurn() {
    board.className = `board fresh turn-${turn()}`;
    await firstLanguage;
    headline.className = `headline ${turn()}`;
    headline.innerHTML = `<svg class="icon"><use href="#${turn()}"/></svg><span></span>`;
    headline.children[1].textContent = shellWords["shell.turn"].replace("{{mark}}", turn().toUpperCase());
  }

  board.insertAdjacentHTML("beforeend", `<div class="early-cells">${EARLY_CELL.repeat(9)}</div>`);
  board.querySelectorAll(".cell").forEach((cell, index) => {
    const square = "abc"[index % 3] + (1 + Math.floor(index / 3));
    // A click would be lost if the app replaced this board while the mouse button was down.
    cell.addEventListener("mousedown", (event) => {
      if (/** @type {MouseEvent} */ (event).button || moves.includes(square)) return;
      if (moves.length === MOST_EARLY_TAPS) return board.classList.add("waiting");
      board.querySelector(".last")?.classList.remove("last");
      cell.classList.add(turn(), "last");
      moves.push(square);
      root.dataset.earlyGame = `first=${first}&moves=${moves.join("-")}`;
      showTurn();
    });
  });
  showTurn();
}

if (earlyStarter) openEarlyBoard(earlyStarter);
