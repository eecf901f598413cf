// A static server that behaves as GitHub Pages does: a sub-path, gzip, ten minutes of caching and `404.html`.

import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { gzipSync } from "node:zlib";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** @type {Map<string, Buffer>} */
const gzipped = new Map();

/**
 * Compresses each content once, since the wasm takes longer to compress than to load.
 * @param {Buffer} body
 */
function gzip(body) {
  const hash = createHash("sha1").update(body).digest("hex");
  const compressed = gzipped.get(hash) ?? gzipSync(body);
  gzipped.set(hash, compressed);
  return compressed;
}

/**
 * Serves `folder` on a free port. Change `site.folder` to deploy another, and add names to
 * `site.missing` to have them answered with 404. `site.requests` lists the files asked for, and
 * `site.bytes` adds up the bodies sent. A file is held back until `site.hold(file)` resolves.
 * @param {string} folder
 * @param {string} base
 */
export async function serve(folder, base = "/some/noughts/") {
  const site = {
    folder,
    url: "",
    missing: /** @type {string[]} */ ([]),
    requests: /** @type {string[]} */ ([]),
    bytes: 0,
    hold: /** @type {(file: string) => unknown} */ (() => {}),
    stop,
  };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://localhost");
    const file = normalize(pathname.slice(base.length) || "index.html");
    site.requests.push(file);
    await site.hold(file);
    const isServed = pathname.startsWith(base) && !site.missing.some((name) => file.endsWith(name));
    const body = isServed && (await readFile(join(site.folder, file)).catch(() => null));
    if (!body) {
      const page = await readFile(join(site.folder, "404.html")).catch(() => "Not found");
      return void response.writeHead(404, { "content-type": TYPES[".html"] }).end(page);
    }
    const headers = { "content-type": TYPES[extname(file)] ?? "text/plain", "content-encoding": "gzip" };
    const sent = gzip(body);
    site.bytes += sent.length;
    response.writeHead(200, { ...headers, "cache-control": "max-age=600" }).end(sent);
  });
  function stop() {
    server.close();
    server.closeAllConnections();
  }
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(null)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  site.url = `http://127.0.0.1:${port}${base}`;
  return site;
}
