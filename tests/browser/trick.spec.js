import { checksum, flipFor, turned } from "../support/brute-force.js";
import { App, blockStorage, expect, test } from "../support/fixtures.js";

const COINS = "HTTHTHHTTTHHHTHT";
const PEOPLE = "show=trick&flipper=person&guesser=person";
const next = (app) => app.action("next").click();

async function playUpToTheCover(app, coins, key, flip) {
  await app.open(`${PEOPLE}&squares=16`);
  for (const [square, face] of [...(await app.coins())].entries()) if (face !== coins[square]) await app.square(square).click();
  await app.press("Hide the key");
  await app.square(key).click();
  await app.go("Nim");
  await app.go("Perform the trick");
  await app.action("next").dblclick();
  await expect(app.$("[data-square]")).toHaveCount(0);
  await next(app);
  await app.square(flip).click();
  await next(app);
}

test.use({ contextOptions: { reducedMotion: "no-preference" } });

test("the magic trick finds the key", async ({ app }) => {
  await app.open("show=trick");
  await app.press("Hide the key");
  await app.square(42).click();
  const coins = await app.coins();
  for (let stage = 0; stage < 3; stage++) {
    await app.expectToFit();
    await next(app);
  }
  await app.expectToFit();
  await expect(app.headline).toHaveText("The guesser says 42: the key!");
  expect(await app.coins()).toBe(turned(coins, flipFor(coins, 42)));
});

test("the guesser is blindfolded until its turn, and another go comes before any explanation", async ({ app, page }) => {
  await app.open();
  await page.getByRole("link", { name: /^Try to fool us/ }).click();
  for (const key of [42, 7]) {
    await expect(app.headline).toHaveText("Warden: hide the key");
    await app.square(key).click();
    for (const blindfolds of [1, 1, 0]) {
      await expect(app.$("use[href='#art-blindfolded']")).toHaveCount(blindfolds);
      await next(app);
    }
    await app.reload();
    await expect(app.$("[data-feedback=right]")).toContainText(`It is under square ${key}`);
    await expect(app.$("[data-group], [data-value]")).toHaveCount(0);
    await app.press(key === 42 ? "Try to fool us again" : "How did you do that?");
  }
  await expect(app.value("checksum")).toHaveText("7");
  await app.expectToFit();
});

for (const storage of ["allowed", "blocked"]) {
  test(`nothing leaks to the guesser, with storage ${storage}`, async ({ app, page }) => {
    if (storage === "blocked") await page.addInitScript(blockStorage);
    const after = turned(COINS, 2);
    const seen = [];
    // Two rounds with different keys and flips, which leave the same coins.
    for (const [key, flip] of [[9, 2], [4, 13]]) {
      await playUpToTheCover(app, turned(after, flip), key, flip);
      await next(app);
      const view = async () => (page.url() + (await app.$("main").innerHTML())).replace(/round=\d+/, "");
      seen.push(await view());
      for (const title of [/Puzzles/, /Nim/]) {
        await page.goBack();
        await expect(page).toHaveTitle(title);
      }
      await page.goBack();
      await expect(app.headline).toHaveText("Guesser: where is the key?");
      seen.push(await view());
      await app.reload();
      expect(await app.coins()).toBe(after);
      await app.square(0).click();
      await next(app);
      await expect(app.headline).toContainText(`the key was under ${key}`);
    }
    expect(seen.slice(2)).toEqual(seen.slice(0, 2));
  });
}

test("a round across two devices", async ({ app, browser, site }) => {
  const flip = flipFor(COINS, 9);
  await playUpToTheCover(app, COINS, 9, flip);
  await app.expectToFit();
  const address = await app.scanQr();
  expect(address).toBe(`${site.url}?show=trick&coins=${turned(COINS, flip)}`);

  const guesser = new App(await browser.newPage(), site);
  await guesser.open(address);
  await guesser.square(checksum(await guesser.coins())).click();
  await expect(guesser.headline).toHaveText("Your guess is square 9");
  await guesser.expectToFit();
  await guesser.page.close();

  await next(app);
  await app.square(9).click();
  await next(app);
  await expect(app.headline).toHaveText("The guesser says 9: the key!");
});

test("the flipper must turn one coin, and hints end in the square", async ({ app }) => {
  await app.open(`${PEOPLE}&stage=flipper&start=${COINS}&key=9`);
  await next(app);
  await expect(app.alert).toContainText("exactly one coin");
  for (let hint = 0; hint < 4; hint++) {
    await expect(app.$("[data-flip]")).toHaveCount(0);
    await app.press("Hint");
  }
  await expect(app.square(flipFor(COINS, 9))).toHaveAttribute("data-flip");
  await app.expectToFit();
});

test("Set up leaves the round's button uncovered", async ({ app, page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await app.open("show=trick");
  await app.press("Set up");
  const [button, menu] = [await app.action("next").boundingBox(), await app.$(".tools .popover").boundingBox()];
  expect(button.y + button.height).toBeLessThan(menu.y);
});

test("the debrief says who went wrong, and where", async ({ app }) => {
  for (const [flip, guess, blame] of [[1, 1, "The flipper went wrong, in the 2s"], [3, 2, "The guesser went wrong, in the 1s"], [2, 1, "Both went wrong"]]) {
    await app.open(`${PEOPLE}&stage=debrief&start=TTTT&key=3&flip=${flip}&guess=${guess}`);
    await expect(app.$(".head")).toContainText(blame);
  }
  await app.press("Warden");
  expect(await app.coins()).toBe("TTTT");
});
