import { answerRightly, makeWithCards, piles } from "../support/answering.js";
import { checksum } from "../support/brute-force.js";
import { App, PHONE, blockStorage, expect, sample, test } from "../support/fixtures.js";

const TOPICS = ["parity", "xor", "checksum", "flip", "nim-sum", "verdict", "move", "turned", "binary"];

async function answer(app, text) {
  await app.input("answer").fill(`${text}`);
  await app.press("Check");
}

const chooser = (app) => app.$(".question-foot .opener");

for (const topic of TOPICS) {
  test(`${topic}: right answers are accepted at each level, and hints end in the solution`, async ({ app }) => {
    await app.open(`show=practice&seed=5&topic=${topic}`);
    for (const level of "1230") {
      await chooser(app).click();
      await app.press(level);
      await app.page.keyboard.press("Escape");
      await expect(chooser(app)).toContainText(`Level ${level}`);
      await expect(app.$(`[data-question="${topic}"]`)).toBeVisible();
      await answerRightly(app);
      await expect(app.$('[data-feedback="right"]')).toContainText("✓");
      await expect(app.$("[data-question]")).toHaveCount(0);
    }
    await chooser(app).click();
    await app.press("3");
    await app.page.keyboard.press("Escape");
    await answerRightly(app);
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
  await chooser(app).click();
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

test("wrong cards are diagnosed on the card, and there is nowhere to type", async ({ app }) => {
  await app.open("show=practice&v=2&seed=7&topic=binary&level=3&question=4");
  await expect(app.headline).toHaveText("Turn over cards to make 6.");
  await expect(app.input("answer")).toHaveCount(0);
  await app.action("check").click();
  await expect(app.alert).toHaveText("Turn over a card first.");
  await makeWithCards(app, 0b011000);
  await expect(app.$('[data-feedback="wrong"]')).toContainText("Your cards make 24, not 6. Your cards are the wrong way round.");
  await makeWithCards(app, 7);
  await app.reload();
  await expect(app.$(".feedback")).toContainText("Look at the 1 card. There is nothing left to make");
  expect(await app.attributes("[data-blamed]", "data-card")).toEqual(["1"]);
  expect(await app.attributes('[data-card][aria-pressed="true"]', "data-card")).toEqual(["4", "2", "1"]);
  await app.expectToFit();
  await app.$('[data-card="1"]').press("Space");
  await expect(app.$("[data-blamed]")).toHaveCount(0);
  await app.action("check").press("Enter");
  await expect(app.$('[data-feedback="right"]')).toContainText("4 + 2 = 6, so 6 is 000110 in binary.");
  await expect(app.action("next")).toBeFocused();
});

test("the next level is suggested after three unaided answers, and is there tomorrow", async ({ app, page, context, site }) => {
  await app.open("show=practice&topic=xor&level=0");
  for (const question of [1, 2, 3]) {
    await answerRightly(app);
    await expect(app.action("move-on")).toHaveCount(question === 3 ? 1 : 0);
    await expect(app.$(".feedback")).toContainText(question === 3 ? "You are ready for level 1." : "✓");
    await page.keyboard.press("Enter");
  }
  await expect(chooser(app)).toHaveText("XOR two numbers · Level 1");
  await expect(app.$("main")).toBeFocused();
  const tomorrow = new App(await context.newPage(), site);
  await tomorrow.open("show=practice");
  await expect(chooser(tomorrow)).toHaveText("XOR two numbers · Level 1");
  await expect(tomorrow.headline).toHaveText(await app.headline.innerText());
  await tomorrow.open("show=practice&topic=flip");
  await expect(chooser(tomorrow)).toHaveText("Choose the flip · Level 1");
});

test("a hint lists the squares of the group to count", async ({ app }) => {
  await app.open("show=practice&seed=1&topic=checksum&level=2");
  await app.action("hint").click();
  await expect(app.$(".feedback")).toContainText("The 8s group is squares 8 to 15.");
  await expect(app.$("[data-feedback]")).toHaveCount(0);
  await answer(app, checksum(await app.coins()) ^ 4);
  await expect(app.$("[aria-live]")).toContainText("The 4s group is squares 4 to 7 and 12 to 15.");
  await app.page.getByText("The squares of every group").click();
  await expect(app.page.getByText("The 1s group is squares 1, 3, 5, 7, 9, 11, 13 and 15.")).toBeVisible();
});

test("on a phone the picture, the answer and the reply are in sight together", async ({ app, page }) => {
  await page.setViewportSize(PHONE);
  await app.open("show=practice");
  for (const topic of TOPICS) {
    for (const level of "0123") {
      await app.follow(`show=practice&seed=5&topic=${topic}&level=${level}&answer=1`);
      for (const part of [".play", ".answering", "[data-feedback]"]) {
        await expect(app.$(part), `${part} of ${topic} ${level}`).toBeInViewport({ ratio: 1 });
      }
    }
  }
});
