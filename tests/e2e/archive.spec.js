import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DIST, Game, test } from "./support/game.js";
import { serve } from "./support/server.js";

test("the archive, unpacked and served at the root of a site, plays", async ({ page }) => {
  const [, version] = readFileSync(join(DIST, "../Cargo.toml"), "utf8").match(/^version = "(.*)"/m);
  const folder = test.info().outputPath("unpacked");
  mkdirSync(folder, { recursive: true });
  execFileSync("tar", ["-xzf", join(DIST, `../target/noughts-${version}.tar.gz`), "-C", folder]);

  const site = await serve(join(folder, `noughts-${version}`), "/");
  const game = await new Game(page, site).open("computer=o&level=expert");
  await game.playToTheEnd();
  await game.says("Computer wins");
  site.stop();
});
