import { transform } from "lightningcss";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { DIST, expect, test } from "./support/game.js";

// Trunk's minifier writes the newest syntax that it knows, whatever the source has.
test("the release's styles need no rewriting for the oldest browsers that the README names", () => {
  const readme = readFileSync(join(DIST, "../README.md"), "utf8");
  const oldest = [...readme.matchAll(/(Chrome|Firefox|Safari) (\d+)(?:\.(\d+))?/g)];
  const targets = Object.fromEntries(
    oldest.map(([, name, major, minor]) => [name.toLowerCase(), (major << 16) | ((minor ?? 0) << 8)]),
  );
  expect(Object.keys(targets)).toEqual(["chrome", "firefox", "safari"]);

  const [, styles] = readFileSync(join(DIST, "index.html"), "utf8").match(/<style>(.*?)<\/style>/s);
  const rules = (options) =>
    transform({ code: Buffer.from(styles), ...options })
      .code.toString()
      .split("\n");
  const shipped = new Set(rules({}));
  expect(rules({ targets }).filter((line) => !shipped.has(line))).toEqual([]);
});
