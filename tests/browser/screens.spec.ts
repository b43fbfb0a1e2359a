// Reaching a screen costs as much as judging it, so one walk does all the judging.
import axe from "axe-core";
import { LANGUAGES } from "../../src/words/languages";
import { findMisfits, misfitsOf } from "./support/clipping";
import { textsOn } from "./support/pseudo-locale";
import { settled, TOURS } from "./support/screens";
import { expect, STILL, test } from "./support/test";

test.use({ ...STILL, viewport: { width: 360, height: 640 } });

/** A theme changes colours and nothing else, so the second one needs only the rules about them. */
const RULES = { light: undefined, dark: ["color-contrast", "link-in-text-block"] };

const violationsIn = (page, runOnly) =>
  page.evaluate(async (runOnly) => {
    const { violations } = await window.axe.run({ runOnly, resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
  }, runOnly);

async function checkAccess(page, stop) {
  const isArcade = (await page.locator(".run, .hall").count()) > 0;
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator("html")).toHaveAttribute("data-theme", isArcade ? "dark" : colorScheme);
    expect.soft(await violationsIn(page, RULES[colorScheme]), `${stop}, ${colorScheme}`).toEqual([]);
  }
}

/** Changes the device's language under the open screen. A tour finds its way by English names, so it cannot be walked in another. */
const turnTo = (page, language) =>
  page.evaluate(async (language) => {
    Object.defineProperty(navigator, "languages", { value: [language], configurable: true });
    window.dispatchEvent(new Event("languagechange"));
    while (!document.documentElement.lang.startsWith(language)) await new Promise((resolve) => setTimeout(resolve, 5));
    await new Promise(requestAnimationFrame);
    await document.fonts.ready;
  }, language);

/** The labels of a toolbar that has run to a second row, and so takes room from the board. */
const wrappedTools = (page) =>
  page.evaluate(() => {
    const tools = [...document.querySelectorAll("[role=toolbar] > *")].filter((tool) => tool.offsetParent);
    return tools.some((tool) => tool.offsetTop > tools[0].offsetTop + 20)
      ? [tools.map((tool) => tool.textContent).join()]
      : [];
  });

/** What was spoken before the change stays as it was said. */
const SPOKEN = "[role=status], [role=status] *, .toast, .toast *";
const isSentence = (text) => /\b[a-z]+ [a-z]+ [a-z]+\b/.test(text);

/** English is listed first, so it comes last, and the tour can go on. */
async function checkLanguages(page, stop) {
  const english = (await textsOn(page, SPOKEN)).filter(isSentence);
  for (const language of Object.keys(LANGUAGES).toReversed()) {
    await turnTo(page, language);
    expect.soft(await page.evaluate(findMisfits), `${stop}, ${language}`).toEqual([]);
    expect.soft(await wrappedTools(page), `${stop}, ${language}`).toEqual([]);
    if (language !== "ja") continue;
    const left = (await textsOn(page, SPOKEN)).filter((text) => english.includes(text));
    expect.soft(left, `${stop}, left in English`).toEqual([]);
  }
}

for (const [tour, stops] of Object.entries(TOURS)) {
  test(`${tour}: every screen passes axe in both themes, fits a small phone in every language, and fits where it is cramped`, async ({
    page,
  }) => {
    await page.addInitScript(axe.source);
    for (const [stop, reach] of Object.entries(stops)) {
      await reach(page);
      await settled(page);
      await checkAccess(page, stop);
      await checkLanguages(page, stop);
      expect.soft(await misfitsOf(page), stop).toEqual([]);
    }
  });
}
