import { expect, test } from "../support/fixtures.js";
import { pdfPages } from "../support/pdf.js";

const LESSONS = ["taster", "trick", "why", "nim", "errors", "circle"];
const PIXELS_A_MILLIMETRE = 96 / 25.4;

/** Runs in the page. For each different page: how far anything spills out of it, and the share of its height that has ink. */
const measure = () =>
  [...document.querySelectorAll(".pack-copies > :first-child")].map((leaf) => {
    const frame = leaf.getBoundingClientRect();
    const boxes = [...leaf.querySelectorAll("p, h2, li, b, table, svg, .leaf-lines")].map((element) => element.getBoundingClientRect());
    const spill = Math.max(...boxes.filter((box) => box.height).flatMap((box) => [box.bottom - frame.bottom, box.right - frame.right, frame.left - box.left]));
    const lines = Array.from({ length: 100 }, (_, line) => frame.top + (frame.height * line) / 100);
    return { name: leaf.className, spill, inked: lines.filter((y) => boxes.some((box) => box.top <= y && y <= box.bottom)).length / 100 };
  });

for (const lang of ["en", "es", "uk", "ar", "zh-Hans"]) {
  test(`no page of a pack spills over or is nearly empty in ${lang}`, async ({ app, page }) => {
    for (const lesson of LESSONS) {
      await app.open(`show=pack&lesson=${lesson}&pupils=1&lang=${lang}`);
      await page.emulateMedia({ media: "print" });
      const faults = (await page.evaluate(measure)).filter(({ spill, inked }) => spill > 2 || inked < 0.5);
      expect.soft(faults, lesson).toEqual([]);
      await expect(app.$(".pack")).not.toContainText("{");
    }
  });
}

test("a pack prints the number of pages that it promises, on A4 and on Letter", async ({ app, page }) => {
  for (const lesson of LESSONS) {
    await app.open(`show=pack&lesson=${lesson}&pupils=3`);
    const pages = ["errors", "circle"].includes(lesson) ? 22 : 12;
    await expect(app.$("[data-pages]")).toContainText(`${pages} pages`);
    expect([await pdfPages(page, "A4"), await pdfPages(page, "Letter")], lesson).toEqual([pages, pages]);
  }
});

test("the number of pupils sets the copies and the coins, and survives a reload", async ({ app, page }) => {
  await app.open("show=pack&lesson=trick");
  await expect(app.$("[data-pages]")).toContainText("72 pages");
  await app.$('[data-input="pupils"]').selectOption({ label: "7" });
  await page.getByRole("button", { name: "Mat × 4" }).click();
  await expect(page).toHaveURL(/pupils=7&page=5/);
  await page.reload();
  await expect(app.$(".leaf-plan")).toContainText("8 for each pair, so 32 in all");
  await expect(app.$(".leaf:visible")).toHaveCount(8);
  await expect(app.$(".leaf-sheet")).toHaveCount(7);
  await app.expectAccessible();
});

test("a mat's squares hold real coins", async ({ app, page }) => {
  await app.open("show=pack&lesson=why&pupils=1");
  await page.emulateMedia({ media: "print" });
  const [first, second] = await app.$(".leaf-square").evaluateAll((labels) => labels.map((label) => label.getBoundingClientRect().left));
  expect(Math.round((second - first) / PIXELS_A_MILLIMETRE)).toBeGreaterThanOrEqual(30);
});

test("a plan quotes each slide in order, and lists the other steps apart", async ({ app }) => {
  await app.open("show=plan&lesson=errors");
  await expect(app.$(".plan-lists").first()).toContainText("25 for each pair, so 375 in all");
  const others = app.$(".plan").filter({ hasText: "Support:" }).first();
  const slides = app.$(".plan").filter({ hasText: "Exit ticket" });
  const minutes = await slides.locator("tbody th + td").allInnerTexts();
  await expect(app.$(".timeline > li > p")).toHaveText(minutes.map((count) => `${count} min`));
  await expect(slides.locator("tr", { hasText: "Exit ticket" }).first()).toContainText(/Which bit is wrong\?.*Letter\s[A-D].*Expect: Byte/);
  await expect(others.locator("tbody th")).toContainText([/Support/, /Stretch/]);
  await app.expectAccessible();
});
