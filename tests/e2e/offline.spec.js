import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DIST, expect, test } from "./support/game.js";

test.use({ serviceWorkers: "allow" });

const UNSEALED = join(DIST, "../target/unsealed");

/** A release in which the page and the worker both differ from this one's. */
function nextRelease() {
  const [source, site] = ["source", "site"].map((name) => test.info().outputPath(name));
  cpSync(UNSEALED, source, { recursive: true });
  appendFileSync(join(source, "app/noughts.js"), ';document.title = "Next release";');
  appendFileSync(join(source, "app/worker-loader.js"), "// next");
  execFileSync(join(DIST, "../scripts/lib/seal"), [source, site]);
  return site;
}

const codeFolder = (site) => readdirSync(site).find((name) => name.startsWith("app-"));
const cacheNames = (page) => page.evaluate(() => caches.keys());

async function visit(game, fragment) {
  await game.open(fragment);
  await game.page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  // The page's own look for an update must be over, or it would find what a test deploys next in
  // the middle of that test's reload. Such looks take turns, so this one ends after it.
  await game.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
}

/** Looks for an update, and gives the state that the new service worker ends in. */
function update(page) {
  return page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (!["activated", "redundant"].includes(installing.state)) {
      await new Promise((changed) => installing.addEventListener("statechange", changed));
    }
    return installing.state;
  });
}

/** Without the worker, a hint starts with a warning. */
async function expectWorkingEngine(game) {
  await game.page.evaluate(() => (location.hash = "game=5x5&moves=c3-b2-c2-c4-d3-b3-b4-d2-e3-a5-d4-d5"));
  await game.says("Link opened");
  await game.button("Hint").click();

  await game.says(/^Hint: /);
}

test("after one visit everything works offline", async ({ game, page }) => {
  await visit(game);
  await game.play("b2");
  await game.goOffline();
  await page.goto(`${game.site.url}?from=home-screen`);
  await game.shows("....X....");
  await expectWorkingEngine(game);
});

test("a visit refills a cache that another site has emptied", async ({ game, page }) => {
  await visit(game);
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await game.reload();

  await expect.poll(() => page.evaluate(async () => Boolean(await caches.match("index.html")))).toBe(true);
  await game.goOffline();
  await game.reload();
  await expectWorkingEngine(game);
});

test("a host that adds a comment to the page spoils neither offline use nor updates", async ({
  game,
  page,
}) => {
  const [first, next] = [test.info().outputPath("first"), nextRelease()];
  cpSync(DIST, first, { recursive: true });
  for (const site of [first, next]) appendFileSync(join(site, "index.html"), "<!-- served by a host -->");
  game.site.folder = first;
  await visit(game);
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  game.site.folder = next;
  expect(await update(page)).toBe("activated");
  await game.goOffline();
  await game.reload();
  await expect(page).toHaveTitle("Next release");
});

test("it can be installed", async ({ game, playwright, launchOptions }) => {
  // A private window, as the other tests use, may never install.
  const context = await playwright.chromium.launchPersistentContext("", launchOptions);
  const page = await context.newPage();
  await page.goto(game.site.url);
  const browser = await context.newCDPSession(page);
  const { manifest, errors } = await browser.send("Page.getAppManifest");
  expect([manifest.id, manifest.name, errors]).toEqual([game.site.url, "Noughts", []]);
  expect(await browser.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
  await context.close();
});

test("a new release arrives unnoticed, unmixed, and takes over at the next load", async ({ game, page }) => {
  await visit(game);
  await page.evaluate(() => caches.open("neighbour"));
  await game.play("b2");
  game.site.folder = nextRelease();
  await game.reload();
  await expect.poll(() => cacheNames(page)).toHaveLength(3);
  await page.waitForFunction(async () => {
    const { installing, waiting } = await navigator.serviceWorker.ready;
    return !installing && !waiting;
  });
  await game.goOffline();

  await expect
    .poll(async () => {
      const tab = await game.anotherTab();
      return tab.page.title().finally(() => tab.page.close());
    })
    .toBe("Next release");
  await game.shows("....X....");
  await expect(page).toHaveTitle("Noughts: tic-tac-toe");
  await expectWorkingEngine(game);
  expect(page.workers()[0].url()).toContain(codeFolder(DIST));

  await game.reload();
  await expect(page).toHaveTitle("Next release");
  await game.hasMoves(12);
  await expect.poll(() => cacheNames(page)).toEqual(["neighbour", expect.stringContaining("noughts")]);
});

test("the first visit after a release can have a language that was never used", async ({ game, page }) => {
  await visit(game);
  await game.play("b2");
  game.site.folder = nextRelease();
  await game.reload();
  await game.disclose("Settings");
  await game.choose("Language", "Deutsch");
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
  await expect(page.getByRole("grid").getByRole("button", { name: /, X/ })).toHaveCount(1);
});

test("so can a visit whose requests have held up the new release's service worker", async ({
  game,
  page,
}) => {
  await visit(game);
  game.site.folder = nextRelease();
  // A request that meets the old one as Chromium stops it starts it again, and the new one is left waiting.
  await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (installing.state === "installing") await fetch("./");
    for (let request = 0; request < 20; request++) await fetch("./");
  });
  await game.disclose("Settings");
  await game.choose("Language", "Deutsch");
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
});

for (const [fault, spoil] of [
  ["a missing file", (site) => site.missing.push("worker_bg.wasm")],
  [
    "a stale file",
    (site) => writeFileSync(join(site.folder, "index.html"), readFileSync(join(DIST, "index.html"))),
  ],
]) {
  test(`an update with ${fault} leaves the old release working`, async ({ game, page }) => {
    await visit(game);
    // The page's own look for an update must be over before the site changes.
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    game.site.folder = nextRelease();
    spoil(game.site);
    expect(await update(page)).toBe("redundant");
    await game.goOffline();
    await game.reload();
    await expect(page).toHaveTitle("Noughts: tic-tac-toe");
    await expectWorkingEngine(game);
  });
}

test("what Trunk serves registers no service worker, and throws out a release's", async ({ game, page }) => {
  await visit(game);
  game.site.folder = UNSEALED;
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await page.reload();
  await expect(page.locator("#app[data-files='./app/']").getByRole("grid")).toBeVisible();
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
});

test("the policy stops a script that is not the release's own", async ({ game, browser }) => {
  const page = await browser.newPage();
  await page.goto(game.site.url);
  const hasRun = await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement("script"), { text: "window.hasRun = true" }));
    return window.hasRun;
  });
  expect(hasRun).toBeUndefined();
  const policy = await page.locator("meta[http-equiv]").getAttribute("content");
  expect(policy).toMatch(/^default-src 'none'/);
  expect(policy).not.toMatch(/unsafe-inline|'unsafe-eval|https?:/);
  await page.close();
});
