// Starts the game, or says why it cannot. The build inlines this in the head, after the
// scripts that it calls.

/* global useLanguage, shellWords, stayUpToDate */

/**
 * A part of the save (see `docs/formats.md`). It may be missing, damaged or out of reach.
 * @param {string} key
 */
function storedJson(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "");
  } catch {
    return undefined;
  }
}

/** @param {string} key */
function storedSetting(key) {
  const value = storedJson("noughts:settings")?.values?.[key];
  return typeof value === "string" ? value : undefined;
}

/**
 * Sets the colours of the page, and of the browser's controls and bars. The game calls this too.
 * @param {string | undefined} choice anything but `light` or `dark` follows the system
 */
function useTheme(choice) {
  const theme = choice === "light" || choice === "dark" ? choice : "system";
  document.documentElement.dataset.theme = theme;
  // Without `only`, Chromium's automatic dark mode repaints the light theme, and blacks out a QR code.
  const schemes = theme === "system" ? "light dark" : `only ${theme}`;
  document.querySelector("meta[name=color-scheme]")?.setAttribute("content", schemes);
  document.querySelectorAll("meta[name=theme-color]").forEach((meta) => {
    const scheme = meta.getAttribute("data-scheme");
    const forced = scheme === theme ? "all" : "not all";
    meta.setAttribute("media", theme === "system" ? `(prefers-color-scheme: ${scheme})` : forced);
  });
}

/**
 * Who goes first, but only if the page is sure to open on an empty Classic board for two.
 * @returns {string | undefined}
 */
function starterOfEmptyBoard() {
  if (location.hash || history.state || /(game|moves|puzzle|lesson)=/i.test(location.search)) return;
  const current = storedJson("noughts:current");
  const game = storedJson(`noughts:game:${current?.game}`);
  if (current) {
    // A default is not stored, so any of these fields means some other board.
    const isPlain = ["game", "opponent", "set-up", "standing"].every((field) => !game?.[field]);
    return game?.moves === "" && isPlain ? (game.first ?? "x") : undefined;
  }
  try {
    if (Object.keys(localStorage).some((key) => /^noughts:(current|game:|save)/.test(key))) return;
  } catch {
    // With storage blocked, there is no save.
  }
  return "x";
}

const earlyStarter = starterOfEmptyBoard();

/** The longest wait for the first frame, which a background tab never paints. */
const PAINT_TIMEOUT_MS = 300;

/** Resolves after the first frame, which is when an observer makes its first report. */
function firstFrame() {
  return new Promise((resolve) => {
    const observer = new IntersectionObserver(() => resolve(observer.disconnect()));
    observer.observe(document.documentElement);
    setTimeout(resolve, PAINT_TIMEOUT_MS);
  });
}

// A board that can be played is painted first. On any other page the wasm is all that matters.
const mayDownload = earlyStarter ? firstFrame() : Promise.resolve();
// Not a preload link, which Safari would not match with the later fetch.
const wasmFile = mayDownload.then(() => fetch(document.documentElement.dataset.wasm ?? ""));
// `start` reports the failure, but only once the page has loaded.
wasmFile.catch(() => {});

const firstLanguage = useLanguage(storedSetting("language"));
useTheme(storedSetting("theme"));

/** @param {string} key */
async function report(key) {
  await firstLanguage;
  const loading = document.getElementById("loading");
  if (loading) loading.textContent = shellWords[key];
}

/** @param {string} key */
async function fail(key) {
  await report(key);
  document.querySelector(".board")?.classList.add("waiting");
  document.querySelectorAll(".headline, .detail").forEach((words) => words.replaceChildren());
}

async function start() {
  if (typeof WebAssembly !== "object") return fail("shell.no-wasm");
  try {
    await wasm_bindgen({ module_or_path: wasmFile });
  } catch (error) {
    console.error(error);
    return fail("shell.load-failed");
  }
  // This lets the queued first render finish before the cache's downloads compete with it.
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = stayUpToDate;
  port2.postMessage(null);
}

// The first change is to "interactive", when the body has been parsed.
document.addEventListener("readystatechange", () => report("shell.loading"), { once: true });
// By this event the deferred script that defines `wasm_bindgen` has run, or has failed to load.
addEventListener("DOMContentLoaded", start);
