import { boardAtRest, boardOf, boardReady } from "./support/board";
import { press } from "./support/controls";
import { BOARDS, visit } from "./support/screens";
import { expect, PHONE, test } from "./support/test";

test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

test("a toast covers neither the title, the board nor the tools, upright or on its side", async ({ page }) => {
  await visit(page, BOARDS.linkapix);
  for (const size of [page.viewportSize(), { width: 844, height: 390 }]) {
    await page.setViewportSize(size);
    await press(page, "Pencil");
    const toast = await page.locator(".toast").boundingBox();
    for (const part of [page.getByRole("heading", { level: 1 }), boardOf(page), page.getByRole("toolbar")])
      expect(overlap(toast, await part.boundingBox())).toBe(false);
    await press(page, "Pencil");
  }
});

test("a command clears a toast, which might cover what it shows", async ({ page }) => {
  await page.clock.install();
  await visit(page, BOARDS.linkapix);
  await page.clock.pauseAt(Date.now() + 600_000);
  await page.keyboard.press("p");
  await page.clock.runFor(100);
  await expect(page.locator(".toast")).toBeVisible();
  await page.keyboard.press("h");
  await page.clock.runFor(100);
  await expect(page.locator(".toast")).toBeHidden();
});

test("a daily puzzle's title fits", async ({ page }) => {
  await page.clock.setFixedTime("2027-10-01T12:00:00Z");
  await visit(page, "pentomino/daily-2027-09-28");
  await boardReady(page);
  const title = page.getByRole("heading", { level: 1 });
  await expect(title).toContainText("28 Sep");
  expect(await title.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
});

test("every board outlasts a window that is too small to play in", async ({ page }) => {
  const usual = page.viewportSize();
  for (const path of Object.values(BOARDS)) {
    await visit(page, path);
    for (const size of [{ width: 360, height: 290 }, { width: 150, height: 100 }, { width: 10, height: 400 }, usual]) {
      await page.setViewportSize(size);
      await boardAtRest(page);
    }
    expect((await page.locator("canvas").first().boundingBox()).width).toBe(usual.width);
  }
});
