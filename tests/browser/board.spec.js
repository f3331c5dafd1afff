import { checksum, flipFor, groupsOf, headsIn, turned } from "../support/brute-force.js";
import { PHONE, PROJECTORS, expect, sample, test } from "../support/fixtures.js";

const COINS = "HTTHTHHTTTHHHTHT";
const LINK = `show=board&coins=${COINS}&key=9`;

async function expectRightWorking(app) {
  const coins = await app.coins();
  const flip = flipFor(coins, Number(await app.$("[data-key]").getAttribute("data-square")));
  await expect(app.value("checksum")).toHaveText(`${checksum(coins)}`);
  await expect(app.value("flip")).toHaveText(`${flip}`);
  await expect(app.answer).toHaveText(`Flip square ${flip}`);
  expect(await app.attributes("[data-flip]", "data-square")).toEqual([`${flip}`]);
  expect(await app.attributes("[data-toggled]", "data-group")).toEqual(groupsOf(flip).map(String));
  const filled = await app.attributes("[data-filled] > :first-child", "data-name");
  expect(filled.toSorted()).toEqual(groupsOf(flip).map((group) => `${group}s`).toSorted());
  await expect(app.$(".counted b")).toHaveText(groupsOf(coins.length - 1).map((group) => `${headsIn(coins, group)}`));
}

test.use({ contextOptions: { reducedMotion: "no-preference" } });

test("the bare address opens a random chessboard with its flip", async ({ app }) => {
  await app.open();
  await expect(app.$("[data-square]")).toHaveCount(64);
  await expect(app.$(".head")).toContainText("Flip one coin");
  await expectRightWorking(app);
  const coins = await app.coins();
  await app.reload();
  expect(await app.coins()).toBe(coins);
});

test("the front page has under 100 words, and its story and stages are one press away", async ({ app, page }) => {
  await app.open();
  const words = (await app.$(".app").innerText()).match(/\b\p{L}+\b/gu);
  expect(words.length).toBeLessThan(100);
  await app.press("The story");
  await expect(page.getByRole("dialog")).toContainText("must flip exactly one coin");
  await app.expectAccessible();
  await page.keyboard.press("Escape");
  await expect(app.button("The story")).toBeFocused();
  await app.button("Step by step").press("Enter");
  await expect(app.button("Coins")).toBeFocused();
  await expect(app.$("[data-flip]")).toHaveCount(0);
});

test("a hard word opens its glossary entry in place, again and again", async ({ app, page }) => {
  await app.open(LINK);
  for (const close of [() => app.press("Close"), () => page.mouse.click(200, 300)]) {
    await app.$("[data-term=group]").click();
    await expect(page.getByRole("dialog").getByRole("heading")).toHaveText("Parity group");
    await expect(page.getByRole("dialog")).toBeInViewport({ ratio: 1 });
    await close();
    await expect(page.getByRole("dialog")).toHaveCount(0);
  }
  expect(await app.coins()).toBe(COINS);
});

test("the working is right at every size", async ({ app }) => {
  await app.open();
  for (let squares = 2; squares <= 1024; squares *= 2) {
    await app.action("edit").click();
    await app.choose("Board", `${squares.toLocaleString("en")} squares`);
    await app.press("Close");
    await expect(app.$("[data-square]")).toHaveCount(squares);
    await expect(app.$("[data-flip]")).toBeInViewport();
    await app.$("[data-square]:not([data-flip])").last().click();
    await expectRightWorking(app);
    await app.expectNoScrolling();
  }
});

test("a large board scrolls to a new flip, even after a click that left the flip alone", async ({ app }) => {
  await app.open(`show=board&coins=${"T".repeat(1024)}&key=1`);
  await app.square(0).press("Space");
  await app.action("edit").press("Enter");
  await app.input("coins").fill(`${"T".repeat(1023)}H`);
  await app.input("coins").press("Control+Enter");
  await expect(app.square(1022)).toBeInViewport();
});

test("the open field follows the coins until someone types in it", async ({ app }) => {
  await app.open("show=board&coins=TTTT");
  await app.action("edit").click();
  await app.square(1).click();
  await expect(app.input("coins")).toHaveValue("T H\nT T");
  await app.input("coins").fill("HH");
  await app.square(2).click();
  await expect(app.input("coins")).toHaveValue("HH");
});

test("setting up, undoing and redoing", async ({ app }) => {
  await app.open(LINK);
  await app.square(2).click();
  await app.press("Hide the key");
  await app.square(4).click();
  await expect(app.square(4)).toHaveAttribute("data-key");
  await app.action("edit").click();
  await app.press("All heads");
  expect(await app.coins()).toBe("H".repeat(16));
  await app.press("All tails");
  expect(await app.coins()).toBe("T".repeat(16));
  await app.press("Shuffle");
  await expectRightWorking(app);
  for (let step = 0; step < 5; step++) await app.action("undo").click();
  expect(await app.coins()).toBe(COINS);
  await expect(app.action("undo")).toBeDisabled();
  await app.action("redo").click();
  expect(await app.coins()).toBe(turned(COINS, 2));
});

test("square 0 is explained", async ({ app }) => {
  await app.open(`coins=${COINS}&key=${checksum(COINS)}`);
  await expectRightWorking(app);
  await expect(app.$(".answer")).toContainText("Square 0 is in no parity group");
});

test("making the flip ends on the key", async ({ app }) => {
  await app.open(LINK);
  const flip = flipFor(COINS, 9);
  await app.press("Make the flip");
  expect(await app.coins()).toBe(turned(COINS, flip));
  await expect(app.answer).toHaveText("The key is under 9!");
  await expect(app.value("checksum")).toHaveText("9");
  await expect(app.$("[data-changed]")).toHaveCount(groupsOf(flip).length);
  await expect(app.square(9)).toHaveAccessibleName(/key, guesser/);
});

test("turning the marked coin makes the flip, and Ctrl+Z takes it back", async ({ app, page }) => {
  await app.open(LINK);
  await app.square(flipFor(COINS, 9)).click();
  await expect(app.answer).toHaveText("The key is under 9!");
  await page.keyboard.press("Control+z");
  await expectRightWorking(app);
  await page.keyboard.press("Control+Shift+Z");
  await expect(app.answer).toHaveText("The key is under 9!");
  await app.action("edit").click();
  await page.keyboard.press("Control+z");
  expect(await app.coins()).toBe(turned(COINS, flipFor(COINS, 9)));
});

test("a large board scrolls back to the coin that is turned", async ({ app }) => {
  await app.open(`show=board&coins=${"T".repeat(1024)}&key=1000`);
  await app.square(0).scrollIntoViewIfNeeded();
  await app.press("Make the flip");
  await expect(app.square(1000)).toBeInViewport();
});

test("a laptop shows every control, and a tablet has large squares", async ({ app, page }) => {
  await app.open();
  await page.setViewportSize({ width: 1366, height: 625 });
  await app.expectNoScrolling();
  await expect(app.button("Shuffle")).toBeInViewport({ ratio: 1 });
  await page.setViewportSize({ width: 810, height: 1080 });
  expect((await app.square(0).boundingBox()).width).toBeGreaterThanOrEqual(60);
});

test("menus close on Escape and on leaving", async ({ app, page }) => {
  await page.setViewportSize({ width: 600, height: 900 });
  await app.open("show=trick");
  const leavings = [() => page.keyboard.press("Escape"), () => page.mouse.click(2, 890), () => app.square(0).focus()];
  for (const opener of [app.button("Menu"), app.button("Set up")]) {
    for (const leave of leavings) {
      await opener.click();
      await expect(opener).toHaveAttribute("aria-expanded", "true");
      await leave();
      await expect(opener).toHaveAttribute("aria-expanded", "false");
    }
  }
});

test("an embed shows its controls, and has a way back", async ({ app, page, site }) => {
  await page.setViewportSize({ width: 700, height: 720 });
  await app.open(`${site.url}?${LINK}&embed=yes`);
  await expect(app.button("Make the flip")).toBeInViewport({ ratio: 1 });
  await app.square(0).click();
  await page.getByRole("link", { name: /^Learn the trick/ }).click();
  await expect(page.getByRole("link", { name: "Open in a new tab" })).toHaveAttribute("href", /\?show=path(?!.*embed)/);
  await page.getByRole("link", { name: "Back to the start" }).click();
  await expect.poll(app.coins).toBe(COINS);
});

test("what is not revealed is absent", async ({ app }) => {
  await app.open(`${LINK}&reveal=none`);
  await expect(app.$("[data-group], [data-value], [data-flip], .rail")).toHaveCount(0);
  await app.press("Groups");
  await expect(app.$("[data-group]")).toHaveCount(4);
  await expect(app.$("[data-value], [data-flip], [data-toggled]")).toHaveCount(0);
  await app.press("Number");
  expect(await app.attributes("[data-value]", "data-value")).toEqual(["checksum"]);
  await expect(app.$("[data-flip], [data-toggled], [data-filled]")).toHaveCount(0);
  await app.press("Flip");
  await expectRightWorking(app);
});

test("a chosen group is lit and its heads are numbered", async ({ app }) => {
  await app.open(LINK);
  await app.$('[data-group="4"]').click();
  expect(await app.attributes('[data-lit="true"]', "data-square")).toEqual(["4", "5", "6", "7", "12", "13", "14", "15"]);
  expect(await app.attributes("[data-count]", "data-count")).toEqual(["1", "2", "3", "4"]);
  await app.square(13).hover();
  await expect(app.$(".probe")).toHaveText("Square 13 is 1101: it changes the 8s, 4s and 1s.");
});

test("XORing the heads arrives at the checksum", async ({ app }) => {
  await app.open(LINK);
  await app.action("edit").click();
  await app.press("XOR the heads");
  await app.press("Close");
  for (const square of [0, 3, 5, 6, 10, 11, 12, 14]) {
    await app.press("Next head");
    await expect(app.value("running-xor")).toHaveText(`${checksum(COINS.slice(0, square + 1))}`);
  }
  await expect(app.button("Next head")).toBeDisabled();
  await expect(app.value("checksum")).toHaveText(`${checksum(COINS)}`);
});

test("labels", async ({ app }) => {
  await app.open(LINK);
  await app.action("edit").click();
  for (const [labels, text] of Object.entries({ Binary: "0110", Chess: "c3", None: "", Decimal: "6" })) {
    await app.choose("Labels", labels);
    await expect(app.square(6)).toHaveText(text);
  }
});

test("by keyboard, the board is one tab stop and changes are announced", async ({ app, page }) => {
  await app.open(LINK);
  await app.action("menu").focus();
  for (const key of ["Tab", "Tab", "ArrowUp", "ArrowDown", "End", "ArrowLeft", "Space"]) await page.keyboard.press(key);
  await expect(app.square(6)).toBeFocused();
  await expect(app.$(".probe")).toContainText("0110");
  await expect(app.$("[aria-live]")).toHaveText(`Square 6 is now tails. Flip square ${flipFor(turned(COINS, 6), 9)}`);
  await page.keyboard.press("Tab");
  await expect(app.button("Flip coins")).toBeFocused();
});

test("typed boards read rightly, or are refused with nothing lost", async ({ app }) => {
  await app.open(LINK);
  for (const { typed, means } of sample("inputs.json").coins) {
    const before = await app.coins();
    await app.type("coins", typed);
    await expect(app.alert).toHaveCount(means ? 0 : 1);
    expect(await app.coins()).toBe(means ?? before);
    if (!means) await expect(app.input("coins")).toHaveValue(typed);
  }
  await app.type("coins", "HTTHT");
  await expect(app.alert).toHaveText("That is 5 coins. The nearest sizes are 4 and 8.");
  await app.type("coins", "HT".repeat(100_000));
  await expect(app.alert).toContainText("20,000 characters");
  await app.type("coins", "⬛⬜⬜⬛");
  await app.expectAccessible();
  await app.press("⬜ is heads");
  expect(await app.coins()).toBe("THHT");
});

test("the page says what it read, what it skipped and where the key went", async ({ app }) => {
  await app.open(LINK);
  await app.type("coins", "*Monday* <b>\n1,0;0,0;0,0;1,0\n0,0;0,0;0,0;1,0");
  const said = "Read 2 rows of 4, with 3 heads. Skipped “*Monday* <b>” as a title. This board has no square 9, so the key moved to square 1.";
  await expect(app.$(".tools").getByText(said)).toBeInViewport({ ratio: 1 });
  await expect(app.$("[aria-live]")).toContainText("Read 2 rows of 4, with 3 heads. Skipped");
  await app.type("coins", "H...\n....");
  await expect(app.$(".tools")).toContainText("Read 2 rows of 4, with 1 head. The key is still under square 1.");
  await app.square(2).click();
  await expect(app.$(".tools")).not.toContainText("Read 2 rows");
});

test("a board is copied out as spreadsheet cells", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open("coins=HTTH");
  await app.action("edit").click();
  await app.press("Copy");
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe("H\tT\nT\tH");
  await app.input("coins").fill("T T\nH H");
  await app.press("Copy");
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe("T T\nH H");
});

test("closing the paste box keeps what was typed, until it is used or emptied", async ({ app, page }) => {
  await app.open("coins=HTTH");
  await app.action("edit").click();
  await app.input("coins").fill("HHHT");
  for (const close of [() => page.keyboard.press("Escape"), () => app.press("Close")]) {
    await close();
    await app.square(0).click();
    await app.action("edit").click();
    await expect(app.input("coins")).toHaveValue("HHHT");
  }
  await app.action("apply").click();
  await app.action("edit").click();
  await expect(app.input("coins")).toHaveValue("H H\nH T");
  await app.input("coins").fill("");
  await app.press("Close");
  await app.action("edit").click();
  await expect(app.input("coins")).toHaveValue("H H\nH T");
});

test("every view fits a projector and is accessible", async ({ app, page }) => {
  for (const view of ["reveal=none", "reveal=groups&group=4", "method=xor&xored=3", "labels=binary"]) {
    await app.open(view);
    for (const size of [{ width: 1920, height: 1080 }, ...PROJECTORS]) {
      await page.setViewportSize(size);
      await app.expectNoScrolling();
      await expect(app.square(63)).toBeInViewport({ ratio: 0.99 });
      expect((await app.$(".board").boundingBox()).width).toBeGreaterThan(size.width * 0.39);
    }
    await app.expectAccessible();
  }
});

test.describe("on a phone", () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

  test("the board, the answer and its button show together, and taps flip coins", async ({ app }) => {
    await app.open();
    for (const part of [app.$(".head"), app.$(".answer"), app.button("Make the flip")]) await expect(part).toBeInViewport({ ratio: 1 });
    expect(await app.$(".board small").first().evaluate((label) => parseFloat(getComputedStyle(label).fontSize))).toBeGreaterThan(11);
    await expect(app.$(".board")).toBeInViewport({ ratio: 1 });
    const coins = await app.coins();
    await app.square(63).tap();
    expect(await app.coins()).toBe(turned(coins, 63));
    await app.expectNoScrolling({ sidewaysOnly: true });
    await app.expectAccessible();
  });
});
