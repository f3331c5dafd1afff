import { answerRightly, piles } from "../support/answering.js";
import { checksum } from "../support/brute-force.js";
import { blockStorage, expect, sample, test } from "../support/fixtures.js";

const TOPICS = ["parity", "xor", "checksum", "flip", "nim-sum", "verdict", "move", "turned"];

async function answer(app, text) {
  await app.input("answer").fill(`${text}`);
  await app.press("Check");
}

for (const topic of TOPICS) {
  test(`${topic}: right answers are accepted at each level, and hints end in the solution`, async ({ app }) => {
    await app.open(`show=practice&seed=5&topic=${topic}`);
    for (const level of "123") {
      await app.press(level);
      await answerRightly(app);
      await expect(app.$(".feedback")).toContainText("✓");
    }
    await app.press("Next question");
    for (const name of ["Hint", "Hint", "Solution"]) {
      await expect(app.$("main")).not.toContainText("The answer is");
      await app.press(name);
    }
    await expect(app.$(".feedback")).toContainText("The answer is");
    await app.expectToFit();
  });
}

test("a wrong answer is diagnosed, shown, and can be tried again", async ({ app }) => {
  await app.open("show=practice&seed=1&topic=checksum&level=2");
  const coins = await app.coins();
  await answer(app, [...coins].reduce((sum, face, square) => sum + (face === "H" ? square : 0), 0));
  await expect(app.$(".feedback")).toContainText("You added with carries");
  await answer(app, checksum(coins) ^ 4);
  await app.reload();
  await expect(app.$(".feedback")).toContainText("Count the 4s group again");
  await expect(app.$('[data-lit="true"]')).toHaveCount(8);
  await answer(app, "<b>");
  await expect(app.alert).toContainText("“<b>” is not a whole number");
  await app.expectToFit();
  await app.square(checksum(coins)).click();
  await app.press("Check");
  await expect(app.$(".feedback")).toContainText("✓");
});

test("a released practice link poses the same question in the browser", async ({ app }) => {
  const link = "show=practice&v=1&seed=7&topic=flip&level=3&question=4";
  await app.open(link);
  expect(sample("seeds.json")[link][0]).toContain(`flip:${await app.coins()}:`);
  await app.choose("Topic", "Winning move");
  expect((await piles(app)).length).toBeGreaterThanOrEqual(4);
});

test("progress stays on the device and can be cleared", async ({ app, page }) => {
  await app.open("show=practice&topic=xor");
  await answerRightly(app);
  await app.reload();
  await app.open("show=practice&topic=xor");
  await page.getByText("Progress: 1 solved").click();
  await app.press("Clear my progress");
  await expect(app.$("summary")).toContainText("0 solved");
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  await app.press("Bring it back");
  await expect(app.$("summary")).toContainText("1 solved");
});

test("with storage blocked, progress is simply absent", async ({ app, page }) => {
  await page.addInitScript(blockStorage);
  await app.open("show=practice");
  await answerRightly(app);
  await expect(app.$(".feedback")).toContainText("✓");
  await expect(app.$("main")).not.toContainText("Progress");
});
