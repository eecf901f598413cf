// The architecture page follows one move through the code, so its excerpts must stay the real ones.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const read = (path) => readFileSync(new URL(`../${path}`, import.meta.url), "utf8");
const squeezed = (text) => text.replace(/\s+/g, " ").trim();

test("each excerpt is in the file that is named before it", () => {
  const page = read("docs/architecture.md");
  const excerpts = [...page.matchAll(/\(`([\w/]+\.rs)`\).*?```rust\n(.*?)```/gs)];
  assert.equal(excerpts.length, page.split("```rust").length - 1);
  assert.ok(excerpts.length > 0);
  for (const [, path, excerpt] of excerpts) {
    for (const part of excerpt.split("// …")) {
      assert.ok(squeezed(read(path)).includes(squeezed(part)), `${path} lacks ${part}`);
    }
  }
});
