import { button, press } from "./support/controls";
import { expectRows, joinRow, openPuzzle } from "./support/progress";
import { expect, STILL, test } from "./support/test";

test.use({ ...STILL, viewport: { width: 360, height: 640 } });

for (const [locale, lang, name] of [
  ["zh-HK", "zh-Hant", "設定"],
  ["es-MX", "es", "Ajustes"],
  ["nl-NL", "en", "Settings"],
]) {
  test.describe(`on a device set to ${locale}`, () => {
    test.use({ locale });

    test(`the game is in ${lang}, and fetches no other catalogue`, async ({ page }) => {
      const fetched = [];
      page.on("request", (request) => fetched.push(...(/([\w-]+)~language/.exec(request.url())?.slice(1) ?? [])));
      await page.goto("/#/settings");
      await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
      await expect(page.locator("html")).toHaveAttribute("lang", new RegExp(`^${lang}`));
      expect(fetched).toEqual(lang === "en" ? [] : [lang]);
    });
  });
}

test("a language chosen in the middle of a puzzle shows at once, loses nothing and is kept", async ({ page }) => {
  await openPuzzle(page);
  await joinRow(page, 0);
  await press(page, "Menu");
  await page.getByLabel("Language").selectOption("de");
  await page.getByLabel("Sprache").waitFor();
  await page.keyboard.press("Escape");
  await expect(button(page, "Tipp")).toBeVisible();
  await joinRow(page, 1);
  await page.reload();
  await press(page, "Menü");
  await page.getByLabel("Sprache").selectOption("en");
  await page.keyboard.press("Escape");
  await expectRows(page, 2);
});
