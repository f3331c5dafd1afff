import { checksum, headsIn } from "../support/brute-force.js";
import { expect, test } from "../support/fixtures.js";

async function chooseBlock(app, name) {
  await app.press("Set up");
  await app.choose("Block", name);
  await app.page.keyboard.press("Escape");
}

test("a secret error can be found by hand, and a wrong click only helps", async ({ app, page }) => {
  await app.open("show=code&message=HTHHTTHTHTH");
  const sent = await app.coins();
  await app.press("1 error");
  const coins = await app.coins();
  const expectSecret = async () => {
    await expect(app.$("[data-verdict], [data-value], [data-turned], .message, .marks .error")).toHaveCount(0);
    await expect(app.$('[data-question="turned"]')).toHaveCount(1);
    expect(await app.coins()).toBe(coins);
  };
  await expectSecret();
  await expect(app.$(".counted")).toHaveCount(0);
  await expect(page).toHaveURL(/noise=yes/);
  expect(page.url()).not.toContain(sent);
  await expect(app.$("[data-rails]")).toHaveCount(1);
  await app.$('[data-group="4"] button').click();
  await expect(app.$(".head")).toContainText(`${headsIn(coins, 4)} head`);

  await app.square(checksum(coins) ^ 2).click();
  await app.reload();
  await expect(app.$('[data-feedback="wrong"]')).toContainText("2s group");
  await expectSecret();
  await expect(app.$(".counted")).toHaveText([new RegExp(`^${headsIn(coins, 2)}\\D`)]);
  await app.expectToFit();
  await app.square(checksum(coins)).press("Space");
  await expect(app.$('[data-feedback="right"]')).toBeVisible();
  await expect(app.square(checksum(coins))).toBeFocused();
  expect(await app.coins()).toBe(sent);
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
  for (const name of ["1 error", "Set up", "New message"]) await app.press(name);
  const before = await app.coins();
  await app.square(3).click();
  expect((await app.coins())[3]).not.toBe(before[3]);
  await expect(app.$('[data-verdict="intact"]')).toBeVisible();
});

test("noise shows the code's limits", async ({ app }) => {
  await app.open("show=code&reveal=none");
  await chooseBlock(app, "64 coins, with square 0");
  await app.press("1 error");
  await expect(app.$("[data-verdict], [data-value], [data-turned]")).toHaveCount(0);
  await app.press("Working");
  await expect(app.value("syndrome")).toHaveText(`${checksum(await app.coins())}`);
  await app.press("2 errors");
  await expect(app.$('[data-verdict="two-errors"]')).toBeVisible();
  await app.expectToFit();
  await app.press("3 errors");
  await expect(app.headline).toContainText("wrongly blames");
  await chooseBlock(app, "15 coins, plain");
  await app.press("2 errors");
  await app.press("Repair");
  await expect(app.headline).toHaveText("The repair went wrong");
  await app.expectToFit();
});
