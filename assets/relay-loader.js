// Stands between the game and `relay.js`, which it loads for the first live game. The build inlines this.

/* exported onRelayReport, followRelay */

/** @type {import("./relay.js").Listener} */
let relayListener = () => {};
/** @type {typeof import("./relay.js") | undefined} */
let relayModule;
let relaySubscription = { secret: "", outgoing: "", isOver: false };
let isLoadingRelay = false;

/** @param {typeof relayListener} listener */
function onRelayReport(listener) {
  relayListener = listener;
}

/**
 * The game calls this after every step.
 * @param {string} secret that of the live game which waits, or nothing if none does
 * @param {string} outgoing the message to post, or nothing once it has come back
 * @param {boolean} isOver only a rematch is waited for
 */
function followRelay(secret, outgoing, isOver) {
  relaySubscription = { secret, outgoing, isOver };
  if (relayModule) relayModule.follow(relaySubscription, relayListener);
  else if (!isLoadingRelay) loadRelay(0);
}

/** @param {number} failures */
async function loadRelay(failures) {
  isLoadingRelay = relaySubscription.secret !== "";
  if (!isLoadingRelay) return;
  // A browser remembers that an import has failed, so each try has an address of its own.
  const address = `${document.getElementById("app")?.dataset.files}relay.js#${Date.now()}`;
  relayModule = await import(address).catch(() => undefined);
  if (relayModule) return relayModule.follow(relaySubscription, relayListener);
  relayListener(relaySubscription.secret, "down", "");
  setTimeout(loadRelay, Math.min(1000 * 2 ** failures, 60000), failures + 1);
}
