import { checksum, flipFor } from "../support/brute-force.js";
import { PHONE, expect, test } from "../support/fixtures.js";

const reply = (app) => app.$("[data-feedback]");
const expectReply = (app, verdict) => expect(reply(app)).toHaveAttribute("data-feedback", verdict);
const words = (app) => app.$(".words");

async function take(app, pile, count) {
  await app.input("take-pile").selectOption(`${pile}`);
  await app.input("take-count").fill(`${count}`);
  await app.action("take").click();
}

/** A step, the reveals before its question, its topic, and the reveals from there to the one that explains it. */
const ON_A_BOARD = [
  [3, 1, "checksum", 1], [3, 2, "flip", 1], [4, 0, "flip", 1], [5, 3, "checksum", 1], [6, 0, "flip", 1], [8, 0, "checksum", 1],
  [9, 0, "flip", 1], [10, 0, "checksum", 2], [11, 0, "flip", 1], [13, 0, "flip", 1], [21, 0, "flip", 2], [23, 1, "turned", 1],
];

for (const [step, beat, topic, reveals] of ON_A_BOARD) {
  test(`step ${step} hears a wrong ${topic}, a right one and none`, async ({ app, page }) => {
    const link = `show=lesson&step=${step}&beat=${beat}`;
    const explanation = async () => {
      for (let press = 0; press < reveals; press++) await page.keyboard.press("PageDown");
      await expect(app.$(".progress")).toContainText(`part ${beat + reveals + 1}`);
      return words(app).textContent();
    };
    await app.open(link);
    const coins = await app.coins();
    const [key] = await app.attributes("[data-square][data-key]", "data-square");
    const right = topic === "flip" ? flipFor(coins, Number(key)) : checksum(coins);
    await expect(reply(app)).toHaveCount(0);
    const unanswered = await explanation();
    expect(unanswered).toContain(`${right}`);

    await app.open(link);
    await app.square(right ^ 1).click();
    await expectReply(app, "wrong");
    await expect(app.$(`[data-question="${topic}"]`)).toHaveCount(1);
    if (step < 8) await expect(reply(app)).not.toContainText(/board’s number|binary|digit|column/);
    await app.expectToFit();
    expect(await explanation()).toBe(unanswered);
    for (let press = 0; press < reveals; press++) await page.keyboard.press("PageUp");
    await expectReply(app, "wrong");

    await app.square(right).click();
    await expectReply(app, "right");
    await app.reload();
    await expectReply(app, "right");
    await expect(app.$("[data-question]")).toHaveCount(0);
    expect(await app.coins()).toBe(coins);
    expect(await explanation()).toBe(unanswered);
  });
}

for (const [step, beat, wrong, help, right, explained] of [
  [15, 0, [0, 2], "would take 4 from A", [0, 6], "take it all"],
  [16, 0, [0, 5], "would take 3 from B", [0, 2], "The piles are equal"],
  [18, 2, [2, 7], "among the 4s and 2s", [1, 1], "Every bundle has a partner"],
  [19, 1, [1, 3], "as many tokens as the nim-sum", [0, 1], "Which move makes every column even?"],
]) {
  test(`step ${step} hears a wrong move and a right one`, async ({ app }) => {
    await app.open(`show=lesson&step=${step}&beat=${beat}`);
    const piles = await app.attributes("[data-pile]", "data-size");
    await take(app, ...wrong);
    await expectReply(app, "wrong");
    await expect(reply(app)).toContainText(help);
    await expect(app.$('[data-question="move"]')).toHaveCount(1);
    expect(await app.attributes("[data-pile]", "data-size")).toEqual(piles);
    await app.expectToFit();
    await take(app, ...right);
    await expectReply(app, "right");
    await expect(words(app)).toContainText(explained);
    await app.expectToFit();
  });
}

test("a usual mistake is named, where a finger can see it beside the board", async ({ app, page }) => {
  await page.setViewportSize(PHONE);
  await app.open("show=lesson&step=11");
  const before = await app.square(63).boundingBox();
  await app.square(19).click();
  await expect(reply(app)).toContainText("You flipped the key’s own coin");
  await expect(reply(app)).toBeInViewport({ ratio: 1 });
  expect(await app.square(63).boundingBox()).toEqual(before);
  expect(before.y + before.height).toBeLessThan((await app.$(".bar").boundingBox()).y);
});

test("turning the marked coin takes the words on to the flip", async ({ app }) => {
  for (const [place, key] of [["step=9&beat=1", 6], ["step=21&beat=2", 3]]) {
    await app.open(`show=lesson&${place}`);
    const flip = flipFor(await app.coins(), key);
    await app.square(flip).click();
    await expect(words(app)).toContainText(`Flipping square ${flip} changed`);
  }
});
