import { answerRightly, makeWithCards, piles } from "../support/answering.js";
import { checksum } from "../support/brute-force.js";
import { App, PHONE, PROJECTORS, blockStorage, expect, sample, test } from "../support/fixtures.js";

const TOPICS = ["parity", "xor", "checksum", "flip", "nim-sum", "verdict", "move", "turned", "binary"];

async function answer(app, text) {
  await app.input("answer").fill(`${text}`);
  await app.press("Check");
}

const chooser = (app) => app.action("topics");

async function choose(app, topic, level) {
  await chooser(app).click();
  await app.press(level);
  await app.$(`[data-topic="${topic}"]`).click();
}

for (const topic of TOPICS) {
  test(`${topic}: right answers are accepted at each level, and hints end in the solution`, async ({ app }) => {
    await app.open(`show=practice&seed=5&topic=${topic}`);
    for (const level of "1230") {
      await choose(app, topic, level);
      await expect(chooser(app)).toContainText(`Level ${level}`);
      await expect(app.$(`[data-question="${topic}"]`)).toBeVisible();
      await answerRightly(app);
      await expect(app.$('[data-feedback="right"]')).toContainText("✓");
      await expect(app.$("[data-question]")).toHaveCount(0);
    }
    await choose(app, topic, "3");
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
  await expect(app.$(".feedback")).toContainText("You added the numbers");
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
  await choose(app, "move", "3");
  expect((await piles(app)).length).toBeGreaterThanOrEqual(4);
});

test("progress stays on the device and can be cleared", async ({ app, page }) => {
  await app.open("show=practice&topic=xor");
  await answerRightly(app);
  await app.reload();
  await app.open("show=practice&topic=xor");
  await chooser(app).click();
  await expect(app.$('[data-topic="xor"]')).toContainText("1 solved, 1 first time");
  await app.expectToFit();
  await app.press("Clear my progress");
  await expect(app.$("main")).not.toContainText("solved");
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  await app.press("Bring it back");
  await expect(app.$('[data-topic="xor"]')).toContainText("1 solved");
});

test("with storage blocked, progress is simply absent", async ({ app, page }) => {
  await page.addInitScript(blockStorage);
  await app.open("show=practice");
  await answerRightly(app);
  await expect(app.$(".feedback")).toContainText("✓");
  await chooser(app).click();
  await expect(app.$("main")).toContainText("may not remember");
  await expect(app.$("main")).not.toContainText(/solved|Clear my progress/);
});

test("wrong cards are diagnosed on the card, and there is nowhere to type", async ({ app }) => {
  await app.open("show=practice&v=2&seed=7&topic=binary&level=3&question=4");
  await expect(app.headline).toHaveText("Flip cards to make 6.");
  await expect(app.input("answer")).toHaveCount(0);
  await app.action("check").click();
  await expect(app.alert).toHaveText("Flip a card first.");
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

test("a round ends after five questions and suggests the next level, which is there tomorrow", async ({ app, page, context, site }) => {
  await app.open("show=practice&topic=xor&level=0");
  for (const question of [1, 2, 3, 4, 5]) {
    await expect(page.getByRole("img", { name: `Question ${question} of 5` })).toBeVisible();
    await answerRightly(app);
    await expect(app.action("next")).toBeFocused();
    await page.keyboard.press("Enter");
  }
  await expect(app.headline).toBeFocused();
  await app.reload();
  await expect(app.$(".bubble")).toHaveText("You solved all five questions.You are ready for level 1.");
  await app.expectToFit();
  await app.action("move-on").press("Enter");
  await expect(chooser(app)).toHaveText("XOR two numbers · Level 1");
  await expect(app.$("main")).toBeFocused();
  const tomorrow = new App(await context.newPage(), site);
  await tomorrow.open("show=practice");
  await expect(chooser(tomorrow)).toHaveText("XOR two numbers · Level 1");
  await expect(tomorrow.headline).toHaveText(await app.headline.innerText());
  await tomorrow.open("show=practice&topic=flip");
  await expect(chooser(tomorrow)).toHaveText("Choose the flip · Level 1");
});

test("a hint lights the group to count, and lists its squares for a screen reader", async ({ app }) => {
  await app.open("show=practice&seed=1&topic=checksum&level=2");
  await app.action("hint").click();
  await expect(app.$('[data-lit="true"]')).toHaveCount(8);
  await expect(app.$("[aria-live]")).toContainText("The 8s group is squares 8 to 15.");
  await expect(app.$("[data-feedback]")).toHaveCount(0);
  await answer(app, checksum(await app.coins()) ^ 4);
  await expect(app.$("[aria-live]")).toContainText("The 4s group is squares 4 to 7 and 12 to 15.");
  await expect(app.$(".panel")).toContainText("The 1s group is squares 1, 3, 5, 7, 9, 11, 13 and 15.");
});

test("on a phone the picture, the answer and the reply are in sight together", async ({ app, page }) => {
  await page.setViewportSize(PHONE);
  await app.open("show=practice");
  for (const topic of TOPICS) {
    for (const level of "0123") {
      await app.follow(`show=practice&seed=5&topic=${topic}&level=${level}&answer=1`);
      for (const part of [".question-picture", ".answering", "[data-feedback]"]) {
        await expect(app.$(part), `${part} of ${topic} ${level}`).toBeInViewport({ ratio: 1 });
      }
    }
  }
});

test("a round that was skipped still ends, and practice leads back to Learn", async ({ app, page }) => {
  await app.open("show=practice&topic=vote&round=solved,shown,skipped,skipped");
  await app.press("Skip");
  await expect(app.$("main li")).toHaveText(["Solved", "Solution read", "Skipped", "Skipped", "Skipped"]);
  await expect(app.action("move-on")).toHaveCount(0);
  await app.press("Another round");
  await expect(app.$('[data-question="vote"]')).toBeVisible();
  await app.$("main").getByRole("link", { name: "Learn" }).click();
  await expect(page).toHaveURL(/show=path.*view=map/);
});

test("every topic fits a projector at every level, with a wrong answer, hints or the working", async ({ app, page }) => {
  await app.open("show=practice");
  for (const size of PROJECTORS) {
    await page.setViewportSize(size);
    for (const topic of [...TOPICS, "parity-bit", "block", "vote", "check-digit", "sum"]) {
      for (const level of "0123") {
        for (const hints of "23") {
          await app.follow(`show=practice&seed=5&topic=${topic}&level=${level}&answer=${topic === "block" ? 11 : 1}&hints=${hints}`);
          await app.expectNoScrolling();
        }
      }
    }
  }
});
