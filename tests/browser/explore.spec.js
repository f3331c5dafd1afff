import { checksum } from "../support/brute-force.js";
import { expect, test } from "../support/fixtures.js";

test("a pupil builds a strategy corner by corner", async ({ app }) => {
  await app.open("show=small&squares=2");
  await expect(app.value("strategies")).toHaveCount(0);
  for (const corner of [0, 1, 2, 2, 3]) await app.$(`[data-corner="${corner}"] button`).click();
  await expect(app.$(".head")).toContainText("wins 6 of 8 casesThe warden wins with HT and the key under square 1");
  await app.press("Table");
  await app.$(".flips tr:last-child button").click();
  await app.reload();
  await expect(app.headline).toHaveText("This strategy wins all 8 cases");
});

test("the folk strategies need passing", async ({ app }) => {
  await app.open("show=small&view=table");
  for (const [preset, lost] of [["Same or different", 4], ["Odd one out", 4]]) {
    await app.press(preset);
    await app.press("Must flip");
    await expect(app.$(".flips td").filter({ hasText: "lost" })).toHaveCount(lost);
    await app.press("May pass");
    await expect(app.headline).toContainText("wins all");
  }
});

test("the search counts strategies and steps through them", async ({ app }) => {
  for (const [squares, counts] of [[2, [4, 6]], [3, [0, 180]], [4, [576, 2640]]]) {
    await app.open(`show=small&squares=${squares}&reveal=all`);
    await expect(app.value("strategies")).toHaveText(`${counts[0]}`);
    await app.press("May pass");
    await expect(app.value("strategies")).toHaveText(`${counts[1]}`);
    await app.press("Previous");
    await expect(app.headline).toContainText("wins all");
    await app.expectToFit();
  }
  await app.press("Table");
  await app.expectToFit();
});

test("the counting argument is exact up to 64 squares", async ({ app }) => {
  await app.open("show=small&view=counting");
  for (const size of [3n, 12n, 63n, 64n]) {
    await app.choose("Size", `${size} squares`);
    const rest = 2n ** size % size;
    await expect(app.$(".argument")).toContainText(`= ${(2n ** size / size).toLocaleString("en")}, ${rest ? `remainder ${rest}` : "a whole number"}`);
  }
  await app.expectToFit();
});

test("check coins follow the message, and an error is found and repaired", async ({ app }) => {
  await app.open("show=code&coins=TTTTTTT&click=write");
  for (const square of [3, 5, 7, 4]) await app.square(square).click();
  expect(await app.coins()).toBe("HTHTHTH");
  await app.press("Make an error");
  await app.square(6).click();
  await expect(app.value("syndrome")).toHaveText("6");
  await app.press("Repair");
  expect(await app.coins()).toBe("HTHTHTH");
  await expect(app.$(".message").last()).toHaveText("ReadsHHTH");
  await expect(app.$('[data-verdict="intact"]')).toBeVisible();
});

test("a click after New message writes, and does not damage the block", async ({ app }) => {
  await app.open("show=code");
  for (const name of ["1 error", "New message"]) await app.press(name);
  const before = await app.coins();
  await app.square(3).click();
  expect((await app.coins())[3]).not.toBe(before[3]);
  await expect(app.$('[data-verdict="intact"]')).toBeVisible();
});

test("noise shows the code's limits", async ({ app }) => {
  await app.open("show=code&reveal=none");
  await app.choose("Block", "64 coins, with square 0");
  await app.press("1 error");
  await expect(app.$("[data-verdict], [data-value], [data-turned]")).toHaveCount(0);
  await app.press("Working");
  await expect(app.value("syndrome")).toHaveText(`${checksum(await app.coins())}`);
  await app.press("2 errors");
  await expect(app.$('[data-verdict="two-errors"]')).toBeVisible();
  await app.expectToFit();
  await app.press("3 errors");
  await expect(app.headline).toContainText("wrongly blames");
  await app.choose("Block", "15 coins, plain");
  await app.press("2 errors");
  await app.press("Repair");
  await expect(app.headline).toHaveText("The repair went wrong");
  await app.expectToFit();
});
