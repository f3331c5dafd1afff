import { App, PHONE, PROJECTORS, expect, test } from "../support/fixtures.js";
import { serve } from "../support/server.js";

/** Misspells what Safari 15.4 lacks, so that Chromium does not know it either. */
const asOldSafariReads = (styles) =>
  styles
    .replace(/(\d)cq/g, "$1unknown")
    .replace(/container-type|color-mix/g, "unknown-$&")
    .replace(/@media[^{]*[<>][^{]*/g, "@media not all ");

const serveOldStyles = () => serve({ edit: (name, body) => (name.endsWith(".css") ? asOldSafariReads(String(body)) : body) });

const SCREENS = [
  ["show=board&key=5&reveal=all&group=4", "[data-square]"],
  ["show=board&coins=HTTHTHHT&key=5&reveal=all", "[data-square]"],
  ["show=board&embed=yes", "[data-square]"],
  ["show=lesson&step=12", "[data-square]"],
  ["show=practice&seed=1234&topic=checksum&level=2&question=1", "[data-square]"],
  ["show=nim&piles=3,5,7", ".token"],
  ["show=nim&piles=1,2,3,4,5,6,7,8", ".token"],
  ["show=lesson&step=17", ".token"],
  ["show=small&squares=3", ".cube"],
];

/** The width of one part, and how far the whole spills out of the space that it has. */
async function measure(app, part) {
  const { width } = await app.$(part).first().boundingBox();
  const spill = await app
    .$(".board-frame, .piles-frame, .cube-space")
    .evaluate((space) => Math.max(space.scrollWidth - space.clientWidth, space.scrollHeight - space.clientHeight));
  return { width, spill };
}

for (const [link, part] of SCREENS) {
  test(`without container units, ${link} is nearly as large and still fits`, async ({ page, context, site }) => {
    const oldSite = await serveOldStyles();
    const [current, old] = [new App(page, site), new App(await context.newPage(), oldSite)];
    for (const app of [current, old]) await app.open(link);
    await expect(old.$(".board-frame, .piles-frame, .cube-space")).toHaveCSS("container-type", "normal");
    for (const size of [...PROJECTORS, { width: 810, height: 1080 }, { width: 768, height: 1024 }, PHONE]) {
      for (const app of [current, old]) await app.page.setViewportSize(size);
      const [measured, guessed] = [await measure(current, part), await measure(old, part)];
      expect(guessed.width / measured.width, `at ${size.width}`).toBeGreaterThan(0.85);
      expect(guessed.spill, `at ${size.width}`).toBeLessThanOrEqual(measured.spill + 1);
    }
    oldSite.close();
  });
}

test("without color-mix, a chosen group and a marked column still stand out", async ({ page }) => {
  const site = await serveOldStyles();
  const app = new App(page, site);
  await app.open("coins=TTTT&key=1&reveal=all&group=1");
  await expect(app.$('[data-lit="true"]').first()).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await expect(app.$("col[data-marked]")).not.toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
  site.close();
});
