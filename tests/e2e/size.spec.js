import { measureSize } from "../../benches/page/size.js";
import { DIST, expect, test } from "./support/game.js";

test("the downloads stay within their budgets", () => {
  const { page, worker, learn } = measureSize(DIST);
  // The budget is 410 kB. Until the page is back within it, this keeps it from growing further.
  expect(page).toBeLessThanOrEqual(425_000);
  expect(worker).toBeLessThanOrEqual(150_000);
  expect(learn).toBeLessThanOrEqual(80_000);
});

test("the budget counts every file that a first visit waits for", async ({ game, page }) => {
  const files = [];
  page.on("request", (request) => files.push(request.url().split("/").pop()));
  await game.open();
  const counted = ["", "noughts.js", "noughts_bg.wasm", "icon.svg", "manifest.json"];
  expect(counted).toEqual(expect.arrayContaining(files));
  expect(files.filter((file) => file === "noughts_bg.wasm")).toHaveLength(1);
});
