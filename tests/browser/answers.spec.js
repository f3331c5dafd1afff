import { expect, test } from "../support/fixtures.js";

test("an answer that two mistakes would give is blamed on neither", async ({ app }) => {
  await app.open("show=practice&seed=1234&topic=checksum&level=2&question=1");
  await app.input("answer").fill("٥");
  await app.action("check").click();
  await expect(app.$(".feedback")).toHaveText("✕ 5 is not right. The first group that your answer gets wrong is the 1s.");
});

test("a double click on Check does not wave away the question about binary", async ({ app }) => {
  await app.open("show=practice&seed=1234&topic=checksum&level=2&question=1");
  await app.input("answer").fill("100");
  await app.action("check").dblclick();
  await expect(app.alert).toContainText("Is that binary?");
});

test("the second click of a double click chooses nothing", async ({ app }) => {
  await app.open("show=practice&seed=1&topic=parity");
  await app.button("Odd").dispatchEvent("click", { detail: 2 });
  await expect(app.$(".feedback")).toHaveCount(0);
  await app.press("Odd");
  await expect(app.$(".feedback")).toContainText("Odd is");
});
