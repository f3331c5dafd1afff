import { piles } from "../support/answering.js";
import { checksum, xor } from "../support/brute-force.js";
import { PHONE, PROJECTORS, expect, sample, test } from "../support/fixtures.js";

const LATE_MISS = `piles=9,9&moves=${"A1,B1,".repeat(5)}A1,B2,A1`;

const winningMoves = (app) => app.attributes("[data-winning-move]", "data-winning-move");
const token = (app, pile, take) => app.$(`[data-pile="${pile}"] [data-take="${take}"]`);

const confirm = (app) => app.$(".piles button");

async function setUp(app, choices) {
  await app.action("edit").click();
  for (const [name, label] of Object.entries(choices)) await app.choose(name, label);
  await app.press("Close");
}

async function take(app, count, pile) {
  await app.input("take-count").fill(`${count}`);
  await app.input("take-pile").selectOption(`${pile}`);
  await app.action("take").click();
}

test.use({ contextOptions: { reducedMotion: "no-preference" } });

test("3,5,7 is won by balancing and then mirroring", async ({ app }) => {
  await app.open("show=nim");
  await expect(app.$("[data-verdict], [data-value], [data-winning-move], .bundle")).toHaveCount(0);
  await app.press("Winning moves");
  expect(await winningMoves(app)).toEqual(["2,5,7", "3,4,7", "3,5,6"]);
  await take(app, 1, 0);
  await expect(app.$("[data-verdict]")).toHaveAttribute("data-verdict", "lose");
  await take(app, 2, 2);
  expect(await winningMoves(app)).toEqual(["0,5,5"]);
  await take(app, 2, 0);
  await expect(app.$(".head")).toContainText("mirroring");
  await app.reload();
  for (const count of [2, 3]) for (const pile of [1, 2]) await take(app, count, pile);
  await expect(app.headline).toHaveText("Player 1 wins!");
});

test("a whole game by keyboard, where the last token loses", async ({ app, page }) => {
  await app.open("show=nim&piles=1,2&rule=last-loses");
  await app.$("main").focus();
  for (const key of ["Tab", "Tab", "ArrowUp", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await expect(app.$("[aria-live]")).toContainText("Player 1 took 2 from pile B. The piles are 1, 0. Player 2 to move.");
  for (const key of ["Shift+Tab", "End", "Enter"]) await page.keyboard.press(key);
  await expect(app.$("[aria-live]")).toContainText("Player 1 wins!");
});

test("picking previews a move, and a double click makes it once", async ({ app }) => {
  await app.open("show=nim&reveal=all");
  await app.$('[data-winning-move="3,4,7"]').hover();
  await expect(app.value("nim-sum")).toHaveText("0");
  await token(app, 2, 3).dblclick();
  await expect(app.$("[data-going]")).toHaveCount(3);
  await expect(app.value("nim-sum")).toHaveText(`${xor([3, 5, 4])}`);
  expect(await piles(app)).toEqual([3, 5, 7]);
  await app.action("take").dblclick();
  expect(await piles(app)).toEqual([3, 5, 4]);
  await expect(app.alert).toHaveCount(0);
});

test("the misère endgame does not follow the nim-sum", async ({ app }) => {
  await app.open("show=nim&piles=0,1,2&reveal=all");
  expect(await winningMoves(app)).toEqual(["0,1,1"]);
  await setUp(app, { "Last token": "loses" });
  expect(await winningMoves(app)).toEqual(["0,1,0"]);
  await app.type("piles", "1 1 1");
  await expect(app.$('[data-verdict="lose"]')).toBeVisible();
  await expect(app.$(".head")).toContainText("misleads");
});

test("the perfect computer moves first and wins", async ({ app }) => {
  await app.open("show=nim&piles=1,2,4&opponent=perfect&first=computer");
  while (!/Your move|wins/.test(await app.$(".turn").innerText()) || (await piles(app)).some(Boolean)) {
    await expect(app.$(".turn")).not.toContainText("thinking");
    const left = await piles(app);
    expect(xor(left)).toBe(0);
    await expect(app.$(".head")).toContainText(/The computer took/);
    if (left.some(Boolean)) await take(app, 1, left.findIndex(Boolean));
  }
  await expect(app.headline).toHaveText("The computer wins!");
});

test("no delayed move lands after an undo or a restart", async ({ app, page }) => {
  await page.clock.install();
  await app.open("show=nim&opponent=perfect");
  await page.clock.pauseAt(Date.now() + 60_000);
  for (const interruption of ["Undo", "Restart"]) {
    await take(app, 2, 0);
    await take(app, 1, 1);
    await expect(app.alert).toHaveText("It is the computer’s turn.");
    await app.press(interruption);
    await page.clock.runFor(5000);
    expect(await piles(app)).toEqual([3, 5, 7]);
  }
  await take(app, 2, 0);
  await page.clock.runFor(5000);
  expect(xor(await piles(app))).toBe(0);
  await app.press("Undo");
  expect(await piles(app)).toEqual([3, 5, 7]);
});

test("the review marks the first missed win, and play goes on from there", async ({ app }) => {
  await app.open("show=nim&moves=A1,C2,B1,B1");
  await app.press("Review");
  await expect(app.$("[data-missed]")).toContainText("2, 4, 5 · nim-sum 3First missed win. Taking 2 from A would have won.");
  await app.$("[data-missed] button").click();
  expect(await piles(app)).toEqual([2, 5, 5]);
});

test("why this move", async ({ app }) => {
  await app.open("show=nim&piles=3,5,9");
  await app.press("Why this move?");
  await expect(app.$(".steps li")).toContainText(["the 8s", "Pile C", "9 XOR 15 = 6", "take 3"]);
  await app.type("piles", "4 4");
  await expect(app.$(".steps")).toContainText("mirroring");
});

test("setting up by buttons and by typing", async ({ app }) => {
  await app.open("show=nim");
  await app.action("edit").click();
  for (const name of ["1-3-5-7", "One more token in pile A", "Remove a pile"]) await app.press(name);
  await expect(app.input("piles")).toHaveValue("2 3 5");
  for (const { typed, means } of sample("inputs.json").piles) {
    const before = await piles(app);
    await app.type("piles", typed);
    await expect(app.alert).toHaveCount(means ? 0 : 1);
    expect(await piles(app)).toEqual(means ?? before);
  }
  await app.type("piles", "3 5 7");
  await app.type("piles", "3 5.5");
  await app.expectAccessible();
  await app.press("Close");
  await take(app, 6, 1);
  await expect(app.alert).toHaveText("Pile B has only 5 tokens.");
});

test("Enter applies the typed piles, and each refusal is under its own field", async ({ app, page }) => {
  await app.open("show=nim");
  await app.action("edit").click();
  await app.input("take").fill("0");
  await app.input("piles").fill("4 6");
  await page.keyboard.press("Enter");
  await expect(app.alert).toHaveCount(1);
  await expect(app.$('.takes [role="alert"]')).toContainText("not an amount");
  await expect(app.input("piles")).not.toHaveAttribute("aria-invalid");
  await app.input("take").fill("");
  await app.input("piles").fill("4 6.5");
  await page.keyboard.press("Enter");
  await expect(app.input("piles")).toHaveAttribute("aria-invalid", "true");
  await expect(app.$('.takes [role="alert"]')).toBeEmpty();
  await app.input("piles").fill("4 6");
  await page.keyboard.press("Enter");
  expect(await piles(app)).toEqual([4, 6]);
});

test("pointing and picking look different, and neither moves a token", async ({ app }) => {
  await app.open("show=nim&piles=21&take=1,2,3&moves=A3,A3,A1");
  const fill = () => token(app, 0, 2).evaluate((token) => getComputedStyle(token, "::before").backgroundImage);
  const place = await token(app, 0, 2).boundingBox();
  await token(app, 0, 2).hover();
  await expect(app.$("[data-going]")).toHaveCount(2);
  expect(await fill()).toBe("none");
  await token(app, 0, 2).click();
  await expect(confirm(app)).toBeVisible();
  expect(await fill()).toContain("gradient");
  expect(await token(app, 0, 2).boundingBox()).toEqual(place);
});

test("the page says which piles it read, and counts may be in any script", async ({ app }) => {
  await app.open("show=nim");
  await app.type("piles", "Game 2\n3 / 5 / १२");
  for (const part of [".tools", "[aria-live]"]) await expect(app.$(part)).toContainText("Read 3 piles: 3, 5, 12. Skipped “Game 2” as a title.");
  await take(app, "١٠", 2);
  expect(await piles(app)).toEqual([3, 5, 2]);
  await expect(app.$(".tools")).not.toContainText("Read 3 piles");
});

test("a board's heads open as piles, and the menu leads back to the board as it was", async ({ app, page }) => {
  await app.open("coins=HTTHTHHT");
  await app.square(1).click();
  await app.action("edit").click();
  await page.getByRole("link", { name: "Open the heads as Nim piles" }).click();
  await expect(app.value("nim-sum")).toHaveText(`${checksum("HHTHTHHT")}`);
  expect(await piles(app)).toEqual([0, 1, 3, 5, 6]);
  await app.go("Chessboard");
  await app.press("Undo");
  expect(await app.coins()).toBe("HTTHTHHT");
});

test("every view fits a projector and is accessible", async ({ app, page }) => {
  const crowded = `piles=${Array(16).fill(1023).fill(9, 3)}&reveal=all`;
  for (const view of ["", "reveal=all&opponent=easy", "piles=1,3,5,7&reveal=all&panel=why", "moves=A2,B1&panel=review", crowded]) {
    await app.open(`show=nim&${view}`);
    for (const size of PROJECTORS) {
      await page.setViewportSize(size);
      await app.expectNoScrolling({ sidewaysOnly: view === crowded });
    }
    await app.expectAccessible();
  }
});

test.describe("on a phone", () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

  test("a move takes two taps, with everything in view", async ({ app }) => {
    await app.open("show=nim");
    await expect(app.$(".piles")).toBeInViewport({ ratio: 0.99 });
    await token(app, 1, 2).tap();
    await expect(confirm(app)).toBeInViewport({ ratio: 1 });
    await confirm(app).tap();
    expect(await piles(app)).toEqual([3, 3, 7]);
    await app.expectNoScrolling({ sidewaysOnly: true });
  });

  test("the offer of an opponent, a win and its next game are on the first screen", async ({ app }) => {
    await app.open("show=nim");
    await expect(app.button("Play the computer")).toBeInViewport({ ratio: 1 });
    await app.open("show=nim&piles=2&moves=A2&opponent=easy");
    await expect(app.button("Play the medium computer")).toBeInViewport({ ratio: 1 });
  });

  test("the review shows a late missed win, and playing on brings back the piles", async ({ app }) => {
    await app.open(`show=nim&${LATE_MISS}`);
    await app.button("Review").tap();
    await expect(app.$("[data-missed]")).toBeInViewport({ ratio: 0.99 });
    await app.$("[data-missed] button").tap();
    await expect(app.$(".piles")).toBeInViewport({ ratio: 0.99 });
  });
});

test("where the last token loses, no explanation recommends a losing reply", async ({ app }) => {
  await app.open("show=nim&piles=1,2,3&rule=last-loses&reveal=all&panel=why");
  await token(app, 2, 3).click();
  await expect(app.$(".steps li").last()).toContainText("odd number of single tokens");
  await app.open("show=nim&piles=1,1,2&rule=last-loses&reveal=bundles");
  await expect(app.$(".head")).toContainText("Pairing bundles no longer wins");
});

test("a new opponent or rule rewrites neither the moves nor the winner", async ({ app }) => {
  await app.open("show=nim&piles=2&moves=A2");
  await setUp(app, { Game: "Perfect computer" });
  await expect(app.$(".turn")).toHaveText("Your move");
  await app.press("Undo");
  await expect(app.headline).toHaveText("Player 1 wins!");
  await app.open("show=nim&piles=1,2,1&moves=C1,B1&panel=review");
  await setUp(app, { "Last token": "loses", Game: "Easy computer" });
  await expect(app.page).toHaveURL(/opponent=easy/);
  await app.reload();
  await expect(app.$(".review li")).toContainText([/Player 1 took 1.*Taking 2 from B would have won.The rule then was that the last token wins/, "Player 2 took 1"]);
  await expect(app.$(".review li").last()).not.toContainText("Missed win");
});

test("with the mouse resting on a pile, the preview is the move that Enter makes", async ({ app, page }) => {
  await app.open("show=nim&reveal=sum");
  await token(app, 2, 5).hover();
  await expect(app.$('[data-pile="2"] [data-going]')).toHaveCount(5);
  await app.$('[data-pile="0"]').focus();
  await page.keyboard.press("ArrowUp");
  await expect(app.$('[data-pile="0"] [data-going]')).toHaveCount(1);
  await expect(app.$("[data-going]")).toHaveCount(1);
  await expect(app.value("nim-sum")).toHaveText("0");
  await page.keyboard.press("Enter");
  expect(await piles(app)).toEqual([2, 5, 7]);
});

test("a move is confirmed at its pile, once, by mouse or by keyboard", async ({ app, page }) => {
  await app.open("show=nim");
  await expect(confirm(app)).toHaveCount(0);
  await token(app, 2, 2).click();
  await expect(confirm(app)).toHaveText("Take 2");
  await expect(app.$('[data-action="take"], [data-input="take-count"], [data-input="take-pile"]')).toHaveCount(3);
  await app.expectAccessible();
  await confirm(app).dblclick();
  expect(await piles(app)).toEqual([3, 5, 5]);
  await app.$('[data-pile="1"]').focus();
  for (const key of ["End", "Tab"]) await page.keyboard.press(key);
  await expect(app.button("Take 5 from B")).toBeFocused();
  await page.keyboard.press("Enter");
  expect(await piles(app)).toEqual([3, 0, 5]);
  await expect(app.$('[data-pile="1"]')).toBeFocused();
  await app.input("take-count").fill("9");
  await expect(confirm(app)).toHaveCount(0);
});

test("a lone player is offered the computer, and a harder game after each win", async ({ app }) => {
  await app.open("show=nim&piles=4");
  await app.press("Play the computer");
  for (const [level, next] of [["easy", "Play the medium computer"], ["medium", "Play the perfect computer"], ["perfect", "Try piles of 3, 5, 7"]]) {
    await expect(app.$(".terms")).toContainText(`${level} computer`, { ignoreCase: true });
    await token(app, 0, 4).click();
    await confirm(app).dblclick();
    await app.reload();
    await expect(app.$('[data-feedback="right"]')).toContainText("You win!");
    await app.press(next);
  }
  expect(await piles(app)).toEqual([3, 5, 7]);
});

test("a loss offers another go and the review, and swaps sides if it could not be helped", async ({ app }) => {
  await app.open("show=nim&piles=2&moves=A1,A1&opponent=perfect");
  await app.expectToFit();
  await app.press("Review the game");
  await expect(app.$("[data-missed]")).toContainText("Taking 2 from A would have won.");
  await app.press("Play again");
  await expect(app.$(".turn")).toHaveText("Your move");
  await app.open("show=nim&piles=1,1&moves=A1,B1&opponent=perfect");
  await app.press("Swap and play again");
  await expect(app.$(".head")).toContainText("The computer took 1");
});

test("the review opens at a missed win that comes late", async ({ app, page }) => {
  await page.setViewportSize({ width: 1366, height: 625 });
  await app.open(`show=nim&${LATE_MISS}&panel=review&reveal=all`);
  await expect(app.$("[data-missed]")).toBeInViewport({ ratio: 0.99 });
  await expect(app.action("edit")).toBeInViewport({ ratio: 0.99 });
});

test("pairs are joined and leftovers marked, but not while the page asks for them", async ({ app }) => {
  await app.open("show=nim&reveal=bundles");
  await expect(app.$("[data-leftover], [data-joins-up]")).toHaveCount(0);
  await app.press("Nim-sum");
  expect(await app.attributes("[data-pile]", "aria-label")).toEqual([
    expect.stringContaining("Its bundle of 2 is paired with pile C’s. Its bundle of 1 is left over."),
    expect.stringContaining("Its bundle of 4 is paired with pile C’s. Its bundle of 1 is paired with pile C’s."),
    expect.not.stringContaining("left over"),
  ]);
  for (const sizes of [[3, 5, 7], [1, 3, 5, 7], [4, 7, 9, 13], [6, 6, 6, 1, 0]]) {
    await app.follow(`show=nim&piles=${sizes}&reveal=sum`);
    const leftovers = await app.$("[data-leftover] b").allInnerTexts();
    expect(leftovers.reduce((sum, size) => sum + Number(size), 0)).toBe(xor(sizes));
    await app.expectToFit();
  }
  await app.open("show=nim&piles=1,1,2&rule=last-loses&reveal=sum");
  await expect(app.$("[data-leftover], [data-joins-up]")).toHaveCount(0);
});
