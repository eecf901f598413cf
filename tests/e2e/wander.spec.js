// A seeded walk between the screens, against a model of the browser's history.

import { cases } from "./support/breadth.js";
import { X_WINS, expect, test } from "./support/game.js";

/** A walk takes at least the first number of steps, and goes on until it has been on every screen. */
const [STEPS, MOST_STEPS] = [70, 300];
const SCREENS = ["editor", "games", "learn", "play", "qr", "study"];
const SIZES = [
  { width: 820, height: 1180 },
  { width: 1180, height: 820 },
];

/** Gives a function that picks one of its items, always in the same order for one seed. */
function picker(seed) {
  let state = seed;
  return (items) => {
    state = (state * 48271) % 2147483647;
    return items[(state >> 8) % items.length];
  };
}

/** Runs in the page: which screen is on show, going only by its controls. */
function sight() {
  const names = [...document.querySelectorAll("button")].map((it) => it.ariaLabel ?? it.textContent);
  const signs = {
    play: "New game",
    games: "Back up",
    why: "Back to the position",
    exercise: "Start over",
    editor: "Study this position",
  };
  const screens = Object.keys(signs).filter((screen) => names.includes(signs[screen]));
  if (document.querySelector(".study") && !screens.includes("why")) screens.push("review");
  const list = document.querySelector(".learn-menu");
  if (list) screens.push(list.matches(".course") ? "course" : "learn");
  if (document.querySelector(".qr-code")) screens.push("qr");
  const dialog = document.querySelector("[role=dialog]");
  const panel = dialog?.ariaLabel ?? (names.includes("Close move list") ? "Move list" : "");
  const focused = document.activeElement;
  const focus =
    focused === document.body ? "nowhere" : (dialog?.contains(focused) ?? true) && focused.checkVisibility();
  return { screen: screens.join(), panel, focus, hasWayBack: names.includes("Back to game") };
}

function screenAt(address) {
  const { hash } = new URL(address);
  if (hash.startsWith("#view=study")) return hash.includes("why=") ? "why" : "review";
  if (hash.startsWith("#qr&")) return "qr";
  if (hash.startsWith("#view=set-up")) return "editor";
  if (/^#(lesson|puzzle)=/.test(hash)) return "exercise";
  return hash.includes("course=") ? "course" : hash.slice(1) || "play";
}

/** Runs in the page: the stored game in play, less the times at which it was last touched. */
function gameInPlay() {
  const { game } = JSON.parse(localStorage.getItem("noughts:current"));
  return { ...JSON.parse(localStorage.getItem(`noughts:game:${game}`)), after: null };
}

/** What Back and Forward should find. A stop is a screen, or on Play the name of a panel. */
class History {
  entries = [{ stop: "play" }];
  index = 0;

  get here() {
    return this.entries[this.index].stop;
  }

  get isPanel() {
    return /^[A-Z]/.test(this.here);
  }

  push(stop, isPasted = false) {
    this.entries.splice(++this.index, Infinity, { stop, isPasted });
  }

  /** What is opened from a panel takes its place. */
  enter(stop) {
    if (this.isPanel) this.entries[this.index] = { stop };
    else this.push(stop);
  }

  /** One step back, or to the game if that step would leave a pasted link. */
  close() {
    if (this.entries[this.index].isPasted) this.entries[this.index] = { stop: "play" };
    else this.index--;
  }

  /** Back to such a stop, if one lies on the way here from the game or a pasted link. Or else on. */
  leaveFor(stop) {
    for (let index = this.index; index >= 0; index--) {
      const entry = this.entries[index];
      if (entry.stop === stop) return void (this.index = index);
      if (entry.isPasted || entry.stop === "play") break;
    }
    this.enter(stop);
  }
}

/** All that can be done from here: a name, how to do it, and whether the game in play may change. */
function choices(game, history, { isWide, turn }, pick) {
  const { page } = game;
  const key = (control) => control.first().press("Enter");
  const via = (name, update, mayPlay = false) => [
    name,
    async () => {
      const control = page.getByRole("button", { name: new RegExp(`^${name}`), disabled: false });
      if ((await control.count()) === 0) return;
      await key(control);
      update();
    },
    mayPlay,
  ];
  const enter = (stop) => () => history.enter(stop);
  const leaveFor = (stop) => () => history.leaveFor(stop);
  const paste = (fragment, stop, mayPlay = false) => [
    `paste ${fragment}`,
    async () => {
      if (page.url().endsWith(`#${fragment}`)) return;
      await page.evaluate((it) => void (location.hash = it), fragment);
      history.push(stop, true);
    },
    mayPlay,
  ];
  const travel = (name, by) => [
    name,
    async () => {
      if (!history.entries[history.index + by]) return;
      await page.evaluate((it) => window.history.go(it), by);
      history.index += by;
    },
    // Two such entries in a row have a pasted link between them, and each has its own game.
    history.here === "play" && history.entries[history.index + by]?.stop === "play",
  ];
  const close = ["Escape", () => game.press("Escape").then(leaveFor("play"))];
  const backToGame = via("Back to game", leaveFor("play"));
  const playOn = [
    "Play on from here",
    async () => {
      await game.radio("Study", "Analyse").check();
      await key(game.button("Play on from here"));
      await key(game.button("Two players"));
      history.enter("play");
    },
    true,
  ];
  const setUp = [
    "Set up a position",
    async () => {
      await game.radio("Study", "Analyse").check();
      await key(game.button("Set up a position"));
      history.enter("editor");
    },
  ];
  const showCode = [
    "QR code",
    async () => {
      // A review's first card closes any link that is on offer.
      await expect(page.locator(".card", { hasText: "Reviewing the game." })).toHaveCount(0);
      await key(game.button("Share"));
      await key(game.button("QR code"));
      history.enter("qr");
    },
    true,
  ];
  const own = {
    play: [
      ["move", () => game.press(pick([..."123456789u"])), true],
      via("Review", enter("review")),
      showCode,
      via("Game: ", enter("Game")),
      isWide ? via("My games", enter("games")) : via("More", enter("More")),
    ],
    Game: [via("Learn", enter("learn")), close],
    More: [via("My games", enter("games")), via("Move list", enter("Move list")), close],
    "Move list": [via("Close move list", leaveFor("play"))],
    games: [via("Review this game", enter("review")), via("Classic", enter("play"), true), backToGame],
    review: [
      via("Show why", enter("why")),
      ["Review tab", () => game.radio("Study", "Review").check()],
      via("(Next$|Try again)", () => {}),
      playOn,
      setUp,
      showCode,
      backToGame,
    ],
    why: [via("Back to the position", leaveFor("review")), backToGame],
    learn: [via("(Start here|Go on)", enter("exercise")), via("Classic", enter("course")), backToGame],
    course: [via("Fork", enter("exercise")), via("Learn", leaveFor("learn")), backToGame],
    exercise: [
      via("(Classic|Misère|5x5|Ultimate|Vanishing)$", leaveFor("course")),
      ["try", () => game.press("u", "h")],
      backToGame,
    ],
    editor: [["tap", () => game.press(pick([..."159u"]))], backToGame],
    qr: [via("Close", () => history.close()), backToGame],
  }[history.here];
  const anywhere = [
    travel("Back", -1),
    travel("Back", -1),
    travel("Forward", 1),
    ["reload", () => page.reload()],
    ["turn", turn],
    pick([
      paste("games", "games"),
      paste("view=set-up&game=classic&board=120-010-000", "editor"),
      paste("qr&moves=b2", "qr"),
      paste("learn", "learn"),
      paste("lesson=block", "exercise"),
      paste(`view=study&moves=${X_WINS}&at=1`, "review"),
      paste("moves=a1-b2-b1-a2-c1", "play", true),
      paste("moves=a1-a1", "play"),
    ]),
  ];
  return pick([own, anywhere]);
}

for (const seed of cases([1, 2], [3, 4])) {
  test(`a walk between the screens keeps address, focus and game in order: seed ${seed}`, async ({
    game,
    page,
  }) => {
    test.slow();
    const [pick, history] = [picker(seed * 7919), new History()];
    const tablet = {
      isWide: false,
      async turn() {
        const isInPanels = await page.evaluate(() => Boolean(document.activeElement.closest(".docked")));
        tablet.isWide = !tablet.isWide;
        await page.setViewportSize(SIZES[Number(tablet.isWide)]);
        await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
        if (isInPanels) history.enter("More");
      },
    };
    await page.setViewportSize(SIZES[0]);
    await game.open();
    await game.play(X_WINS);

    let mayLackFocus = false;
    const [taken, visited] = [[], new Set()];
    for (let step = 0; step < (visited.size < SCREENS.length ? MOST_STEPS : STEPS); step++) {
      const [before, from] = [await page.evaluate(gameInPlay), history.here];
      const [name, act, mayPlay] = pick(choices(game, history, tablet, pick));
      taken.push(name);
      await act();
      // A wide screen has no need of More, and steps back from it.
      if (tablet.isWide && history.here === "More") history.index--;

      const [screen, panel] = history.isPanel ? ["play", history.here] : [history.here, ""];
      const look = async () => ({ ...(await page.evaluate(sight)), address: screenAt(page.url()) });
      const expected = { screen, panel, address: screen, hasWayBack: screen !== "play" };
      await expect.poll(look, taken.join(" > ")).toMatchObject(expected);
      const position = () => page.evaluate(() => window.navigation.currentEntry.index);
      await expect.poll(position, taken.join(" > ")).toBe(history.index);

      // A page that has just loaded leaves the focus at its top, until the player goes somewhere.
      mayLackFocus = name === "reload" || (mayLackFocus && screenOf(from) === screenOf(history.here));
      const focus = async () => (await look()).focus;
      if (!mayLackFocus) await expect.poll(focus, taken.join(" > ")).toBe(true);
      if (!mayPlay) expect(await page.evaluate(gameInPlay), taken.join(" > ")).toEqual(before);
      visited.add(screenOf(history.here));
    }
    expect([...visited].sort()).toEqual(SCREENS);
  });
}

function screenOf(stop) {
  if (["learn", "course", "exercise"].includes(stop)) return "learn";
  return { games: "games", editor: "editor", qr: "qr", review: "study", why: "study" }[stop] ?? "play";
}
