// Carries a live game's messages through an ntfy server, encrypted. The game says what to listen to
// and what to post, in `src/state/relay.rs`.

/** An answer that takes longer than this is reported as slow. */
const SLOW_MS = 4000;
const REQUEST_TIMEOUT_MS = 20_000;
/** ntfy sends a sign of life every 45 seconds, so a longer silence is a dead connection. */
const SILENCE_MS = 100_000;
const LONGEST_RETRY_MS = 60_000;
/** A finished game waits for a rematch until the page has been left alone for this long. */
const REMATCH_WAIT_MS = 10 * 60_000;
/** ntfy does not mark the end of its stored messages. They are taken to end at a pause this long. */
const HISTORY_PAUSE_MS = 150;
/** A hidden tab waits, so that a visible one of the same browser shows a move and posts its own. */
const HIDDEN_TAB_MS = 500;
/** A message is padded to a multiple of this, so that its length does not tell a name's. */
const PADDED_BYTES = 512;
const NONCE_BYTES = 12;

/** @typedef {"history" | "messages" | "down" | "slow" | "limit"} ReportKind */
/** @typedef {(secret: string, kind: ReportKind, links: string) => void} Listener */
/** @typedef {{ secret: string, outgoing: string, isOver: boolean }} Subscription */
/** @typedef {{ address: string, key: CryptoKey }} Topic */

/**
 * Derives the topic's address and its key. The relay sees the first, which tells it nothing of the second.
 * @param {string} secret
 * @returns {Promise<Topic>}
 */
async function topicOf(secret) {
  const utf8 = (/** @type {string} */ text) => new TextEncoder().encode(text);
  const root = await crypto.subtle.importKey("raw", utf8(secret), "HKDF", false, ["deriveBits", "deriveKey"]);
  const use = (/** @type {string} */ name) => ({
    name: "HKDF",
    hash: "SHA-256",
    salt: utf8("noughts"),
    info: utf8(name),
  });
  const bits = new Uint8Array(await crypto.subtle.deriveBits(use("topic"), root, 128));
  const name = Array.from(bits, (byte) => byte.toString(16).padStart(2, "0")).join("");
  const cipher = { name: "AES-GCM", length: 256 };
  const key = await crypto.subtle.deriveKey(use("key"), root, cipher, false, ["encrypt", "decrypt"]);
  return { address: `${document.documentElement.dataset.relay}/${name}`, key };
}

/**
 * @param {CryptoKey} key
 * @param {string} links which are ASCII, so that a character is a byte
 */
async function encrypt(key, links) {
  const padded = links.padEnd(Math.ceil(links.length / PADDED_BYTES) * PADDED_BYTES);
  const iv = crypto.getRandomValues(new Uint8Array(NONCE_BYTES));
  const sealed = await crypto.subtle.encrypt({ name: "AES-GCM", iv }, key, new TextEncoder().encode(padded));
  return btoa(String.fromCharCode(...iv, ...new Uint8Array(sealed)));
}

/**
 * Gives nothing for a message that is spoilt, or somebody else's.
 * @param {CryptoKey} key
 * @param {string} message
 */
async function decrypt(key, message) {
  try {
    const bytes = Uint8Array.from(atob(message), (it) => it.charCodeAt(0));
    const cipher = { name: "AES-GCM", iv: bytes.slice(0, NONCE_BYTES) };
    const padded = await crypto.subtle.decrypt(cipher, key, bytes.slice(NONCE_BYTES));
    return `${new TextDecoder().decode(padded).trimEnd()}\n`;
  } catch {
    return "";
  }
}

/**
 * Fails with the status as its error's cause, if the relay refuses.
 * @param {string} address
 * @param {RequestInit} options
 */
async function ask(address, options) {
  const response = await fetch(address, { ...options, cache: "no-store", referrerPolicy: "no-referrer" });
  if (!response.ok) throw new Error("The relay refused", { cause: response.status });
  return response;
}

/** @param {unknown} error */
const troubleOf = (error) => (error instanceof Error && error.cause === 429 ? "limit" : "down");

/**
 * The wait doubles with each failure. It is partly random, so that a class does not retry at once.
 * @param {number} failures
 */
const retryDelay = (failures) => Math.min(1000 * 2 ** failures, LONGEST_RETRY_MS) * (1 - Math.random() / 4);

/** A timeout that forgets its last call when it is started again. */
class Timer {
  #id = 0;

  /**
   * @param {number} ms
   * @param {() => unknown} call
   */
  start(ms, call) {
    this.stop();
    this.#id = setTimeout(call, ms);
  }

  stop() {
    clearTimeout(this.#id);
  }
}

/** Listens to one topic, and keeps posting one message to it until the game has seen that come back. */
class Connection {
  #topic;
  #listener;
  /** @type {AbortController | undefined} */
  #request;
  #hasHistory = false;
  #outgoing = "";
  #lastReport = "";
  /** How often in a row the connection has failed, and how often the message has. */
  #failures = { listening: 0, posting: 0 };
  /** For the next step in listening, for the next in posting, and for saying that either is slow. */
  #timers = { listening: new Timer(), posting: new Timer(), slow: new Timer() };

  /**
   * @param {string} secret
   * @param {Listener} listener
   */
  constructor(secret, listener) {
    this.secret = secret;
    this.#listener = listener;
    this.#topic = topicOf(secret);
    this.connect();
  }

  /** Drops any connection and opens another, which brings the stored messages again. */
  async connect() {
    this.close();
    const request = (this.#request = new AbortController());
    this.#timers.slow.start(SLOW_MS, () => this.#report("slow"));
    const trouble = await this.#listen(request).catch(troubleOf);
    if (request !== this.#request) return;
    // A connection that has worked may end for any reason, so that alone is no news.
    const isNews = !this.#hasHistory || this.#failures.listening > 0;
    this.close();
    this.#timers.listening.start(retryDelay(this.#failures.listening++), () => this.connect());
    if (isNews) this.#report(trouble);
  }

  /** A message that is on its way goes on, since it may be a game's last move. */
  close() {
    this.#request?.abort();
    this.#request = undefined;
    this.#hasHistory = false;
    Object.values(this.#timers).forEach((timer) => timer.stop());
  }

  /** @param {string} outgoing the message to post, or nothing once it has come back */
  send(outgoing) {
    if (outgoing === this.#outgoing) return;
    this.#outgoing = outgoing;
    this.#failures.posting = 0;
    // Until the stored messages are here, the game cannot know whether this is among them.
    if (this.#hasHistory) this.#startPosting();
  }

  /**
   * Reports each message until the connection ends.
   * @param {AbortController} request
   * @returns {Promise<"down">}
   */
  async #listen(request) {
    const { address, key } = await this.#topic;
    const [silence, pause] = [new Timer(), new Timer()];
    silence.start(REQUEST_TIMEOUT_MS, () => request.abort());
    // Unlike an EventSource, this tells the rate limit from other failures, and retries only when told.
    const { body } = await ask(`${address}/json?since=all`, { signal: request.signal });
    const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
    const opened = Date.now();
    let [unread, links] = ["", ""];
    const reportLinks = () => {
      if (request === this.#request) this.#reportLinks(links);
      links = "";
    };
    for (let chunk; (chunk = (await reader?.read())?.value);) {
      silence.start(SILENCE_MS, () => request.abort());
      if (Date.now() - opened > SLOW_MS) this.#failures.listening = 0;
      pause.stop();
      const lines = (unread + chunk).split("\n");
      unread = lines.pop() ?? "";
      for (const line of lines) links += await decrypt(key, JSON.parse(line).message);
      if (this.#hasHistory && !document.hidden) reportLinks();
      else pause.start(document.hidden ? HIDDEN_TAB_MS : HISTORY_PAUSE_MS, reportLinks);
    }
    return "down";
  }

  /** @param {string} links */
  #reportLinks(links) {
    if (this.#hasHistory) {
      if (links) this.#report("messages", links);
      return;
    }
    // The game answers at once, by calling `send`, and may even close the connection.
    this.#report("history", links);
    if (!this.#request) return;
    this.#hasHistory = true;
    this.#startPosting();
  }

  #startPosting() {
    this.#timers.posting.stop();
    this.#timers.slow.stop();
    if (!this.#outgoing) return;
    this.#timers.slow.start(SLOW_MS, () => this.#report("slow"));
    if (document.hidden) this.#timers.posting.start(HIDDEN_TAB_MS, () => this.#post());
    else this.#post();
  }

  async #post() {
    const [outgoing, request] = [this.#outgoing, this.#request];
    const { address, key } = await this.#topic;
    const signal = AbortSignal.timeout(REQUEST_TIMEOUT_MS);
    const options = { method: "POST", body: await encrypt(key, outgoing), keepalive: true, signal };
    // Without `firebase=no` the public server passes each message on to Google.
    const trouble = await ask(`${address}?firebase=no`, options).then(() => undefined, troubleOf);
    if (outgoing !== this.#outgoing || request !== this.#request) return;
    const delay = retryDelay(this.#failures.posting++);
    if (trouble) {
      this.#timers.posting.start(delay, () => this.#post());
      this.#report(trouble);
    } else {
      // If it does not come back, either it or the connection is lost. The stored messages will tell.
      this.#timers.posting.start(SLOW_MS + delay, () => this.connect());
    }
  }

  /** @param {ReportKind} kind */
  #report(kind, links = "") {
    // Each report counts as activity, so the same trouble again would keep a finished game waiting.
    if (kind === this.#lastReport && kind !== "history" && kind !== "messages") return;
    this.#lastReport = kind;
    this.#listener(this.secret, kind, links);
  }
}

/** @type {Connection | undefined} */
let connection;
/** Opens the connection again, once a finished game has stopped waiting. */
let reopen = () => {};
const rematchTimer = new Timer();

/**
 * Opens, keeps or closes the tab's one connection, and posts whatever is waiting.
 * @param {Subscription} subscription
 * @param {Listener} listener
 */
export function follow(subscription, listener) {
  const { secret, outgoing, isOver } = subscription;
  if (secret !== connection?.secret) {
    disconnect();
    if (secret) connection = new Connection(secret, listener);
  }
  connection?.send(outgoing);
  reopen = () => follow(subscription, listener);
  rematchTimer.stop();
  if (isOver) rematchTimer.start(REMATCH_WAIT_MS, disconnect);
}

function disconnect() {
  connection?.close();
  connection = undefined;
}

/** A locked phone or a change of network can kill a connection without a word. */
function reconnect() {
  connection?.connect();
  reopen();
}

addEventListener("online", reconnect);
document.addEventListener("visibilitychange", () => document.hidden || reconnect());
