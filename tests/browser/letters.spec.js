import { flipFor } from "../support/brute-force.js";
import { expect, test } from "../support/fixtures.js";

const CHANGE = "show=lesson&lesson=trick&step=change&beat=1";
const choice = (app, letter) => app.$(`[data-choice="${letter}"]`);
const squares = async (app) => (await app.$("[data-choice] button").allInnerTexts()).map((text) => Number(text.match(/\d+/)[0]));

async function rightLetter(app) {
  const [key] = await app.attributes("[data-square][data-key]", "data-square");
  return "ABCD"[(await squares(app)).indexOf(flipFor(await app.coins(), Number(key)))];
}

test("a class is asked, counted, shown its mistakes, and asked another", async ({ app, page }) => {
  await app.open(CHANGE);
  await expect(app.$("[data-choice]")).toHaveCount(0);
  await app.action("choices").click();
  expect(new Set(await squares(app)).size).toBe(4);
  const [coins, right, board] = [await app.coins(), await rightLetter(app), await app.$(".board").boundingBox()];

  for (let tap = 0; tap < 3; tap++) await choice(app, "A").getByRole("button").click();
  await choice(app, "B").getByRole("spinbutton").fill("12");
  await expect(app.$("[data-right]")).toHaveCount(0);
  await expect(app.$(".letters")).not.toContainText(/Right|key/);
  await page.keyboard.press("PageDown");
  await expect(choice(app, right)).toHaveAttribute("data-right");
  expect(await app.$(".board").boundingBox()).toEqual(board);

  await app.reload();
  await expect(app.$("[data-right]")).toHaveCount(1);
  await expect(app.$("[data-choice]").filter({ hasText: "Square 6" })).toContainText("The key’s own coin");
  expect(await app.$("[data-choice] input").evaluateAll((fields) => fields.map(({ value }) => value))).toEqual(["3", "12", "", ""]);
  await app.expectToFit();

  await app.action("another").click();
  await expect(app.$("[data-right]")).toHaveCount(0);
  expect(await app.coins()).not.toBe(coins);
  await expect(choice(app, "B").getByRole("spinbutton")).toHaveValue("");
  const next = await rightLetter(app);
  await app.action("forward").click();
  await expect(choice(app, next)).toHaveAttribute("data-right");
});

test("either window takes the counts, and only the presenter's is advised", async ({ app, page }) => {
  await app.open(`${CHANGE}&choices=yes`);
  const right = await rightLetter(app);
  const [presenter] = await Promise.all([page.waitForEvent("popup"), app.action("presenter").click()]);
  const hands = (window, letter) => window.locator(`[data-choice="${letter}"] input`);
  await hands(presenter, right).fill("20");
  await expect(hands(page, right)).toHaveValue("20");
  await expect(presenter.locator(".advice")).toContainText("Right: 20 of 20. Move on.");
  await hands(page, right === "A" ? "B" : "A").fill("10");
  await expect(presenter.locator(".advice")).toContainText(/Right: 20 of 30\..*another like this/);
  await expect(app.$(".advice, [data-right]")).toHaveCount(0);
});

test("pair work counts down through a reload, beside its rails, support and stretch", async ({ app, page }) => {
  await page.clock.install();
  await app.open("show=lesson&lesson=trick&step=pairs");
  const timer = page.getByRole("timer");
  await expect(timer).toHaveText(/9:00|8:5/);
  await expect(app.$(".rails.top")).toBeVisible();
  await expect(app.$(".pair-help > p")).toContainText(["Stuck", "Finished"]);
  await page.clock.fastForward("04:00");
  await app.reload();
  await expect(timer).toHaveText(/^4:\d\d|5:00/);
  await app.press("Pause");
  const paused = await timer.innerText();
  await page.clock.fastForward("02:00");
  await expect(timer).toHaveText(paused);
  await app.press("Go on");
  await page.clock.fastForward("06:00");
  await expect(timer).toHaveText("0:00");
  await expect(app.$(".countdown [role=status]")).toHaveText("Time is up.");
  await app.expectToFit();
});
