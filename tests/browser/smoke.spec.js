import { expect, test } from "../support/fixtures.js";

test("the board answers a click, and Nim opens", async ({ app }) => {
  await app.open("coins=HTTH&key=1");
  await expect(app.value("flip")).toHaveText("2");
  await app.square(3).click();
  await expect(app.value("flip")).toHaveText("1");
  await app.open("show=nim&piles=3,5,7&reveal=all");
  await expect(app.value("nim-sum")).toHaveText("1");
});
