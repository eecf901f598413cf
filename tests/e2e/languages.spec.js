import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { measureSize } from "../../benches/page/size.js";
import { cases } from "./support/breadth.js";
import { DIST, Game, X_WINS, expect, test } from "./support/game.js";
import { collisions } from "./support/layout.js";

const FOLDER = new URL("../../assets/locales/", import.meta.url);
const catalogue = (code) => JSON.parse(readFileSync(new URL(`${code}.json`, FOLDER), "utf8"));
const CODES = readdirSync(FOLDER).map((file) => file.replace(".json", ""));
const SMALL_PHONE = { width: 320, height: 568 };

const cell = (page, index) => page.locator(".cell").nth(index);

async function visit({ page, site }, address) {
  await page.goto(site.url + address);
  await page.locator("[role=grid], .landing:not(.learn-waiting)").waitFor();
}

/** Runs in the page: the controls whose name lacks words that they show. Any other is named by its words. */
function misnamedControls() {
  const shownBy = (control) => {
    if (control.matches("select"))
      return [
        control.closest(":has(> [aria-hidden])")?.querySelector(":scope > span[aria-hidden]")?.textContent,
      ];
    if (control.matches("input")) return [control.placeholder, control.closest("label")?.textContent];
    return [...control.querySelectorAll("span")].map((it) => it.textContent);
  };
  const plain = (text) => (text ?? "").toLocaleLowerCase().trim();
  const controls = [...document.querySelectorAll(":is(button, input, select)[aria-label]")];
  const isNamed = (control) => shownBy(control).every((it) => plain(control.ariaLabel).includes(plain(it)));
  return controls.filter((control) => !isNamed(control)).map((control) => control.outerHTML);
}

/** Plays a game and a lesson, and looks at each screen on the way. It knows controls only by `words`. */
async function tour(game, words, query, look) {
  const { page } = game;
  const press = (key) => page.getByRole("button", { name: words[key], exact: true }).first().press("Enter");
  const open = async (fragment) => {
    await page.goto("about:blank");
    await visit(game, `${query}#${fragment}`);
  };
  await open("computer=o&level=ladder&rung=10");
  await look("start");
  await page.locator(".game-chooser button").press("Enter");
  await look("games");
  await open("moves=a1-a2-b1-b2");
  await cell(page, 2).press("Enter");
  await expect(game.headline).toHaveText(words["headline.wins.mark"].replace("{{mark}}", "X"));
  await look("win");
  await press("button.review");
  await look("review");
  await press("button.show-why");
  await look("why");
  await open("game=ultimate&id=0123b54a826b&me=x&count=1&moves=e5");
  await cell(page, 30).press("Enter");
  await look("friend");
  await press("button.more");
  for (const panel of ["coach", "settings", "help"]) {
    await page.locator("summary", { hasText: words[`panel.${panel}`] }).press("Enter");
  }
  await look("panels");
  await press("panel.games");
  await press("button.backups");
  await look("My games");
  await open("lesson=free-move");
  await look("lesson");
  await press("button.hint");
  await page.locator(".advised").press("Enter");
  await game.says(words["idea.free-move.about"]);
  await look("solved");
  await press("game.ultimate");
  await page.getByText(words["course.ideas"]).waitFor();
  await look("course");
  await press("learn.name");
  await page.getByText(words["course.courses"]).waitFor();
  await look("Learn");
}

// The longest words, a right-to-left script, and a script without spaces.
for (const code of cases(["de", "ar", "ja"], CODES)) {
  test(`${code} plays a game and a lesson, accessibly and with nothing clipped`, async ({ game, page }) => {
    test.slow();
    const words = catalogue(code);
    await page.setViewportSize(SMALL_PHONE);
    await tour(game, words, `?lang=${code}`, async (screen) => {
      await expect.poll(() => page.evaluate(collisions), screen).toEqual([]);
      expect(await page.evaluate(misnamedControls), screen).toEqual([]);
      if (["win", "solved"].includes(screen)) await game.isAccessible();
      // The widths of the other scripts depend on which fonts the machine has.
      if (["start", "win", "lesson"].includes(screen) && /^[A-ZА-Я]/.test(words["language.name"])) {
        await expect(page.locator(".actions button").last(), screen).toBeInViewport({ ratio: 0.9 });
      }
    });
    await expect(page.locator("html")).toHaveAttribute("lang", words["language.tag"]);
    await expect(page.locator("html")).toHaveAttribute("dir", words["language.direction"]);
    await expect(page).toHaveTitle(`${words["learn.name"]} – ${words["app.name"]}`);
    await game.button(words["button.back-to-game"]).click();
    await expect(page).toHaveTitle(words["app.title"]);
  });
}

test("no language adds more than 12 kB to the first load", () => {
  expect(measureSize(DIST).language).toBeLessThanOrEqual(12_000);
});

for (const [wishes, extraFiles, code] of [
  [["zh-TW"], [], "zh-Hant"],
  [["zh-hk", "zh"], [], "zh-Hant"],
  [["zh-Hans-TW"], [], "zh"],
  [["zh", "zh-TW"], [], "zh"],
  [["nl", "de_CH@euro"], [], "de"],
  [["pt-PT"], [], "pt"],
  [["pt-PT"], ["pt-PT"], "pt-PT"],
  [["pt"], ["pt-PT"], "pt"],
  [["sr-Latn-RS"], ["sr", "sr-Latn"], "sr-Latn"],
  [["nb-NO"], ["nb-SJ"], "nb-SJ"],
]) {
  test(`${wishes} finds ${code}.json among ours and [${extraFiles}]`, async ({ game, page }) => {
    await page.addInitScript((value) => Object.defineProperty(navigator, "languages", { value }), wishes);
    await page.route(game.site.url, async (route) => {
      const html = readFileSync(join(DIST, "index.html"), "utf8");
      const body = html.replace('data-languages="', `$&${[...extraFiles, ""].join(" ")}`);
      await route.fulfill({ body, contentType: "text/html" });
    });
    await visit(game, "");
    const asked = game.site.requests.find((file) => file.includes("locales"));
    expect(asked.split("/").pop()).toBe(`${code}.json`);
  });
}

test("Settings shows and stores a language whose code has a script", async ({ game, page }) => {
  const [simplified, traditional] = ["zh", "zh-Hant"].map(catalogue);
  await visit(game, "?lang=zh-TW");
  await page.locator("summary", { hasText: traditional["panel.settings"] }).click();
  const list = page.locator(".language select");
  await expect(list).toHaveValue(traditional["language.name"]);
  for (const words of [simplified, traditional]) {
    await list.selectOption({ label: words["language.name"] });
    await game.says(words["event.language-changed"]);
  }
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hant");
});

test.describe("in Egypt", () => {
  test.use({ locale: "ar-EG" });

  test("dates have the digits of every other number", async ({ game, page }) => {
    await visit(game, "#moves=a1-b2-c3");
    await page.goto(`${game.site.url}#games`);
    await expect(page.locator(".games .note")).toHaveText(/20\d\d/);
    await expect(page.locator("main")).not.toHaveText(/[٠-٩]/);
  });
});

test("in Arabic the page is mirrored, but not the board or its arrows", async ({ game, page }) => {
  await visit(game, "?lang=ar");
  const left = async (locator) => (await locator.boundingBox()).x;
  expect(await left(page.locator("h1"))).toBeGreaterThan(await left(cell(page, 2)));
  expect(await left(cell(page, 0))).toBeLessThan(await left(cell(page, 1)));
  await cell(page, 0).press("ArrowRight");
  await expect(cell(page, 1)).toBeFocused();
  await page.locator(".text-play summary").click();
  await expect(page.locator(".matrix")).toHaveCSS("direction", "ltr");
});

test.describe("in a browser that prefers Dutch, then Austrian German", () => {
  test.use({ permissions: ["clipboard-read", "clipboard-write"], serviceWorkers: "allow" });
  test.beforeEach(({ context }) =>
    context.addInitScript(() =>
      Object.defineProperty(navigator, "languages", { value: ["nl", "de-AT", "en"] }),
    ),
  );
  const [de, ru] = ["de", "ru"].map(catalogue);

  test("the page fetches only German, and it works offline", async ({ game, page }) => {
    const files = [];
    page.on(
      "request",
      (request) => request.url().includes("locales") && files.push(request.url().split("/").pop()),
    );
    await visit(game, "");
    await game.says(de["turn.mark"].replace("{{mark}}", "X"));
    expect(files).toEqual(["de.json"]);
    await game.goOffline();
    await page.reload();
    await expect(game.button(de["button.new-game"])).toBeVisible();
    await page.goto(`${game.site.url}#lesson=fork`);
    await game.says(de["lesson.fork.task"]);
  });

  test("Learn follows a change of language, in this tab and from another", async ({
    game,
    page,
    context,
  }) => {
    await visit(game, "#lesson=fork");
    await game.says(de["lesson.fork.task"]);
    const other = await context.newPage();
    await other.goto(game.site.url);
    await other.locator("summary", { hasText: de["panel.settings"] }).click();
    await other.locator(".language select").selectOption({ label: ru["language.name"] });
    await page.bringToFront();
    await expect(page.locator("h1")).toContainText(ru["lesson-name.fork"]);

    await game.button(ru["button.back-to-game"]).press("Enter");
    await page.locator("summary", { hasText: ru["panel.settings"] }).click();
    await page.locator(".language select").selectOption({ label: "English" });
    await game.button("Learn").press("Enter");
    await game.says("Lessons, puzzles and sets");
  });

  test("Settings changes the language in place and remembers it, and links do not carry it", async ({
    game,
    page,
  }) => {
    await visit(game, `?lang=fr#moves=${X_WINS}`);
    await page.locator("summary", { hasText: catalogue("fr")["panel.settings"] }).click();
    const list = page.locator(".language select");
    await expect(list).toHaveValue("Français");
    await list.focus();
    await list.selectOption({ label: "Русский" });
    await game.says(ru["event.language-changed"]);
    await expect(list).toBeFocused();
    await expect(cell(page, 8)).toHaveAccessibleName(new RegExp(ru["cell.empty"]));
    await page.reload();
    await game.button(ru["button.share"]).click();
    await game.says(ru["event.link-copied"]);
    expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
      new RegExp(`^${game.site.url}#len=.*&game=classic&first=x&moves=${X_WINS}$`),
    );
    await visit(game, "?lang=EN-gb");
    await expect(game.button("New game")).toBeVisible();
  });

  test("a change of language in place leaves no word of the one before, on any screen", async ({
    game,
    page,
  }) => {
    const words = () =>
      page.locator("#app").evaluate((app) => {
        const names = [...app.querySelectorAll("[aria-label]")].map((it) => it.ariaLabel);
        const news = app.querySelectorAll(".headline, .detail");
        return [[...news].reduce((all, it) => all.replace(it.textContent, ""), app.textContent), ...names];
      });
    const openPanels = async () => {
      for (const summary of await page.locator("summary").all()) await summary.click();
    };
    await visit(game, "#moves=a1-b2-b1-a2-c1");
    const other = new Game(await page.context().newPage(), game.site);
    await visit(other, "");
    await other.page.locator("summary", { hasText: de["panel.settings"] }).click();
    const addresses = ["", "#view=study&moves=a1-b2-b1-a2-c1&at=3", "#games", "#lesson=fork"];
    for (const [index, address] of addresses.entries()) {
      const [code, label] = index % 2 ? ["de", "Deutsch"] : ["ru", "Русский"];
      await page.goto("about:blank");
      await visit(game, address);
      await openPanels();
      // A review that ended later would speak over the news of the language.
      await expect(page.locator(".headline.busy")).toHaveCount(0);
      await other.page.locator(".language select").selectOption({ label });
      await game.says(catalogue(code)["event.language-changed"]);
      // Learn's own words follow in a download of their own.
      if (address.includes("lesson"))
        await expect(page.locator("h1")).toContainText(catalogue(code)["lesson-name.fork"]);
      const changed = await words();
      await page.reload();
      await page.locator("[role=grid], .landing:not(.learn-waiting)").waitFor();
      await openPanels();
      await expect.poll(words, address).toEqual(changed);
    }
  });

  test("a change of language on another screen also changes Play's title", async ({ game, page }) => {
    await visit(game, "#games");
    const other = new Game(await page.context().newPage(), game.site);
    await visit(other, "");
    await other.page.locator("summary", { hasText: de["panel.settings"] }).click();
    await other.page.locator(".language select").selectOption({ label: "Русский" });
    await expect(page).toHaveTitle(`${ru["panel.games"]} – ${ru["app.name"]}`);
    await game.button(ru["button.back-to-game"]).click();
    await expect(page).toHaveTitle(ru["app.title"]);
  });

  test("a language that cannot be loaded gives English", async ({ game, page }) => {
    game.site.missing.push("de.json");
    await game.open();
    await game.says("X's turn");
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
  });

  test("a choice that cannot be loaded changes nothing, and can be made again", async ({ game, page }) => {
    game.site.missing.push("fr.json");
    await visit(game, "");
    await page.locator("summary", { hasText: de["panel.settings"] }).click();
    const list = page.locator(".language select");
    await list.selectOption({ label: "Русский" });
    await game.says(ru["event.language-changed"]);
    for (let attempt = 0; attempt < 2; attempt++) {
      await list.selectOption({ label: "Français" });
      await game.says(ru["settings.language.failed"]);
      await expect(list).toHaveValue("Русский");
    }
    await page.reload();
    await page.locator("summary", { hasText: ru["panel.settings"] }).click();
    game.site.missing.pop();
    await list.selectOption({ label: "Français" });
    await expect(page.locator("html")).toHaveAttribute("lang", "fr");
  });

  test("a slow language is waited for, and a page that cannot load says so in it", async ({ game, page }) => {
    let deliver;
    const isDue = new Promise((resolve) => (deliver = resolve));
    await page.route("**/de.json", (route) => isDue.then(() => route.continue()));
    await page.goto(game.site.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await expect(page.getByRole("grid")).toHaveCount(0);
    deliver();
    await expect(game.button(de["button.new-game"])).toBeVisible();
    await page.addInitScript(
      () => (WebAssembly.instantiateStreaming = () => Promise.reject(new Error("refused"))),
    );
    await page.reload();
    await game.says(de["shell.load-failed"]);
  });
});

test.describe("in a pseudo-language with long words", () => {
  test.use({ serviceWorkers: "block" });

  /** Each letter becomes a Greek one, and each word a third longer. */
  const disguise = (text) =>
    text.replace(/\{\{.*?\}\}|\p{L}+/gu, (word) => {
      const letters = [...word.padEnd(Math.ceil(word.length * 1.3), word)];
      return word.startsWith("{{")
        ? word
        : letters.map((it) => String.fromCharCode(0x3b1 + (it.charCodeAt(0) % 24))).join("");
    });

  /** Runs in the page: each text or name that has a Latin word in it, but for dates and languages. */
  function latinTexts() {
    const texts = [document.title];
    for (const element of document.querySelectorAll("main :not(noscript, .language option)")) {
      texts.push(...["aria-label", "placeholder"].map((name) => element.getAttribute(name) ?? ""));
      texts.push(
        ...[...element.childNodes].map((node) => (node.nodeType === Node.TEXT_NODE ? node.data : "")),
      );
      texts.push(
        ...["::before", "::after"].map(
          (part) => getComputedStyle(element, part).content.match(/^"(.*)"$/)?.[1] ?? "",
        ),
      );
    }
    return texts.filter((text) => /[a-z]{2}/i.test(text));
  }

  test("no text bypasses the catalogue, or is clipped at 320 px", async ({ game, page }) => {
    const texts = Object.entries(catalogue("en")).map(([key, text]) => [key, disguise(text)]);
    const words = { ...Object.fromEntries(texts), "language.tag": "el", "language.direction": "ltr" };
    // Packed English: each message is its text, then pairs of a form's name and text.
    const packed = (name) => readFileSync(join(DIST, "../target/unsealed/app/locales", name), "utf8");
    const fields = (message) => message.split("\x1f").map((it, index) => (index % 2 ? it : disguise(it)));
    const disguiseAll = (messages) =>
      messages
        .split("\x1e")
        .map((message) => fields(message).join("\x1f"))
        .join("\x1e");
    const json = { ...words, messages: disguiseAll(JSON.parse(packed("en.json")).messages) };
    await page.route("**/de.json", (route) => route.fulfill({ json }));
    await page.route("**/de.learn.txt", (route) =>
      route.fulfill({ body: disguiseAll(packed("en.learn.txt")) }),
    );
    await page.setViewportSize(SMALL_PHONE);
    await tour(game, words, "?lang=de", async (screen) => {
      expect(await page.evaluate(latinTexts), screen).toEqual([]);
      await expect.poll(() => page.evaluate(collisions), screen).toEqual([]);
    });
  });
});
