import { PHONE, expect, test } from "../support/fixtures.js";

const verdict = (app) => app.attributes("[data-verdict]", "data-verdict");

test("a typed number gets its check digit or its verdict, and a refused one loses nothing", async ({ app, page }) => {
  await app.open("show=digits");
  await app.input("digits").click();
  await page.keyboard.type("978-1-86197-271");
  await expect(app.value("check-digit")).toHaveText("2");
  await page.keyboard.type("-3");
  await expect.poll(() => verdict(app)).toEqual(["error"]);
  await app.input("digits").fill("ISBN-10: 0-8044-2957-x (pbk.)");
  await expect(app.value("check-digit")).toHaveText("X");
  expect(await verdict(app)).toEqual(["intact"]);
  await expect(app.$(".barcode")).toHaveAccessibleName("Barcode 9780804429573");
  await app.input("digits").fill("200, 100, 7");
  await expect(page).toHaveURL(/digits=080442957X/);
  await app.reload();
  await expect(app.alert).toContainText("no commas");
  await app.press("Sum of bytes");
  for (const [name, text] of [["sum", "51"], ["check-digit", "51"], ["total", "307"]]) await expect(app.value(name)).toHaveText(text);
  await app.expectToFit();
});

test("the working is absent until it is revealed, and a link that does not fit names its cause", async ({ app }) => {
  await app.open("show=digits&digits=978030640615");
  await expect(app.$("[data-value], [data-verdict], .till-product > *")).toHaveCount(0);
  await expect(app.$(".barcode")).toHaveAccessibleName("Barcode 978030640615?");
  await app.action("next").click();
  await expect(app.$("[data-value]")).toHaveText(["93", "93"]);
  await app.action("next").click();
  await expect(app.value("check-digit")).toHaveText("7");
  await app.open("show=digits&kind=isbn10&digits=9780306406157");
  await expect(app.alert).toContainText("That is 13 digits. An ISBN-10 has 10");
});

test("on a phone a swap fools it, and that survives a reload and can be undone", async ({ app, page }) => {
  await page.setViewportSize(PHONE);
  await app.open("show=digits&digits=9780306406157");
  const sizes = await app.$(".till-row button").evaluateAll((all) => all.flatMap((button) => [button.offsetWidth, button.offsetHeight]));
  expect([sizes.length, Math.min(...sizes) >= 24]).toEqual([50, true]);
  await app.press("Place 4: 0");
  expect(await verdict(app)).toEqual(["error"]);
  await app.press("Swap places 10 and 11.");
  await expect(page).toHaveURL(/swapped=9/);
  await app.reload();
  await expect(app.$('[data-feedback="right"]')).toBeInViewport();
  expect(await verdict(app)).toEqual(["intact"]);
  await app.action("undo").click();
  await expect(app.button("Place 4: 1")).toBeVisible();
});
