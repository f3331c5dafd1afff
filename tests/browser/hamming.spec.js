import { checksum, headsIn } from "../support/brute-force.js";
import { expect, test } from "../support/fixtures.js";

async function chooseBlock(app, name) {
  await app.press("Set up");
  await app.choose("Block", name);
  await app.page.keyboard.press("Escape");
}

async function fromSetUp(app, name) {
  for (const button of ["Set up", name]) await app.press(button);
  await app.page.keyboard.press("Escape");
}

test("it opens on an error in three circles, and grows to 16 and 64 bits", async ({ app }) => {
  await app.open("show=code");
  const coins = `T${await app.coins()}`;
  const error = checksum(coins);
  await expect(app.$("[data-group]")).toHaveText([1, 2, 4].map((group) => new RegExp(`${group}s circle ${headsIn(coins, group)} ones?: ${headsIn(coins, group) % 2 ? "odd" : "even"}$`)));
  const inCircles = (bit) => app.$(".circles g").nth(bit - 1);
  await inCircles((error % 7) + 1).click();
  await expect(app.$('[data-feedback="wrong"]')).toContainText("circle");
  await app.expectToFit();
  await inCircles(error).click();
  await expect(app.headline).toHaveText(`Bit ${error} is repaired`);
  await expect(app.$("[data-odd]")).toHaveCount(0);
  for (const length of [16, 64]) {
    await app.press(`${length} bits`);
    await expect(app.$("[data-square]")).toHaveCount(length);
    await app.square(checksum(await app.coins())).click();
    await expect(app.$('[data-feedback="right"]')).toBeVisible();
    await app.expectToFit();
  }
});

test("a secret error can be found by hand, and a wrong click only helps", async ({ app, page }) => {
  await app.open("show=code&message=HTHHTTHTHTH");
  const sent = await app.coins();
  await fromSetUp(app, "1 error");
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
  await expect(app.$(".bubble")).toContainText(`${headsIn(coins, 4)} one`);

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
  await fromSetUp(app, "Make an error");
  await app.square(6).click();
  await expect(app.value("syndrome")).toHaveText("6");
  await app.press("Repair");
  expect(await app.coins()).toBe("HTHTHTH");
  await expect(app.$(".message").last()).toHaveText("Message read1101");
  await expect(app.$('[data-verdict="intact"]')).toBeVisible();
});

test("a click after a new message writes, and does not damage the block", async ({ app }) => {
  await app.open("show=code");
  await app.press("16 bits");
  await fromSetUp(app, "Write a new message");
  const before = await app.coins();
  await app.square(3).click();
  expect((await app.coins())[3]).not.toBe(before[3]);
  await expect(app.$('[data-verdict="intact"]')).toBeVisible();
});

test("noise shows the code's limits", async ({ app }) => {
  await app.open("show=code&reveal=none");
  await chooseBlock(app, "64 bits, with bit 0");
  await fromSetUp(app, "1 error");
  await expect(app.$("[data-verdict], [data-value], [data-turned]")).toHaveCount(0);
  await app.press("Show the working");
  await expect(app.value("syndrome")).toHaveText(`${checksum(await app.coins())}`);
  await fromSetUp(app, "2 errors");
  await expect(app.$('[data-verdict="two-errors"]')).toBeVisible();
  await app.expectToFit();
  await fromSetUp(app, "3 errors");
  await expect(app.headline).toContainText("wrongly blames");
  await chooseBlock(app, "15 bits");
  await fromSetUp(app, "2 errors");
  await app.press("Repair");
  await expect(app.headline).toHaveText("The repair went wrong");
  await app.expectToFit();
});

test("a textbook's word is typed, renumbered and repaired", async ({ app, page }) => {
  const positions = async () => (await app.attributes("[data-square]", "data-square")).join(" ");
  await app.open("show=code");
  await app.action("edit").click();
  await app.input("coins").fill("10");
  await app.action("apply").click();
  await expect(app.alert).toContainText("64");
  await app.input("coins").fill("101 1001 1101 1101");
  await app.action("apply").click();
  await expect(app.value("syndrome")).toHaveText("5");
  await app.action("edit").click();
  await app.press("Falling: 3, 2, 1");
  await expect(app.input("coins")).toHaveValue("101100111011101");
  await app.reload();
  await expect(app.value("syndrome")).toHaveText("11");
  await app.press("Repair");
  await expect(app.square(11)).toHaveAttribute("data-face", "H");
  await app.expectToFit();

  await app.action("edit").click();
  await app.press("A message to send");
  await app.input("coins").fill("1001101");
  await page.keyboard.press("Enter");
  await expect.poll(positions).toBe("11 10 9 8 7 6 5 4 3 2 1");
  expect((await app.attributes("[data-square]", "data-bit")).join("")).toBe("10011100101");
  await expect(app.$(".message").last()).toHaveText("Message read1001101");
});

test("a row hides its counts until they are asked for, and a syndrome past its end repairs nothing", async ({ app }) => {
  await app.open("show=code&coins=000100001000&reveal=none");
  await expect(app.$("[data-verdict], [data-value], [data-odd]")).toHaveCount(0);
  await app.$('[data-group="4"] button').click();
  await expect(app.$("[data-odd]")).toHaveText(/1 one: odd/);
  await app.press("Show the working");
  await expect(app.$('[data-verdict="two-errors"]')).toHaveText("More than one bit is wrong");
  await expect(app.$("[data-square]")).toHaveCount(12);
  await expect(app.$("[data-error], .panel .primary")).toHaveCount(0);
});
