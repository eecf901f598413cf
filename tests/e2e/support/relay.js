// A real ntfy server on loopback, and a release that plays through it.

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer, request as httpRequest } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { serve } from "./server.js";

const inProject = (/** @type {string} */ path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

/**
 * Listens on a free port, and gives its number.
 * @param {import("node:http").Server} server
 */
async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return /** @type {import("node:net").AddressInfo} */ (server.address()).port;
}

/**
 * Starts ntfy. It can be stopped and started again at the same address, which empties it.
 * @param {string[]} options for `ntfy serve`
 */
export async function startRelay(...options) {
  const probe = createServer();
  const port = await listen(probe);
  await once(probe.close(), "close");
  /** @type {import("node:child_process").ChildProcess | undefined} */
  let server;
  const relay = {
    url: `http://127.0.0.1:${port}`,
    async start() {
      server = spawn(inProject("scripts/lib/relay"), [String(port), ...options], { stdio: "ignore" });
      while (!(await fetch(`${relay.url}/v1/health`).catch(() => undefined))) {
        if (server.exitCode !== null) throw new Error("ntfy did not start");
        await sleep(50);
      }
    },
    async stop() {
      if (server?.kill("SIGKILL")) await once(server, "exit");
    },
  };
  await relay.start();
  return relay;
}

/**
 * Stands between the pages and a relay. `requests` has all that they have sent, and `open` counts
 * their connections. While `dropsPosts` is on, a post is answered but not passed on.
 * @param {string} relayUrl
 */
export async function recordRelay(relayUrl) {
  const server = createServer(async (request, response) => {
    const { method, url: path = "", headers } = request;
    const body = Buffer.concat(await request.toArray()).toString();
    recorder.requests.push({ method, path, headers, body });
    if (method === "POST" && recorder.dropsPosts) {
      return void response.writeHead(200, { "access-control-allow-origin": "*" }).end();
    }
    recorder.open++;
    const onward = httpRequest(relayUrl + path, { method, headers, agent: false }, (answer) => {
      response.writeHead(answer.statusCode ?? 502, answer.headers);
      answer.on("error", () => response.destroy()).pipe(response);
    });
    onward.on("error", () => response.writeHead(502).end()).end(body);
    response.on("close", () => (recorder.open--, onward.destroy()));
  });
  const recorder = {
    url: `http://127.0.0.1:${await listen(server)}`,
    /** @type {{ method?: string, path: string, headers: object, body: string }[]} */
    requests: [],
    open: 0,
    dropsPosts: false,
    dropConnections: () => server.closeAllConnections(),
    stop: () => server.close().closeAllConnections(),
  };
  return recorder;
}

/**
 * Serves the last build, sealed as `RELAY_URL=… scripts/build` would have.
 * @param {string} relayUrl
 */
export async function serveWithRelay(relayUrl) {
  const folder = await mkdtemp(join(tmpdir(), "noughts-live-"));
  const env = { ...process.env, RELAY_URL: relayUrl };
  await promisify(execFile)(inProject("scripts/lib/seal"), [inProject("target/unsealed"), folder], { env });
  const site = await serve(folder);
  return { site, stop: () => (site.stop(), rm(folder, { recursive: true })) };
}
