import { appendFileSync, cpSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DIST, expect, test } from "./support/game.js";
import { NEXT_PAGE, NEXT_PUZZLE, UNSEALED, nextRelease } from "./support/next-release.js";

test.use({ serviceWorkers: "allow" });

const codeFolder = (site) => readdirSync(site).find((name) => name.startsWith("app-"));
const expectRelease = (page, site) =>
  expect(page.locator("#app")).toHaveAttribute("data-files", `./${codeFolder(site)}/`);
const cacheNames = (page) => page.evaluate(() => caches.keys());
const isLanguage = (file) => /locales\/(?!en\.)/.test(file);
const comeToFront = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

async function visit(game, fragment) {
  await game.open(fragment);
  await game.isKept();
}

async function chooseGerman(game) {
  await game.disclose("Settings");
  await game.choose("Language", "Deutsch");
  await expect(game.page.locator("html")).toHaveAttribute("lang", "de");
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
  await chooseGerman(game);
  await page.goto(`${game.site.url}#lesson=fork`);
  await expect(page.locator("h1")).toContainText("Zwickmühle");
});

for (const address of [
  "",
  "?lang=de&utm_source=chat#puzzle=1",
  "index.html#game=ultimate&computer=x&level=expert",
]) {
  test(`a first visit at "${address}" downloads no file twice`, async ({ game, page }) => {
    await page.goto(game.site.url + address);
    await game.isKept();
    const { requests } = game.site;
    expect(requests.filter((file, index) => requests.indexOf(file) < index)).toEqual([]);
  });
}

test("the languages come last, and play works offline without them", async ({ game, page }) => {
  game.site.hold = (file) => isLanguage(file) && new Promise(() => {});
  await game.open();
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  const { requests } = game.site;
  expect(requests.slice(requests.findIndex(isLanguage)).filter((file) => !isLanguage(file))).toEqual([]);
  game.site.stop();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await game.reload();
  await expectWorkingEngine(game);
});

test("a language that was missed is fetched when the page comes to the front", async ({ game, page }) => {
  game.site.missing.push("de.json");
  await game.open();
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  game.site.missing.pop();
  await comeToFront(page);
  await game.goOffline();
  await chooseGerman(game);
});

test("a visit refills a cache that another site has emptied", async ({ game, page }) => {
  await visit(game);
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await game.reload();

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
  game.site.folder = next;
  expect(await update(page)).toBe("activated");
  await game.goOffline();
  await game.reload();
  await expect(page.locator(NEXT_PAGE)).toHaveCount(1);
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
      return tab.page
        .locator(NEXT_PAGE)
        .count()
        .finally(() => tab.page.close());
    })
    .toBe(1);
  await game.shows("....X....");
  await expect(page.locator(NEXT_PAGE)).toHaveCount(0);
  await expectWorkingEngine(game);
  expect(page.workers()[0].url()).toContain(codeFolder(DIST));

  await game.reload();
  await expect(page.locator(NEXT_PAGE)).toHaveCount(1);
  await game.hasMoves(12);
  await expect.poll(() => cacheNames(page)).toEqual(["neighbour", expect.stringContaining("noughts")]);
});

test("a page that comes to the front fetches a new release, and goes on as it was", async ({
  game,
  page,
}) => {
  await visit(game);
  await game.play("b2");
  game.site.folder = nextRelease();
  await comeToFront(page);
  await expect
    .poll(() => page.evaluate(async () => (await fetch("./")).text()))
    .toContain(codeFolder(game.site.folder));
  await chooseGerman(game);
  await expectRelease(page, DIST);
  await game.goOffline();
  await page.reload();
  await expectRelease(page, game.site.folder);
});

test.describe("a link from a newer release", () => {
  test("updates the page, which says so, and opens", async ({ game, page }) => {
    await visit(game);
    game.site.folder = nextRelease();
    let deliver;
    const isDue = new Promise((resolve) => (deliver = resolve));
    game.site.hold = (file) => file.endsWith(".wasm") && isDue;
    await page.goto("about:blank");
    await game.open("v=99&moves=b2");
    await game.says("Updating Noughts");
    deliver();
    await expect(page.locator(NEXT_PAGE)).toHaveCount(1);
    await game.shows("....X....");
    await game.isAt("");
  });

  test("opens its new puzzle, in a page that was open", async ({ game, page }) => {
    await visit(game);
    game.site.folder = nextRelease();
    await page.evaluate((number) => (location.hash = `puzzle=${number}`), NEXT_PUZZLE);
    await game.says(`puzzle ${NEXT_PUZZLE}. You are`);
  });

  test("opens although requests have held up the new service worker", async ({ game, page }) => {
    await visit(game);
    game.site.folder = nextRelease();
    // A request that meets the old one as Chromium stops it starts it again, and the new one is left waiting.
    await page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      while (installing.state === "installing") await fetch("./");
      for (let request = 0; request < 20; request++) await fetch("./");
      location.hash = "v=99&moves=b2";
    });
    await expect(page.locator(NEXT_PAGE)).toHaveCount(1);
    await game.shows("....X....");
  });

  for (const [when, prepare] of [
    ["there is no such release", () => {}],
    ["there is no connection", (game) => game.goOffline()],
    [
      "the update fails",
      ({ site }) => Object.assign(site, { folder: nextRelease(), missing: ["worker.js"] }),
    ],
  ]) {
    test(`is refused, with no reload, when ${when}`, async ({ game, page }) => {
      await visit(game);
      await prepare(game);
      await page.evaluate(() => (location.hash = window.opened = "v=99&moves=b2"));
      await game.isAt("");
      expect(await page.evaluate("startUpdate().then(isOutdated)")).toBe(false);
      await game.says("It comes from a newer version");
      expect(await page.evaluate(() => window.opened)).toBeDefined();
    });
  }
});

test.describe("with no service worker", () => {
  test.use({ serviceWorkers: "block" });

  test("a host that names a newer release and serves this one causes one reload", async ({ game, page }) => {
    let [loads, looks] = [0, 0];
    await page.route(game.site.url, async (route) => {
      if (route.request().isNavigationRequest()) return (loads++, route.continue());
      await route.fulfill({ body: '<html data-release="another">' });
      looks++;
    });
    await page.goto(`${game.site.url}#v=99`, { waitUntil: "commit" });
    await expect.poll(() => looks).toBe(2);
    await game.says("It comes from a newer version");
    await game.play("b2");
    await game.shows("....X....");
    expect(loads).toBe(2);
  });

  for (const [what, fragment] of [
    ["Learn", "puzzle=3"],
    ["the engine", "view=study&game=ultimate&moves=e5"],
    ["a QR code", "qr&moves=b2"],
    ["a language", ""],
  ]) {
    test(`a page whose files have been replaced offers a reload for ${what}`, async ({ game, page }) => {
      await game.open();
      game.site.folder = nextRelease();
      if (fragment) await page.evaluate((it) => (location.hash = it), fragment);
      else await game.disclose("Settings").then(() => game.choose("Language", "Deutsch"));
      await expect(page.locator("#app")).toContainText("Noughts has a new version");
      await expect(page.locator("main")).not.toContainText("Check your connection");
      await game.button("Reload").click();
      await expectRelease(page, game.site.folder);
      expect(page.url()).toContain(fragment.split("&")[0]);
    });
  }
});

for (const [fault, spoil] of [
  ["a missing file", (site) => site.missing.push("worker_bg.wasm")],
  ["a missing language", (site) => site.missing.push("de.json")],
  [
    "a stale file",
    (site) => writeFileSync(join(site.folder, "index.html"), readFileSync(join(DIST, "index.html"))),
  ],
]) {
  test(`an update with ${fault} leaves the old release working`, async ({ game, page }) => {
    await visit(game);
    game.site.folder = nextRelease();
    spoil(game.site);
    expect(await update(page)).toBe("redundant");
    game.site.folder = DIST;
    await game.goOffline();
    await game.reload();
    await expect(page.locator(NEXT_PAGE)).toHaveCount(0);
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
