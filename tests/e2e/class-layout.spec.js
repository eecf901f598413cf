import { readdirSync } from "node:fs";
import { cases } from "./support/breadth.js";
import { expect, test } from "./support/game.js";
import { collisions } from "./support/layout.js";

const CODES = readdirSync(new URL("../../assets/locales", import.meta.url)).map((it) => it.split(".")[0]);

/** Each page's address, and something that it has once it is whole. */
const PAGES = [
  ["view=set-up&game=ultimate&active=4&board=" + "0".repeat(81), ".editor .nested"],
  ["view=set-up&game=vanishing&board=120-210-021", ".editor .fading"],
  ["view=study&game=misere", ".tree"],
  ["learn&set=3,5", ".picker"],
  ["puzzle=3,5", ".steps-bar"],
  ["lesson=no-free-move", ".nested"],
  ["learn", ".course-card"],
  ["learn&set=11,900&at=answers", ".paper ol"],
  ["puzzle=3,5&at=end", ".set"],
  ["puzzle=11,900&at=worksheet", ".paper"],
  ["qr&puzzle=3,5", ".qr-code svg"],
];

test.use({ viewport: { width: 320, height: 568 } });

for (const code of cases(["de", "ar"], CODES)) {
  test(`in ${code}, nothing is clipped on the pages for a class`, async ({ game, page }) => {
    for (const [address, sign] of PAGES) {
      await page.goto(`${game.site.url}?lang=${code}#${address}`);
      await page.locator(sign).first().waitFor();
      await expect.poll(() => page.evaluate(collisions), address).toEqual([]);
    }
  });
}

test("a set's own buttons leave Hint in sight, in a language with long words", async ({ game, page }) => {
  await page.goto(`${game.site.url}?lang=de#puzzle=3,5`);
  await expect(game.button("Arbeitsblatt")).toBeVisible();
  await expect(game.button("Tipp")).toBeInViewport({ ratio: 1 });
});

test("in German each filter of Make a set shows its whole name", async ({ game, page }) => {
  await page.goto(`${game.site.url}?lang=de#learn&set=`);
  const filter = page.getByRole("combobox").last();
  const shown = await filter.evaluate((it) => it.offsetWidth);
  const needed = await filter.evaluate((it) => {
    it.style.width = "max-content";
    it.style.maxWidth = "none";
    return it.offsetWidth;
  });
  expect(shown).toBeGreaterThanOrEqual(needed);
});
