import { PHONE, expect, test } from "../support/fixtures.js";

test("the path is set up to a stop, walked over two visits, and marked", async ({ app }) => {
  await app.open("show=homework");
  await app.press("Learn the trick");
  await app.press("Two coins");
  await app.expectAccessible();
  const link = await app.input("pupils-link").inputValue();

  await app.open(link);
  await app.input("name").fill("Ann");
  await app.action("start").click();
  await app.action("skip").click();
  await expect(app.$(".walker")).toContainText("Task 2 of 5");
  await expect(app.$("header nav, main a[href]")).toHaveCount(0);
  await app.expectAccessible();
  // The first board always says 1, and the second 0.
  await app.$('[data-square="1"]').click();
  await app.reload();
  await app.action("next").click();

  await app.open("show=glossary");
  await app.open(link);
  await app.action("resume").click();
  await app.$('[data-square="0"]').click();
  await app.action("next").click();
  await app.action("skip").click();
  await app.action("skip").click();
  await expect(app.headline).toHaveText("Finished: 2 of 5 passed");
  const code = await app.$(".result-code").innerText();

  await app.press("Not you?");
  await app.input("name").fill("Bo");
  await app.action("start").click();
  await expect(app.$(".walker")).toContainText("Task 1 of 5");

  await app.open("show=marking");
  await app.input("codes").fill(code);
  await app.action("mark").click();
  const row = app.$(".scores tr").filter({ hasText: "Ann" });
  await expect(row.locator("td")).toHaveText(["2", "0", "2"]);
  await expect(row.getByRole("img").last()).toHaveAccessibleName("Passed: 2. Skipped: 2.");
  await app.expectAccessible();
});

test("the form mentions board sizes only when a question has a board", async ({ app }) => {
  await app.open("show=homework&topics=xor,move");
  await expect(app.$(".paper-choices")).not.toContainText("64 squares");
  await app.press("Choose the flip");
  await expect(app.$(".paper-choices")).toContainText("64 squares");
});

test("the form shows what is in a lesson that has no marked question", async ({ app }) => {
  const text = "Parity Lab set 2\nshow show=board&coins=HTTH&key=1\nslide\ntitle Odd?\nanswer 12\nright 7\nend\n";
  await app.open("show=set");
  await app.input("file").setInputFiles({ name: "set.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
  await app.$(".uses").getByRole("link", { name: "Print with answers" }).click();
  await expect(app.$(".paper-choices li")).toHaveText(["Your positions", "Your lettered questions"]);
});

test("on a phone the title and the name can be read, Skip says that it is final, and nothing passed gets no confetti", async ({ app, page }) => {
  await page.setViewportSize(PHONE);
  await app.open("show=assignment&up-to=two&seed=7&title=9B");
  const size = (selector) => app.$(selector).evaluate((line) => parseFloat(getComputedStyle(line).fontSize));
  expect(await size(".set-title p")).toBeGreaterThan(await size(".lead"));
  await app.input("name").fill("Ben Okafor");
  await app.action("start").click();
  expect(await app.$(".name").evaluate((name) => name.scrollWidth - name.clientWidth)).toBe(0);
  await expect(app.action("skip")).toHaveText("Skip (no coming back)");
  for (let task = 0; task < 5; task++) await app.action("skip").click();
  await expect(app.$(".finished > .cover-picture")).toHaveCSS("background-image", /^none/);
});
