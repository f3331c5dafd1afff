import { checksum, flipFor, movesFrom, moverWins, xor } from "../support/brute-force.js";
import { App, PHONE, blockStorage, expect, test } from "../support/fixtures.js";
import { byKeyboard, byTouch, give, readStep, walk } from "../support/walking.js";

const backwards = (number, digits) => parseInt([...number.toString(2).padStart(digits, "0")].reverse().join(""), 2);

/** A mistake for each kind of step: the answer that it gives, and the words that name it. Rust tests have the others. */
const MISTAKES = [
  ["guess", ({ answer }) => answer ^ 4, "numbered the heads in the 4s group"],
  ["flip", ({ key }) => key, "the key’s own coin"],
  ["cards", ({ answer }) => backwards(answer, 4), "wrong way round"],
  ["move", ({ sizes }) => movesFrom(sizes).find(({ take, left }) => take === xor(sizes) && moverWins(left, false)), "odd, so the warden can win"],
];

/** On these positions each mistake gives an answer that no other gives. */
const TELLING = {
  guess: "stop=sixteen&task=2&coins=THTHTTHHHHTTTTHH",
  flip: "stop=sixteen&task=3&coins=THTHTTHHHHTTTTHH&key=5",
  cards: "stop=cards&task=1&number=11",
  move: "stop=three-piles&task=3&piles=2,5,4",
};

/** Makes each mistake on reaching its task, and gets each kind of cell wrong once. */
function muddler(app, hands) {
  const [unnamed, slipped] = [new Set(MISTAKES), new Set()];
  async function meddle(step) {
    const asked = (await app.headline.innerText()).slice(0, 4);
    if (step.kind === "cell" && !slipped.has(asked)) {
      slipped.add(asked);
      await give(app, hands, step, !step.answer);
      await expect(app.$("[data-feedback=wrong]")).toContainText("Try again");
      await expect(app.$("[data-feedback]")).toBeInViewport();
      return true;
    }
    const mistake = [...unnamed].find(([kind]) => kind === step.kind);
    if (!mistake) return false;
    const [kind, make, words] = mistake;
    const task = (await app.$(".tasks").getAttribute("aria-label")).match(/\d/);
    const stop = await app.$(".path-bar").innerText();
    if (!TELLING[kind].includes(`task=${task}`) || !/Sixteen|cards|three/.test(stop)) return false;
    await app.open(`show=path&${TELLING[kind]}`);
    const telling = await readStep(app);
    await give(app, hands, telling, make(telling));
    await expect(app.$("[data-feedback=wrong]")).toContainText(words);
    return unnamed.delete(mistake);
  }
  return { meddle, unnamed, slipped };
}

/** Gives each of these boards its square, and has the warden test the code. */
async function invent(app, hands, meanings) {
  for (const [coins, square] of Object.entries(meanings)) await hands.link(app.button(`If the coins are ${coins}, pick square ${square}`));
  await hands.press("check");
}

async function walkToBothEndings(app, hands, meddle) {
  await app.page.addInitScript(() => {
    let seed = 0;
    crypto.getRandomValues = (bytes) => bytes.fill(++seed);
    const wait = window.setTimeout;
    window.setTimeout = (then, delay) => wait(then, Math.min(delay, 20));
  });
  await app.open("show=path&view=map");
  await hands.link(app.action("resume"));
  await invent(app, hands, { TT: 0, HT: 1, TH: 1, HH: 0 });
  await expect(app.$("[data-feedback=wrong]")).toContainText("I set TT and hide the key under square 0");
  await invent(app, hands, { TH: 0, HH: 1 });
  await expect(app.$("[data-feedback=right]")).toContainText("left-hand coin");
  await hands.press("next");
  await expect(app.$("[data-square]")).toHaveCount(2);
  await walk(app, hands, meddle);
  await expect(app.headline).toHaveText("You escaped!");
  await expect(app.page.getByRole("link", { name: /^Perform it for someone/ })).toBeVisible();
  await hands.link(app.page.getByRole("link", { name: /^On to Nim/ }));
  await expect(app.$("[data-pile]")).toHaveCount(2);
  await walk(app, hands, meddle);
  await expect(app.headline).toHaveText("You beat the perfect player!");
}

for (const [how, makeHands, device] of [["on a phone", byTouch, { viewport: PHONE, hasTouch: true, isMobile: true }], ["by keyboard", byKeyboard, {}]]) {
  test.describe(how, () => {
    test.use({ ...device, contextOptions: { reducedMotion: "reduce" } });

    test("a pupil who makes a mistake in each kind of step is told of it, and reaches both endings", async ({ app }) => {
      test.slow();
      const hands = makeHands(app);
      const { meddle, unnamed, slipped } = muddler(app, hands);
      await walkToBothEndings(app, hands, meddle);
      expect([unnamed.size, slipped.size]).toEqual([0, 5]);
      await app.open("show=path");
      await expect(app.$("[data-stop][data-done]")).toHaveCount(9);
    });
  });
}

test("a miscount is shown on the board, survives a reload, and is followed by one more", async ({ app }) => {
  await app.open("show=path&stop=eight&task=2&coins=HTHHTTHT");
  await expect(app.$("[data-lit]")).toHaveCount(0);
  await app.square(3).click();
  await expect(app.$(".bubble")).toContainText("First answer with the two buttons");
  await app.action("one").click();
  await app.action("zero").click();
  await app.reload();
  await expect(app.$("[data-feedback=wrong]")).toContainText("the lit part has 3");
  expect(await app.attributes("[data-count]", "data-square")).toEqual(["2", "3", "6"]);
  await app.expectToFit();
  for (const digit of ["one", "one"]) await app.action(digit).click();
  await app.square(7).click();
  await app.press("One more like it");
  await expect(app.page).toHaveURL(/stop=eight&task=2&coins=[HT]+$/);
  expect(await app.coins()).not.toBe("HTHHTTHT");
});

test("notes are not checked until a hint, which lists the squares", async ({ app }) => {
  await app.open(`show=path&stop=sixteen&task=2&coins=${"T".repeat(15)}H`);
  for (const action of ["one", "zero", "zero", "rub-out"]) await app.action(action).click();
  await expect(app.$("[data-feedback]")).toHaveCount(0);
  await app.action("check").click();
  await expect(app.$(".bubble")).toContainText("Tap a square on the board first");
  await app.action("hint").click();
  await expect(app.$(".bubble")).toContainText("The 4s group is squares 4 to 7 and 12 to 15.");
  await app.square(0).focus();
  for (const square of [4, 5, 6, 7, 12, 13, 14, 15, 15]) {
    await app.page.keyboard.press("g");
    await expect(app.square(square)).toBeFocused();
  }
  await expect(app.square(15)).toHaveAccessibleName("Square 15, heads, head number 1, in the 8s, 4s, 2s and 1s");
});

test("the answer is absent until it is given or shown", async ({ app }) => {
  const coins = "HTTHTHHTTTHHHTHT";
  await app.open(`show=path&stop=sixteen&task=3&coins=${coins}&key=9`);
  await expect(app.$("[data-flip]")).toHaveCount(0);
  await app.open(`show=path&stop=sixteen&task=3&coins=${coins}&key=9&reveal=all`);
  await expect(app.square(flipFor(coins, 9))).toHaveAttribute("data-flip");
  await app.press("Try another");
  await expect(app.page).toHaveURL(/stop=sixteen&task=3/);
});

test("progress outlasts the tab, nothing is locked, and a second pupil can start afresh", async ({ app, context, site }) => {
  await app.open("show=path");
  await app.press("Tell me a code");
  await expect(app.action("next")).toBeFocused();
  await app.action("next").click();
  await expect(app.$("[data-square]")).toHaveCount(2);
  await app.square(checksum(await app.coins())).click();
  await app.action("next").dblclick();
  await app.action("skip").click();
  await expect(app.page).toHaveURL(/stop=two&task=3/);
  await app.page.close();

  const tomorrow = new App(await context.newPage(), site);
  await tomorrow.open("show=path");
  await tomorrow.expectAccessible();
  await tomorrow.$("[data-stop=chessboard]").click();
  await expect(tomorrow.$("[data-square]")).toHaveCount(64);
  await tomorrow.page.goBack();
  await tomorrow.press("Not you? Start afresh");
  await expect(tomorrow.action("resume")).toHaveText("Start");
  await tomorrow.reload();
  await tomorrow.press("Bring back the old progress");
  await tomorrow.action("resume").click();
  await expect(tomorrow.page).toHaveURL(/stop=two&task=3/);
  await expect(tomorrow.$("[data-passed]")).toHaveCount(1);
});

test("with storage blocked, the map says so and the tab keeps the progress", async ({ app, page }) => {
  await page.addInitScript(blockStorage);
  await app.open("show=path&stop=two&task=4&coins=HH&key=1");
  await app.square(0).click();
  await page.getByRole("link", { name: "Map" }).click();
  await app.reload();
  await expect(app.$("[data-stop=two]")).toHaveAttribute("data-done");
  await expect(app.$("main")).toContainText("may not remember");
});

test("the longest replies fit a projector and a laptop", async ({ app, page }) => {
  const coins = "HTTHTHHTTTHHHTHT".repeat(4);
  for (const link of [`chessboard&task=2&coins=${coins}&key=41&answer=41`, `chessboard&task=2&coins=${coins}&key=41&cells=1&hint=yes&helped=yes`, "three-piles&task=3&piles=3,5,7&moves=C2", "cards&number=11&answer=13"]) {
    await app.open(`show=path&stop=${link}`);
    await page.setViewportSize({ width: 1366, height: 625 });
    await app.expectNoScrolling();
    await app.expectToFit();
  }
});

test("after Start afresh, Back shows the question without the last pupil's answer", async ({ app, page }) => {
  await app.open("show=path&stop=two&task=1&coins=HT");
  await app.square(0).click();
  await page.getByRole("link", { name: "Map" }).click();
  await app.press("Not you? Start afresh");
  await page.goBack();
  await expect(app.$("[data-question]")).toBeVisible();
  await expect(app.$("[data-feedback], [data-key]")).toHaveCount(0);
  await expect(page).toHaveURL(/coins=HT$/);
});

test("the opening is accessible in light and dark, and fits", async ({ app, page }) => {
  await app.open("show=path&view=invent&meanings=0110&tested=yes");
  await expect(app.button("If the coins are HT, pick square 1")).toHaveAttribute("aria-pressed", "true");
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    await app.expectAccessible();
  }
  await app.expectToFit();
});

test("the map leads to practice and the glossary", async ({ app, page }) => {
  await app.open("show=path&view=map");
  for (const name of ["practice", "glossary"]) {
    await page.getByRole("link", { name: new RegExp(`^${name}`, "i") }).click();
    await expect(page).toHaveURL(new RegExp(`show=${name}`));
    await page.goBack();
  }
});

test("on a phone held sideways, the picture, the question and the buttons are in view together", async ({ app, page }) => {
  const coins = "HTTHTHHTTTHHHTHT".repeat(4);
  const links = [
    "view=invent&meanings=0110&tested=yes",
    "stop=two&task=3&coins=HT&key=1",
    "stop=four&task=3&coins=HTHH&key=3",
    "stop=cards&number=11&answer=13",
    "stop=eight&task=3&coins=HTTHTHHT&key=5&cells=1",
    `stop=chessboard&task=2&coins=${coins}&key=41&cells=1`,
    `stop=chessboard&task=2&coins=${coins}&key=41&answer=41`,
    "stop=two-piles&piles=3,7",
    "stop=three-piles&piles=3,5,7",
    "stop=three-piles&task=3&piles=3,5,7&moves=C2",
    "view=map",
  ];
  await app.open("show=path");
  for (const link of links) {
    await app.follow(`show=path&${link}`);
    for (const width of [640, 740]) {
      await page.setViewportSize({ width, height: 360 });
      await app.expectNoScrolling();
      const hidden = await app.$("main :is(h1, .bubble, button, a, [data-square], [data-take], td)").evaluateAll((parts) => {
        const isSeen = (part, { left, right, top, bottom } = part.getClientRects()[0]) =>
          bottom <= innerHeight && part.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
        return parts.filter((part) => !isSeen(part)).map((part) => part.outerHTML.slice(0, 80));
      });
      expect(hidden, `${link} at ${width}`).toEqual([]);
    }
  }
});
