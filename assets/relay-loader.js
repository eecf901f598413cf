// Stands between the game and `relay.js`, which it loads for the first live game. The build inlines this.

/* exported onRelayReport, followRelay */

/** @type {import("./relay.js").Listener} */
let relayListener = () => {};
/** @type {typeof import("./relay.js") | undefined} */
let relayModule;
let wantedOfRelay = { secret: "", outgoing: "" };
let isLoadingRelay = false;

/** @param {typeof relayListener} listener */
function onRelayReport(listener) {
  relayListener = listener;
}

/**
 * The game calls this after every step.
 * @param {string} secret that of the live game which waits, or nothing if none does
 * @param {string} outgoing the message to post, or nothing once it has come back
 */
function followRelay(secret, outgoing) {
  wantedOfRelay = { secret, outgoing };
  if (relayModule) relayModule.follow(secret, outgoing, relayListener);
  else if (secret && !isLoadingRelay) loadRelay(0);
}

/** @param {number} failures */
async function loadRelay(failures) {
  isLoadingRelay = true;
  try {
    // A browser remembers that an import has failed, so each try has an address of its own.
    relayModule = await import(`${document.getElementById("app")?.dataset.files}relay.js#${failures}`);
  } catch {
    relayListener(wantedOfRelay.secret, "down", "");
    setTimeout(loadRelay, 1000 * 2 ** failures, failures + 1);
  }
  followRelay(wantedOfRelay.secret, wantedOfRelay.outgoing);
}
