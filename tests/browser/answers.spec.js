import { answerRightly, signIn } from "../support/answering.js";
import { PHONE, expect, test } from "../support/fixtures.js";

test("an exit ticket treats right and wrong binary alike, and a square that is not there uses up nothing", async ({ app }) => {
  await app.open("show=assignment&ticket=flip.01011100.5");
  await signIn(app, "Kim");
  for (const [typed, said] of [["110", "Is that binary?"], ["101", "Is that binary?"], ["55", "from 0 to 7"], ["8", "from 0 to 7"], ["6"]]) {
    await app.input("answer").fill(typed);
    await app.action("check").click();
    if (said) await expect(app.alert).toContainText(said);
  }
  await expect(app.$(".held-up")).toHaveText("6");
});

for (const language of ["en", "uk", "ar"]) {
  test(`on a phone, no answer or hint is ever in Next's column (${language})`, async ({ app, page }) => {
    await page.setViewportSize(PHONE);
    const span = (buttons) => buttons.map((button) => button.getBoundingClientRect()).map(({ left, right }) => ({ left, right }));
    await app.open(`show=practice&seed=5&hints=3&lang=${language}`);
    const [next] = await app.action("next").evaluateAll(span);
    for (const topic of ["parity", "xor", "flip", "verdict", "move", "binary", "parity-bit", "block", "vote", "check-digit", "sum"]) {
      await app.follow(`show=practice&seed=5&topic=${topic}&lang=${language}`);
      const controls = await app.$(`[data-question="${topic}"] :is(button, input, select):not([data-action=next])`).evaluateAll(span);
      expect(controls.length, topic).toBeGreaterThan(1);
      expect(controls.filter(({ left, right }) => left < next.right && right > next.left), topic).toEqual([]);
    }
  });
}

test("two separate taps on Next answer nothing in homework", async ({ app, page }) => {
  await page.setViewportSize(PHONE);
  await app.open("show=assignment&seed=5&topics=parity,verdict,parity-bit&questions=6");
  await signIn(app, "Kim");
  for (let question = 2; question <= 6; question++) {
    await answerRightly(app);
    await app.action("next").scrollIntoViewIfNeeded();
    const { x, y, height } = await app.action("next").boundingBox();
    for (let tap = 0; tap < 2; tap++) await page.mouse.click(x + 5, y + height / 2);
    await expect(app.$(".tools")).toContainText(`Question ${question} of 6`);
    await expect(app.$("[data-feedback]")).toHaveCount(0);
  }
});

test("the second click of a double click chooses nothing", async ({ app }) => {
  await app.open("show=practice&seed=1&topic=parity");
  await app.button("Odd").dispatchEvent("click", { detail: 2 });
  await expect(app.$(".feedback")).toHaveCount(0);
  await app.press("Odd");
  await expect(app.$(".feedback")).toContainText("Odd is");
});
