import { checksum, flipFor } from "../support/brute-force.js";
import { PHONE, PROJECTORS, SIZE_RULES, expect, test } from "../support/fixtures.js";

async function walk(app, visit) {
  await app.open("show=lesson");
  for (;;) {
    const place = await app.$(".progress").innerText();
    await visit((await app.$(".head h1, .words").allInnerTexts()).join("\n"), place);
    const atEnd = await app.button("Next").isDisabled();
    await app.page.keyboard.press("PageDown");
    if (atEnd) return expect(app.$(".progress")).toHaveText("Step 24 of 24");
    await expect(app.$(".progress")).not.toHaveText(place);
  }
}

for (const viewport of PROJECTORS) {
  test(`PageDown walks the whole lesson at ${viewport.width}×${viewport.height}`, async ({ app, page }) => {
    test.slow();
    await page.setViewportSize(viewport);
    await page.emulateMedia({ reducedMotion: "reduce" });
    await walk(app, async (words) => {
      expect(words).toMatch(/^[^{}*]+\n[^{}*]{20,}$/);
      await app.expectNoScrolling();
      // Both sizes have the same markup, and text is smaller in the narrower one, so it gets every rule.
      await app.expectAccessible(viewport === PROJECTORS[0] ? { only: SIZE_RULES } : {});
    });
  });
}

test("on a phone nothing scrolls sideways, and no word comes before its step", async ({ app, page }) => {
  await page.setViewportSize(PHONE);
  const firstUse = {};
  await walk(app, async (_, place) => {
    await app.expectNoScrolling({ sidewaysOnly: true });
    await expect(app.button("Next")).toBeInViewport();
    const shown = (await app.$(".slide").allInnerTexts()).join();
    for (const [word] of shown.toLowerCase().matchAll(/toggle|spell|checksum|group|binary|board’s number|xor|mirror|bundle|nim-sum|syndrome/g)) {
      firstUse[word] ??= Number(place.match(/\d+/)[0]);
    }
  });
  expect(firstUse).toEqual({ group: 4, binary: 8, "board’s number": 9, xor: 10, mirror: 18, bundle: 20, "nim-sum": 21 });
});

test("the words follow a played position, which can be reloaded, joined and reset", async ({ app, page, site }) => {
  await app.open("show=lesson&step=9");
  const scripted = await app.coins();
  await app.lessonTool("Change the position");
  await app.square(4).click();
  await page.keyboard.press("PageDown");
  await app.reload();
  const coins = await app.coins();
  await expect(app.value("checksum")).toHaveText(`${checksum(coins)}`);
  await expect(app.$(".words")).toContainText(`Square ${flipFor(coins, 6)} is in`);
  await app.lessonTool("Join in");
  expect(await app.scanQr()).toBe(`${site.url}?show=board&coins=${coins}&key=6&reveal=all`);
  await page.keyboard.press("Alt+r");
  await expect(app.$("dialog")).toHaveCount(0);
  expect(await app.coins()).toBe(scripted);
});

test("the clicker works from inside a list, and leaves the list alone", async ({ app, page }) => {
  await app.open("show=lesson&step=18");
  await app.input("take-pile").focus();
  await page.keyboard.press("PageDown");
  await expect(app.$(".progress")).toContainText("part 2");
  await expect(app.input("take-pile")).toHaveValue("0");
  await page.keyboard.press("PageUp");
  await expect(app.$(".progress")).toContainText("part 1");
});

test("the outline, the short route and the notes", async ({ app, page }) => {
  await app.open("show=lesson");
  await expect(app.$(".notes")).toHaveCount(0);
  await app.lessonTool("Outline");
  await app.expectToFit();
  await app.press("20 minutes ★");
  await page.getByRole("button", { name: "13. The trick, explained" }).click();
  for (let press = 0; press < 3; press++) await page.keyboard.press("PageDown");
  await expect(app.headline).toHaveText("Exit ticket");
  await page.keyboard.press("Alt+n");
  await expect(app.$(".notes")).toContainText(`Flip square ${flipFor(await app.coins(), 3)}`);
  await app.showHeader();
  await app.expectToFit();
});

test("the short route counts its own steps and says when it ends", async ({ app, page }) => {
  await app.open("show=lesson&route=short&step=21&beat=1");
  await expect(app.$(".progress")).toHaveText("Step 9 of 10 · part 2 of 3");
  for (let press = 0; press < 2; press++) await page.keyboard.press("PageDown");
  await expect(app.$("main [aria-live]").last()).toContainText("That is the end of the 20-minute route.");
});

test("the header shows only with the tools, and Escape closes them and gives the focus back", async ({ app, page }) => {
  await app.open("show=lesson&step=9");
  await expect(app.$("header")).toBeHidden();
  for (const open of [() => app.showHeader(), () => app.lessonTool("Outline")]) {
    await open();
    await app.$(".outline button, .lesson-tools button").first().focus();
    await page.keyboard.press("Escape");
    await expect(app.action("lesson-tools")).toHaveAttribute("aria-expanded", "false");
    await expect(app.action("lesson-tools")).toBeFocused();
  }
  await app.showHeader();
  await expect(app.$("header")).toBeVisible();
});

test("the picture shows the sentence, and no more", async ({ app, page }) => {
  await app.open("show=lesson&step=7&beat=1");
  expect(await app.attributes("th[data-marked]", "data-group")).toEqual(["4", "1"]);
  await expect(app.$(".solid[data-filled]")).toHaveCount(2);
  await app.open("show=lesson&step=18&beat=1");
  await expect(app.$(".play")).not.toContainText("left over");
  await page.keyboard.press("PageDown");
  await expect(app.$(".play")).toContainText("left over");
  await expect(page).toHaveURL(/beat=2/);
  await app.reload();
  await expect(app.$(".play")).toContainText("left over");
  await app.open("show=lesson&step=19&notes=yes");
  await expect(app.$(".notes")).toContainText(/Which columns are odd\?.*The 2s and 1s/);
  await app.open("show=lesson&step=10");
  for (const counts of [0, 0, 6]) {
    await expect(app.$(".counted")).toHaveCount(counts);
    await page.keyboard.press("PageDown");
  }
});

test("the teachers' page leads to a plan that a phone can read", async ({ app, page }) => {
  await app.open();
  await app.go("Teach");
  await app.expectAccessible();
  await app.$(".card").filter({ hasText: "Taster" }).getByRole("link", { name: "Plan" }).click();
  await expect(app.$(".plan").first()).not.toContainText("{");
  await page.setViewportSize(PHONE);
  await app.expectNoScrolling({ sidewaysOnly: true });
  await app.$(".timeline > li").last().click();
  await expect(app.headline).toHaveText("What you found today");
});

test("a clicker's arrows step the lesson, unless a field or a board needs them", async ({ app, page }) => {
  await app.open("show=lesson&step=5");
  for (const [key, part] of [["ArrowRight", 2], ["ArrowDown", 3], ["ArrowLeft", 2], ["ArrowUp", 1]]) {
    await page.keyboard.press(key);
    await expect(app.$(".progress")).toContainText(`part ${part}`);
  }
  await app.square(0).press("ArrowRight");
  await expect(app.square(1)).toBeFocused();
  await expect(app.$(".progress")).toContainText("part 1");
  await app.open("show=lesson&step=16");
  await app.input("take-count").fill("1");
  await app.input("take-count").press("ArrowRight");
  await expect(app.$(".progress")).toContainText("part 1");
});

test("the teachers' page carries on with a lesson that was left, and Present starts it again", async ({ app, page }) => {
  await app.open("show=teachers");
  await expect(app.$(".carry-on")).toHaveCount(0);
  await app.expectToFit();
  const present = page.getByRole("link", { name: "Present", exact: true }).first();
  await present.click();
  for (const step of [2, 2]) {
    await app.action("forward").click();
    await expect(app.$(".progress")).toContainText(`Step ${step} `);
  }
  await app.go("Teach");
  await page.getByRole("link", { name: "Carry on at step 2: The one-coin trick" }).click();
  await expect(app.$(".progress")).toContainText("Step 2 of 12");
  await app.go("Teach");
  await present.click();
  await expect(app.$(".progress")).toHaveText("Step 1 of 12");
});
