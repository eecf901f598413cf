import jsQR from "jsqr";
import { PNG } from "pngjs";
import { ULTIMATE_GAME, X_WINS, expect, test } from "./support/game.js";
import { PHONE } from "./support/learn.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const picture = (page) => page.getByRole("img", { name: /^QR code/ });
const copied = (page) => page.evaluate(() => navigator.clipboard.readText());

/** What a decoder of somebody else's reads in a screenshot of the window. */
async function scan(page) {
  await picture(page).waitFor();
  const { data, width, height } = PNG.sync.read(await page.screenshot());
  return jsQR(new Uint8ClampedArray(data), width, height, { inversionAttempts: "dontInvert" })?.data;
}

for (const [name, settings] of [
  ["on a projector, light", { viewport: { width: 1024, height: 768 } }],
  ["on a phone, dark", { ...PHONE, colorScheme: "dark" }],
  ["in forced colours", { colorScheme: "dark", forcedColors: "active" }],
]) {
  test.describe(name, () => {
    test.use({ ...settings, serviceWorkers: "allow" });
    test("a whole game of Ultimate scans, offline", async ({ game, page }) => {
      await game.open(`game=ultimate&moves=${ULTIMATE_GAME}`);
      await game.says("Game over");
      await game.goOffline();
      await game.button("Share").click();
      await game.button("QR code").press("Enter");
      expect(await scan(page)).toBe(await copied(page));
      expect(await copied(page)).toContain(ULTIMATE_GAME);
      const [box, window] = [await picture(page).boundingBox(), page.viewportSize()];
      expect(box.width).toBeGreaterThan(0.8 * Math.min(window.width, window.height));
    });
  });
}

for (const theme of ["Light", "Dark", "System"]) {
  test(`a code scans under Chromium's automatic dark mode, in the theme ${theme}`, async ({ game, page }) => {
    await page.emulateMedia({ colorScheme: "dark" });
    const browser = await page.context().newCDPSession(page);
    await browser.send("Emulation.setAutoDarkModeOverride", { enabled: true });
    await game.open("moves=b2");
    await game.disclose("Settings");
    await game.radio("Theme", theme).check();
    await game.button("Share").click();
    await game.button("QR code").press("Enter");
    expect(await scan(page)).toBe(await copied(page));
  });
}

test("a friend who scans a move has the game, even after the share sheet was dismissed", async ({
  game,
  page,
}) => {
  await page.addInitScript(
    () => (navigator.share = () => Promise.reject(new DOMException("", "AbortError"))),
  );
  await game.open();
  await game.radio("Opponent", "Friend").check();
  await game.play("b2");
  await expect(game.button("QR code")).toHaveCount(0);
  await game.button("Send move").click();
  await game.button("QR code").press("Enter");
  const link = await scan(page);
  await game.isAccessible();
  await page.goBack();
  await expect(game.headline).toHaveText("Friend's turn");

  const friend = await page.context().browser().newPage();
  await friend.goto(link);
  await expect(friend.getByRole("status")).toContainText("You are O");
  await friend.close();
});

test("a set's code is its link, outlasts a reload, and closes to where it was opened", async ({
  game,
  page,
}) => {
  await game.open("puzzle=3,5,9&at=2");
  await game.button("QR code").click();
  expect(await scan(page)).toBe(`${game.site.url}#len=3&puzzle=3,5,9`);
  await game.press("Escape");
  await game.isAt("#puzzle=3,5,9&at=2");
  await page.goForward();
  await picture(page).waitFor();
  await page.reload();
  expect(await scan(page)).toBe(`${game.site.url}#len=3&puzzle=3,5,9`);
  await game.button("Close").dblclick();
  await game.isAt("#puzzle=3,5,9&at=2");
});

test("Study and My games offer one too", async ({ game, page }) => {
  await game.open(`moves=${X_WINS}`);
  for (const [address, share] of [
    ["games", /^Share/],
    ["view=study&moves=b2", "Share"],
  ]) {
    await page.evaluate((it) => (location.hash = it), address);
    await page.locator(".screen-bar").waitFor();
    await page.getByRole("button", { name: share }).press("Enter");
    await game.button("QR code").press("Enter");
    expect(await scan(page)).toBe(await copied(page));
    await game.button("Close").press("Enter");
    await game.isAt(new RegExp(`#${address.split("&")[0]}`));
    await game.backToGame();
  }
});

test.describe(() => {
  test.use({ serviceWorkers: "block" });
  test("a code that cannot be made says so, and can be tried again", async ({ game, page }) => {
    game.site.missing.push("worker_bg.wasm");
    await page.goto(`${game.site.url}#qr&moves=b2`);
    await expect(game.alert).toHaveText("The QR code could not be made.");
    game.site.missing.length = 0;
    await game.button("Try again").click();
    expect(await scan(page)).toBe(`${game.site.url}#moves=b2`);
    await game.button("Close").press("Enter");
    await game.isAt("");
  });
});

test("on a projector a set's link can be read from the back, and all of it is in view", async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto(`${game.site.url}#qr&len=18&puzzle=103,205,309,411,512,613`);
  await page.getByRole("img", { name: /^QR code/ }).waitFor();
  const link = page.getByText("puzzle=103");
  await expect(link).toBeInViewport({ ratio: 1 });
  expect(await link.evaluate((it) => parseFloat(getComputedStyle(it).fontSize))).toBeGreaterThan(50);
});
