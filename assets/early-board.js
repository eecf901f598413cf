// Lets the board that the HTML paints take taps while the wasm loads. The game then plays them.

/* global earlyStarter, firstLanguage, shellWords, storedSetting */

/** No game ends within so few moves, so no rules are needed here. */
const MOST_EARLY_TAPS = 4;

const EARLY_SQUARES = ["a1", "b1", "c1", "a2", "b2", "c2", "a3", "b3", "c3"];

/** A cell with both marks, as in `src/ui/board/marks.rs`. Its class decides which one shows. */
const EARLY_CELL = `<div class="cell"><svg viewBox="0 0 100 100"><path class="mark-x" d="M28 28 72 72M72 28 28 72" pathLength="1"/><path class="mark-o" d="M50 25a25 25 0 0 0 0 50a25 25 0 0 0 0-50" pathLength="1"/></svg></div>`;

/** @param {string} mark */
const markIcon = (mark) => `<svg class="icon"><use href="#${mark}"/></svg>`;

/** The tab keeps the taps under this key, so that they outlast a reload. */
const EARLY_GAME_KEY = "noughts-early-game";

/**
 * Where storage is blocked or full, the taps last only as long as the page.
 * @template T
 * @param {(storage: Storage) => T} use
 */
function withTabStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

const appRoot = /** @type {HTMLElement} */ (document.getElementById("app"));

/** @param {string} first */
function openEarlyBoard(first) {
  const [board, headline, detail] = [".board", ".headline", ".detail"].map(
    (selector) => /** @type {HTMLElement} */ (document.querySelector(selector)),
  );
  const cards = document.querySelectorAll(".player");
  cards.forEach((card) => (card.innerHTML = markIcon(card.classList[1])));
  /** @type {string[]} */
  const moves = [];
  const turn = () => (first === "o" ? "ox" : "xo")[moves.length % 2];

  async function showTurn() {
    board.className = `board fresh turn-${turn()}`;
    cards.forEach((card) => card.classList.toggle("lit", card.classList.contains(turn())));
    await firstLanguage;
    const name = storedSetting(`name-${turn()}`)?.trim();
    const [before, after] = shellWords[name ? "headline.turn.name" : "headline.turn.mark"].split(/{{\w+}}/);
    headline.className = `headline ${turn()}`;
    headline.innerHTML = `${markIcon(turn())}<span class="named"><span></span><bdi></bdi><span></span></span>`;
    [before, name || turn().toUpperCase(), after].forEach((words, index) => {
      headline.children[1].children[index].textContent = words;
    });
    detail.textContent = moves.length ? "" : shellWords["game.classic.rule"];
  }

  /** @param {string} square */
  function play(square) {
    if (moves.includes(square)) return;
    if (moves.length === MOST_EARLY_TAPS) return board.classList.add("waiting");
    board.querySelector(".last")?.classList.remove("last");
    cells[EARLY_SQUARES.indexOf(square)].classList.add(turn(), "last");
    moves.push(square);
    const game = `first=${first}&moves=${moves.join("-")}`;
    appRoot.dataset.earlyGame = game;
    withTabStorage((storage) => storage.setItem(EARLY_GAME_KEY, game));
    showTurn();
  }

  board.insertAdjacentHTML("beforeend", `<div class="early-cells">${EARLY_CELL.repeat(9)}</div>`);
  const cells = board.querySelectorAll(".cell");
  // A click would be lost if the app replaced this board while the mouse button was down.
  cells.forEach((cell, index) =>
    cell.addEventListener("mousedown", (event) => {
      if (!(/** @type {MouseEvent} */ (event).button)) play(EARLY_SQUARES[index]);
    }),
  );
  showTurn();
  const earlier = withTabStorage((storage) => storage.getItem(EARLY_GAME_KEY));
  if (earlier?.startsWith(`first=${first}`)) earlier.match(/[a-c][1-3]/g)?.forEach(play);
}

if (earlyStarter) openEarlyBoard(earlyStarter);
// When the game replaces the HTML's board, it has saved the taps or has opened something else.
new MutationObserver((_, observer) => {
  observer.disconnect();
  withTabStorage((storage) => storage.removeItem(EARLY_GAME_KEY));
}).observe(appRoot, { childList: true });
