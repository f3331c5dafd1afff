import { checksum } from "../support/brute-force.js";
import { expect, test } from "../support/fixtures.js";
import { pdfPages } from "../support/pdf.js";

test.use({ viewport: { width: 1024, height: 768 }, reducedMotion: "reduce" });

for (const [place, lesson] of ["trick", "why", "nim", "errors", "circle"].entries()) {
  test(`the lesson "${lesson}" fits a projector from its starter to its exit ticket`, async ({ app, page }) => {
    await app.open("show=teachers");
    await page.getByRole("link", { name: "Present", exact: true }).nth(place).click();
    await expect(page).toHaveURL(new RegExp(`lesson=${lesson}&step=starter`));
    for (;;) {
      const progress = await app.$(".progress").innerText();
      expect(await app.$(".head").innerText(), progress).toMatch(/^[^{}*]+\n[^{}*]{20,}$/);
      expect(await app.$(".play :is(button, [role=gridcell])").count(), progress).toBeGreaterThan(0);
      await expect(app.$(".doors")).toHaveCount(0);
      await app.expectNoScrolling();
      if (progress.includes("the end of the lesson")) break;
      await page.keyboard.press("PageDown");
      await expect(app.$(".progress")).not.toHaveText(progress, { useInnerText: true });
    }
    await expect(app.headline).toHaveText("Exit ticket");
  });
}

test("the words reply when the class has built what they ask for", async ({ app }) => {
  await app.open("show=lesson&lesson=why&step=build");
  await expect(app.$(".head")).not.toContainText("✓");
  await app.square(checksum(await app.coins()) ^ 3).click();
  await expect(app.$(".head")).toContainText("✓ The flip is square 0.");

  await app.open("show=lesson&lesson=errors&step=fool");
  const received = app.$(".bits [role=row]").last().getByRole("gridcell");
  await received.nth(0).click();
  await expect(app.$(".head")).not.toContainText("Explain");
  await received.nth(1).click();
  await app.reload();
  await expect(app.$(".head")).toContainText("Explain why that worked.");
  await app.expectToFit();
});

test("a plan sets out its topics, starter, support, stretch and exit ticket", async ({ app, page }) => {
  await app.open("show=plan&lesson=errors");
  await expect(app.$(".page")).toContainText("Topics: parity bits");
  await expect(app.$(".plan tr:has(.task) th")).toHaveText([/Starter/, /Support/, /Stretch/, /Exit ticket/]);
  await expect(app.$(".timeline > li > p")).toHaveText((await app.$(".plan tbody th + td").allInnerTexts()).map((minutes) => `${minutes} min`));
  await app.expectAccessible();
  expect(await pdfPages(page, "A4")).toBeLessThanOrEqual(2);
  await app.$(".timeline > li").last().click();
  await expect(app.headline).toHaveText("Exit ticket");
});

test("on a phone, the words, the whole chessboard and its table are in view together", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.open("show=lesson&step=11&answer=3");
  for (const part of [".words", ".board", ".parity table"]) await expect(app.$(part)).toBeInViewport({ ratio: 1 });
});
