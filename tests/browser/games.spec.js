import { PHONE, expect, test } from "../support/fixtures.js";

const reply = (app, kind) => app.$(`[data-feedback="${kind}"]`);
const turtle = (app, coin) => app.$(`[data-turtle="${coin}"]`);

/** The computer replies at once. */
const hurry = (page) =>
  page.addInitScript(() => {
    const wait = window.setTimeout;
    window.setTimeout = (then, delay) => wait(then, delay === 900 ? 20 : delay);
  });

test("21 tokens, taking 1 to 3, are won by keyboard", async ({ app, page }) => {
  await hurry(page);
  await app.open("show=nim&piles=21&take=1,2,3&opponent=perfect");
  const pile = app.$('[data-pile="0"]');
  await pile.focus();
  for (let left = 20; left >= 0; left -= 4) {
    await expect(app.$(".turn")).toHaveText("Your move");
    for (let size = Number(await pile.getAttribute("data-size")); size > left; size--) await page.keyboard.press("ArrowUp");
    await page.keyboard.press("Enter");
    await expect(pile).toHaveAttribute("data-size", left ? new RegExp(`^(${[1, 2, 3].map((take) => left - take).join("|")})$`) : "0");
  }
  await expect(app.headline).toHaveText("You win!");
  await app.expectToFit();
  await app.press("Try taking 1, 3 or 4");
  await expect(page).toHaveURL(/piles=20&take=1,3,4/);
});

test("a lone pile has a button for each amount, and its typed move still works", async ({ app }) => {
  await app.open("show=nim&piles=7&take=1,3,4");
  await expect(app.$(".take-buttons button")).toHaveText(["Take 1", "Take 3", "Take 4"]);
  await app.press("Take 4");
  await expect(app.$("[data-pile]")).toHaveAttribute("data-size", "3");
  await expect(app.button("Take 4")).toBeDisabled();
  await app.input("take-pile").selectOption("0");
  await app.input("take-count").fill("3");
  await app.action("take").click();
  await expect(app.headline).toHaveText("Player 2 wins!");
});

test("on a phone the strip scrolls to a wrong box", async ({ app, page }) => {
  await page.setViewportSize(PHONE);
  await app.open(`show=pattern&strip=${"lwww".repeat(4)}ll`);
  await app.action("check").click();
  await expect(app.$("[data-wrong]")).toBeInViewport({ ratio: 0.9 });
});

test("typed takes are checked, and a game can end with tokens left", async ({ app }) => {
  await app.open("show=nim&piles=8");
  await app.action("edit").click();
  await app.input("take").fill("2, x");
  await app.input("take").press("Enter");
  await expect(app.alert).toContainText("“x” is not an amount");
  await app.input("take").fill("2 or 5");
  await app.action("apply").click();
  await app.$('[data-take="3"]').click();
  await expect(app.alert).toHaveText("A move must take 2 or 5.");
  for (const take of [2, 5]) {
    await app.$(`[data-take="${take}"]`).click();
    await app.$(".confirm").click();
    await app.reload();
  }
  await expect(app.headline).toHaveText("Player 2 wins!");
  await expect(app.$(".head")).toContainText("Tokens are left");
  await app.press("Review");
  await expect(app.$(".review")).toContainText("Nobody has missed a win");
});

test("the other rule is solved for one pile, and refused for more", async ({ app }) => {
  await app.open("show=nim&piles=20&take=1,2,3&rule=last-loses&reveal=all&panel=why");
  expect(await app.attributes("[data-winning-move]", "data-winning-move")).toEqual(["17"]);
  await expect(app.$(".panel")).toContainText("1, 5, 9, 13 and 17");
  await app.expectToFit();
  await app.type("piles", "3 4");
  await expect(app.alert).toContainText("offered for one pile only");
  await app.open("show=nim&piles=3,4&take=1,2&rule=last-loses");
  await expect(app.alert).toContainText("offered for one pile only");
});

test("the strip of values is built, repeats, and feeds the table", async ({ app }) => {
  await app.open("show=nim&piles=6,9,12&take=1,3,4&panel=chart");
  await expect(app.$("[data-grundy]")).toHaveCount(0);
  for (const value of "0101") await app.press(value);
  await app.press("1");
  await app.reload();
  await expect(reply(app, "wrong")).toContainText("1 is not missing");
  for (const value of "2320101232") await app.press(value);
  await expect(reply(app, "right")).toContainText("repeat every 7");
  await expect(app.$("[data-grundy]")).toHaveText([..."0101232010123"]);
  await app.expectToFit();
  for (const name of ["Show the working", "Why this move?"]) await app.press(name);
  expect(await app.attributes("[data-winning-move]", "data-winning-move")).toEqual(["5,9,12", "6,8,12", "6,9,11"]);
  await expect(app.$(".steps")).toContainText("That raises the value");

  await app.open("show=nim&piles=500&take=1,2,3&panel=chart&reveal=all");
  await expect(app.$("[data-grundy]")).toHaveText(Array.from({ length: 101 }, (_, size) => String(size % 4)));
  await app.expectToFit();
});

test("one pile leads to several, and Turning Turtles to the other turtle games", async ({ app, page }) => {
  await app.open("show=nim&piles=21&take=1,2,3");
  await page.getByRole("link", { name: "Several piles" }).click();
  await expect(app.$('[data-question="grundy"]')).toBeVisible();
  await app.follow("show=turtles&reveal=none");
  await app.press("Mock Turtles");
  await expect(app.headline).toContainText("Mock Turtles");
  await page.getByRole("link", { name: "The losing rows" }).click();
  await expect(app.$(".row-slots > *")).toHaveCount(16);
});

test("the strip's arrows start at an example, and follow the pointer and the focus", async ({ app, page }) => {
  await app.open("show=pattern&count=1&take=1,3,4");
  await expect(app.$("[data-reached]")).toHaveText(["0", "1", "3"]);
  await app.$('[data-cell="0,10"]').hover();
  await expect(app.$("[data-reached]")).toHaveText(["6", "7", "9"]);
  await app.$('[data-cell="0,10"]').press("ArrowRight");
  await expect(app.$("[data-reached]")).toHaveText(["7", "8", "10"]);
  await expect(app.$(".move-arrows").first().locator("text")).toHaveText(["−4", "−3", "−1"]);
  await page.keyboard.press("Enter");
  await expect(app.$('[data-outcome="lose"]')).toHaveText("11");
});

test("a claim on the chart is refuted, played, mended and finished", async ({ app, page }) => {
  await hurry(page);
  await app.open("show=pattern");
  const pile = (size) => app.$(`[data-cell="${Math.floor(size / 11)},${size % 11}"]`);
  for (const size of [0, 3]) await pile(size).click();
  await app.action("check").click();
  await expect(reply(app, "wrong")).toContainText("take 3 from A");
  await app.$("main").getByRole("link", { name: "Test this claim" }).click();
  await expect(app.headline).toHaveText("The computer wins!");
  await expect(app.$(".panel")).toContainText("your claim is wrong");
  await app.reload();
  await app.$("main").getByRole("link", { name: "Back to your chart" }).click();
  for (const size of [3, 4, 8, 12, 16, 20]) await pile(size).click();
  await app.press("The rest are wins");
  await expect(reply(app, "right")).toContainText("All right");
  await app.expectToFit();

  await app.action("next").click();
  for (const name of ["1", "Check"]) await app.press(name);
  await expect(reply(app, "right")).toContainText("All right");
  await app.press("2");
  for (let size = 0; size < 8; size++) await app.$(`[data-cell="${size},${size}"]`).click();
  await app.press("The rest are wins");
  await app.action("next").click();
  await expect(app.$(".axes")).toContainText("Pile C has 1");
  await expect(app.$(".thirds")).toHaveCount(0);
  await app.press("Show the answers");
  await expect(app.$(".thirds td")).toHaveText(Array.from({ length: 64 }, (_, cell) => String((cell >> 3) ^ (cell & 7))));
  await app.expectToFit();
});

test("Turning Turtles moves its piles with its coins, and refuses a bad move", async ({ app, page }) => {
  await app.open("show=turtles&coins=TTHTHTH&reveal=all");
  expect(await app.attributes("[data-winning-move]", "data-winning-move")).toEqual(["2,3", "4,5", "6,7"]);
  await turtle(app, 4).click();
  await app.action("turn").click();
  await expect(app.alert).toContainText("Turtle 4 is on its back");
  for (const coin of [5, 7]) await turtle(app, coin).click();
  await expect(app.alert).toContainText("at most 2 turtles");
  await expect(app.value("nim-sum")).toHaveText("0");
  await app.action("turn").click();
  await app.reload();
  expect(await app.attributes("[data-turtle] > [data-size]", "data-size")).toEqual(["3", "4", "7"]);
  await expect(app.$("[data-verdict]")).toHaveAttribute("data-verdict", "lose");
  await app.expectToFit();
  await app.type("coins", "H".repeat(33));
  await expect(app.alert).toContainText("33 coins");
  await app.press("Close");

  for (const move of [[7], [3], [4]]) {
    for (const coin of move) await turtle(app, coin).press("Space");
    await app.action("turn").press("Enter");
  }
  await expect(app.headline).toHaveText("Player 2 wins!");
  await app.press("Review the game");
  await expect(app.$("[data-missed]")).toContainText("Flipping 3 and 4 would have won");
  await page.keyboard.press("Control+z");
  await expect(turtle(app, 4)).toHaveAttribute("data-face", "H");
});

test("Mock Turtles on 32 coins is won against the perfect computer, on a phone", async ({ app, page }) => {
  await hurry(page);
  await page.setViewportSize(PHONE);
  await app.open(`show=turtles&game=mock&coins=HTTH${"T".repeat(27)}H&opponent=perfect&reveal=all`);
  await app.expectAccessible();
  for (let moves = 1; ; moves += 2) {
    await app.$("[data-winning-move]").last().click();
    await app.action("turn").click();
    await expect(page).toHaveURL(new RegExp(`moves=([\\d-]+,){${moves - 1}}\\d`));
    await expect(app.$(".turn")).toHaveText(/Your move|win/);
    if (await app.$(".game-ending").count()) break;
  }
  await expect(app.headline).toHaveText("You win!");
});

test("a losing row is found from a winning one, and is a Hamming block", async ({ app }) => {
  await app.open("show=losing-rows&game=mock&found=TTTTTTTT,HHHHTTTT,HHHHHHHH");
  for (const coin of [1, 2, 5, 7]) await turtle(app, coin).click();
  await app.press("Test this row");
  await expect(reply(app, "wrong")).toContainText("wins by flipping");
  await app.press("Make that move");
  for (const game of ["Turning Turtles", "Mock Turtles", "Test this row"]) await app.press(game);
  await app.reload();
  await expect(reply(app, "right")).toContainText("4 of 16");
  await app.expectToFit();
  await app.$("main").getByRole("link", { name: "Hamming block" }).click();
  await expect(app.$("[data-verdict]")).toHaveAttribute("data-verdict", "intact");
});

test("the review of 16,000 moves draws one page of them", async ({ app }) => {
  const moves = [..."ABCDEFGHIJKLMNOP"].flatMap((pile) => Array(1000).fill(`${pile}1`));
  await app.open(`show=nim&piles=${Array(16).fill(1023)}&moves=${moves}&panel=review`);
  await expect(app.$(".review li")).toHaveCount(100);
  await app.choose("Moves", "15901 to 16000");
  await expect(app.$(".review li").last()).toHaveAttribute("data-turn", "16000");
});
