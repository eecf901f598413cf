// The manual's excerpts of code must stay the real ones, and its links must lead somewhere.

import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";

const at = (path) => new URL(`../${path}`, import.meta.url);
const read = (path) => readFileSync(at(path), "utf8");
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

test("each link leads to a file, and to a heading if it names one", () => {
  const anchor = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .trim()
      .replaceAll(" ", "-");
  const anchors = (path) => (read(path).match(/^#+ .*/gm) ?? []).map(anchor);
  const pages = readdirSync(at("docs")).filter((it) => it.endsWith(".md"));
  const links = ["README.md", "CHANGELOG.md", ...pages.map((it) => `docs/${it}`)].flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https:)([^#)]*)#?([^)]*)\)/g)].map(([, file, name]) => ({
      path: file ? join(dirname(page), file) : page,
      name,
    })),
  );
  assert.ok(links.length > 0);
  const isBroken = ({ path, name }) => !existsSync(at(path)) || (name && !anchors(path).includes(name));
  assert.deepEqual(links.filter(isBroken), []);
});
