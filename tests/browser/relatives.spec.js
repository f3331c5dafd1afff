import { expect, test } from "../support/fixtures.js";

test("a plan for eight bottles fails on a named pair, and then works", async ({ app }) => {
  await app.open("show=bottles");
  for (let bottle = 1; bottle < 7; bottle++) {
    for (const strip of [0, 1, 2].filter((strip) => (bottle >> strip) & 1)) await app.$(`[data-cell="${strip},${bottle}"]`).click();
  }
  await app.action("check").click();
  await app.reload();
  await expect(app.$('[data-feedback="wrong"]')).toContainText("Is it bottle 0 or bottle 7?");
  await expect(app.$(".bottle-row > .poisoned")).toHaveText(["0", "7"]);
  await app.press("Bottle 6");
  await expect(app.$(".test-strip.changed")).toHaveText(["B", "C"]);
  await app.expectToFit();
  for (const strip of [0, 1, 2]) await app.$(`[data-cell="${strip},7"]`).click();
  await app.action("check").click();
  await expect(app.$('[data-feedback="right"]')).toContainText("It works");
  await app.action("next").click();
  await expect(app.$("[data-strip]")).toHaveCount(3);
});

test("the strips of 1,000 bottles are read", async ({ app, page }) => {
  await app.open("show=bottles&bottles=1000&poisoned=613");
  expect(await app.attributes("[data-positive]", "data-strip")).toEqual(["512", "64", "32", "4", "1"]);
  await expect(app.value("strips")).toHaveCount(0);
  const answer = async (text) => {
    await app.input("answer").fill(text);
    await page.keyboard.press("Enter");
  };
  await answer("1000");
  await expect(app.alert).toContainText("“1000” is not a bottle’s number");
  await answer("665");
  await expect(app.$('[data-feedback="wrong"]')).toContainText("backwards");
  await app.expectToFit();
  await answer("613");
  await app.reload();
  await expect(app.headline).toHaveText("Bottle 613 is poisoned");
  await app.press("Show the working");
  await expect(app.value("strips")).toHaveText("10");
});

test("a pupil in the line of hats calls wrongly, undoes it, and calls rightly", async ({ app }) => {
  await app.open("show=hats&hats=101101&you=2");
  const calls = () => app.attributes("[data-wearer]", "data-call");
  expect(await calls()).toEqual(["1", "0", null, null, null, null]);
  await expect(app.$('[data-hat="none"]')).toHaveCount(3);
  await app.press("Light");
  await app.reload();
  await expect(app.$('[data-feedback="wrong"]')).toContainText("1 + 2 = 3");
  expect((await calls()).join("")).toBe("100001");
  await app.expectToFit();
  await app.action("undo").click();
  await app.press("Dark");
  await expect(app.$('[data-feedback="right"]')).toBeVisible();
  expect((await calls()).join("")).toBe("101101");
  await app.press("Set up");
  await app.choose("Who slips?", "Person 1");
  expect((await calls()).join("")).toBe("011101");
});

test("the line guesses first and then takes the plan, with the same elements throughout", async ({ app }) => {
  await app.open("show=hats");
  const elements = await app.$(".hat-line").evaluateHandle((line) => [...line.querySelectorAll("*")]);
  await expect(app.$(".speech")).toContainText("no plan");
  await app.press("Dark");
  await expect(app.$('[data-result="wrong"]:not([data-you])').nth(1)).toBeVisible();
  await app.action("next").click();
  await expect(app.$(".head")).toContainText("The plan");
  expect(await elements.evaluate((all) => all.filter((element) => !element.isConnected).length)).toBe(0);
});

test("the longest line fits, and a bad link is named", async ({ app }) => {
  await app.open("show=hats&hats=1011010011100101&slip=4&reveal=all");
  expect((await app.attributes("[data-wearer]", "data-call")).join("")).toBe("0011100011100101");
  await app.expectToFit();
  await app.open("show=hats&hats=10z");
  await expect(app.alert).toContainText("hats cannot be “10z”");
});
