// What the scripts say when a tool on the machine is too old, or a setting is wrong.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

/** Runs a function of tools.sh where nothing can be installed, and `program` prints `version`. */
function run(context, call, program, version) {
  const folder = mkdtempSync(join(tmpdir(), "noughts-"));
  context.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, program), `#!/bin/sh\necho '${version}'\n`, { mode: 0o755 });
  const missing = "has() { [[ ! $1 =~ ^(micromamba|brew|apt-get|actionlint)$ ]]; }";
  const env = { ...process.env, NOUGHTS_TOOLS: folder, PATH: `${folder}:${process.env.PATH}` };
  return spawnSync("bash", ["-c", `source scripts/lib/tools.sh; ${missing}; ${call}`], {
    env,
    encoding: "utf8",
  });
}

for (const [call, program, version, needed] of [
  ["need_node_packages", "node", "v18.19.0", "Node.js 20"],
  ["need_python lint ruff", "python3", "Python 3.9.2", "Python 3.10"],
  ["need_linters", "go", "go version go1.19.8 linux/amd64", "Go 1.21"],
]) {
  test(`${program} ${version} is refused, and ${needed} is named`, (context) => {
    const { status, stderr } = run(context, call, program, version);
    assert.equal(status, 1);
    assert.ok(stderr.includes(needed), stderr);
  });
}

test("versions are compared as numbers", (context) => {
  const passes = (version) => run(context, "is_at_least 3.10 tool", "tool", version).status === 0;
  assert.deepEqual(["3.9", "3.10.0", "3.12", "10.0", "none"].map(passes), [false, true, true, true, false]);
});

const nameRelay = (RELAY_URL) =>
  spawnSync("scripts/lib/name-relay", { env: { ...process.env, RELAY_URL }, encoding: "utf8" });

test("a relay's address is read as people paste it", () => {
  for (const [typed, origin] of [
    ["", ""],
    [" \r\n", ""],
    ["https://ntfy.example.org", "https://ntfy.example.org\n"],
    [" HTTPS://Ntfy.Example.org:8443/\r\n", "https://ntfy.example.org:8443\n"],
    ["http://localhost:2586", "http://localhost:2586\n"],
  ]) {
    const { status, stdout } = nameRelay(typed);
    assert.deepEqual([status, stdout], [0, origin]);
  }
});

test("an address that is not one origin, or that a browser would block, is refused", () => {
  const hosts = ["a.example/topic", "*.example", "a.example https://b.example", 'a.example"><script>', "a b"];
  for (const typed of [
    "ntfy.example.org",
    "http://ntfy.example.org",
    ...hosts.map((it) => `https://${it}`),
  ]) {
    const { status, stderr } = nameRelay(typed);
    assert.equal(status, 1, typed);
    assert.match(stderr, /RELAY_URL .* no path/);
  }
});
