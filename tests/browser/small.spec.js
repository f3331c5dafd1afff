import { PHONE, expect, test } from "../support/fixtures.js";

const place = (app, corner, key) => app.$(`[data-corner="${corner}"] [data-coin]`).nth(key);
const badges = (app) => app.attributes("[data-corner] > [data-badge]", "data-badge");

test("a pupil builds a strategy corner by corner", async ({ app }) => {
  await app.open("show=small&squares=2");
  await expect(app.value("strategies")).toHaveCount(0);
  for (const [corner, key] of [0, 0, 1, 0].entries()) await place(app, corner, key).click();
  await expect(app.headline).toContainText("wins 6 of 8 cases");
  await expect(app.$(".speech")).toContainText("The warden wins with HT and key 1");
  expect(await app.attributes("[data-lit]", "data-corner")).toEqual(["1"]);
  expect(await badges(app)).toEqual(["✓", "✕", "✕", "✓"]);
  await app.press("Set up");
  await app.press("Table");
  await app.$(".flips tr:last-child button").click();
  await app.reload();
  await expect(app.headline).toHaveText("This code wins all 8 cases");
});

test("the folk strategies need passing", async ({ app }) => {
  await app.open("show=small&view=table");
  await app.press("Set up");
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
    await app.press("Set up");
    await app.press("May pass");
    await app.page.keyboard.press("Escape");
    await expect(app.value("strategies")).toHaveText(`${counts[1]}`);
    await app.press("Previous");
    await expect(app.headline).toContainText("wins all");
    await app.expectToFit();
  }
  await app.press("Set up");
  await app.press("Table");
  await app.page.keyboard.press("Escape");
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

test("it opens with an invitation and drawn coins, and replies to a finished strategy", async ({ app, page }) => {
  await page.setViewportSize(PHONE);
  await app.open("show=small");
  await expect(app.headline).toHaveText("Invent a code for 2 coins");
  await expect(app.$("[data-feedback]")).toHaveCount(0);
  await expect(app.$(".speech")).toBeInViewport({ ratio: 1 });
  expect(await app.attributes('[data-corner="1"] [data-coin]', "data-coin")).toEqual(["H", "T"]);
  for (const corner of [0, 1]) await place(app, corner, 0).click();
  expect(await badges(app)).toEqual(["", "", "", ""]);
  // A key press moves the key on by one square.
  for (const corner of [2, 3]) await app.$(`[data-corner="${corner}"] button`).press("Enter");
  await expect(app.$('[data-feedback="wrong"]')).toBeVisible();
  for (const corner of [2, 3]) await app.$(`[data-corner="${corner}"] button`).press("Enter");
  await expect(app.$('[data-feedback="right"]')).toContainText("It works!");
  await expect(app.button("Now try 3 coins")).toBeInViewport({ ratio: 1 });
  await app.press("Now try 3 coins");
  await expect(app.headline).toHaveText("Invent a code for 3 coins");
});

test("the suggestions lead from three squares to the counting argument", async ({ app }) => {
  await app.open("show=small&squares=3&meanings=02122120");
  await app.press("Can it be done at all?");
  await expect(app.headline).toHaveText("Why no code works for 3 coins");
  await expect(app.$(".ladder > [data-lit]")).toHaveText("2 blue: 6 dots");
  expect((await badges(app)).map((dots) => dots.length).join("")).toBe("01111110");
  await place(app, 1, 2).click();
  await expect(app.$(".ladder > [data-lit]")).toHaveText("3 blue: 9 dots");
  expect((await badges(app)).map((dots) => dots.length).join("")).toBe("11121210");
  await app.action("undo").click();
  await app.expectToFit();
  for (const next of ["What if the flipper may pass?", "Now try 4 coins", "Next"]) await app.press(next);
  await expect(app.$('[data-feedback="right"]')).toBeVisible();
  await app.open("show=small&meanings=0110&rule=may-pass");
  await app.press("Now try it without passing");
  await expect(app.headline).toHaveText("This code wins 4 of 8 cases");
  await app.open("show=small&squares=4&meanings=0011223333221100");
  await app.press("See which sizes work");
  await expect(app.$(".argument")).toBeVisible();
});
