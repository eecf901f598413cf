// A release that comes after this one, for a test to deploy.

import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DIST, test } from "./game.js";

export const UNSEALED = join(DIST, "../target/unsealed");

const linesOf = (file) => readFileSync(join(UNSEALED, "app", file), "utf8").match(/.*\n/g);

/** The number of a puzzle that only the next release has. */
export const NEXT_PUZZLE = linesOf("puzzles.txt").length + 1;

/** A selector that matches only while the next release is running. */
export const NEXT_PAGE = 'html[data-release="next"]';

/** Its page and its worker both differ from this one's, and it opens links that say `v=99`. */
export function nextRelease() {
  const [source, site] = ["source", "site"].map((name) => test.info().outputPath(name));
  const append = (file, text) => appendFileSync(join(source, "app", file), text);
  cpSync(UNSEALED, source, { recursive: true });
  append("noughts.js", ';document.documentElement.dataset.release = "next";');
  append("noughts.js", 'history.replaceState(history.state, "", location.href.replace("v=99", "v=1"));');
  append("worker-loader.js", "// next");
  for (const file of ["puzzles.txt", "puzzle-notes.txt"]) append(file, linesOf(file)[0]);
  execFileSync(join(DIST, "../scripts/lib/seal"), [source, site]);
  return site;
}
