import { checksum } from "../support/brute-force.js";
import { expect, test } from "../support/fixtures.js";

test.use({ viewport: { width: 1024, height: 768 }, reducedMotion: "reduce" });

/** Runs in the page. The smallest text that `selector` holds, in pixels. */
function smallestText(selector) {
  const sizes = [...document.querySelectorAll(`${selector}, ${selector} *`)]
    .filter((part) => [...part.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim()))
    .filter((part) => part.checkVisibility({ visibilityProperty: true }) && !part.closest(".unseen, [aria-live]"))
    .map((part) => parseFloat(getComputedStyle(part).fontSize) * (part.getScreenCTM?.().a ?? 1));
  return Math.min(...sizes.filter(Boolean));
}

for (const [place, lesson] of ["trick", "why", "nim", "errors", "circle", "taster"].entries()) {
  test(`a clicker runs "${lesson}" from its card, and every slide can be read from the back`, async ({ app, page }) => {
    test.slow();
    await app.open("show=teachers");
    await app.$(".lesson-card").nth(place).getByRole("link", { name: /^Present/ }).first().click();
    await expect(page).toHaveURL(/step=title/);
    await app.loaded();
    const state = () => app.$(".bar").innerText();
    for (;;) {
      const [before, where] = [await state(), await app.$(".progress").innerText()];
      await expect(app.$("header:visible, .slide :is(h2:not(.ladder > *, .lanes *), .doors)")).toHaveCount(0);
      expect(await app.$(".words").innerText(), where).toMatch(/^[^{}*]{20,}$/);
      for (const [part, least] of [[".words", 24], [".letters", 24], [".pair-help", 24], [".slide", 16]]) {
        expect(await page.evaluate(smallestText, part), `${where} ${part}`).toBeGreaterThanOrEqual(least);
      }
      const areas = await app.$(".slide > .play, .slide .parity").evaluateAll((parts) => parts.map((part) => part.offsetWidth * part.offsetHeight));
      // Lettered answers take some of the picture's half.
      const least = (await app.$(".letters").count()) ? 0.4 : 0.5;
      expect(areas.reduce((sum, area) => sum + area) / (1024 * 768), where).toBeGreaterThanOrEqual(least);
      await app.expectNoScrolling();
      if (await app.action("forward").isDisabled()) break;
      await page.keyboard.press("PageDown");
      await expect.poll(state).not.toBe(before);
    }
    await expect(app.$(".afterwards a")).toContainText(["Present", "Print the pack", "Set homework"]);
  });
}

test("the words reply when the class has built what they ask for", async ({ app }) => {
  await app.open("show=lesson&lesson=why&step=build");
  await expect(app.$(".words")).not.toContainText("✓");
  await app.square(checksum(await app.coins()) ^ 3).click();
  await expect(app.$(".words")).toContainText("✓ The flip is square 0");
});

test("a puzzle says nothing on a slide until it is played with", async ({ app }) => {
  await app.open("show=lesson&lesson=errors&step=fool");
  await expect(app.$(".speech:visible")).toHaveCount(0);
  for (const bit of [0, 1]) await app.$(".received").getByRole("gridcell").nth(bit).click();
  await app.reload();
  await expect(app.$(".speech:visible")).toContainText("You fooled me.");
  await app.expectToFit();
});

test("on a phone, the words, the whole chessboard and its table are in view together", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.open("show=lesson&step=11&answer=3");
  for (const part of ["[data-feedback]", ".board", ".parity table"]) await expect(app.$(part)).toBeInViewport({ ratio: 1 });
});
