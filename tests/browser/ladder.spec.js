import { PHONE, expect, test } from "../support/fixtures.js";

const cell = (app, place) => app.$(`[data-cell="${place}"]`);
const reply = (app, kind) => app.$(`[data-feedback="${kind}"]`);

/** The grid as rows of 0 and 1. */
const rowsOf = (app) =>
  app.$(".bits [role=row]").evaluateAll((rows) => rows.map((row) => [...row.children].map((bit) => Number(bit.dataset.bit))));
const isOdd = (bits) => bits.filter(Boolean).length % 2 === 1;
const columnsOf = (rows) => rows[0].map((_, column) => rows.map((row) => row[column]));

test("a parity bit: wrong, right, noticed, missed and reloaded", async ({ app }) => {
  await app.open("show=parity&bits=1000011");
  await expect(app.value("parity-bit")).toHaveCount(0);
  await app.press("0");
  await expect(reply(app, "wrong")).toContainText("3 ones. That is odd, and we need even");
  await app.press("1");
  await expect(reply(app, "right")).toContainText("4 ones");
  await app.$(".wires > div").nth(1).click();
  await expect(app.$(".bubble")).toContainText("Caught!");
  await expect(app.$(".ones")).toHaveText(["4 oneseven ✓", "5 onesodd ✕"]);
  await expect(app.$(".received")).toContainText("left over");
  await cell(app, "1,7").click();
  await app.reload();
  await expect(reply(app, "right")).toContainText("You fooled me");
  await app.expectToFit();
  await app.action("undo").click();
  await expect(app.$(".bubble")).toContainText("Caught!");
  for (const name of ["Set up", "Odd", "Close"]) await app.press(name);
  await app.press("Show the working");
  await expect(app.value("parity-bit")).toHaveText("0");
});

for (const [link, field, bad, cause, good] of [
  ["show=parity&bits=101", "bits", "10x1", "“x” in row 1, position 3, is not a bit", "1100"],
  ["show=vote&bits=111", "bits", "1100", "4 bits, which is not a whole number of threes", "110 001"],
  ["show=block&rows=11,11", "rows", "101\n01\n110", "Row 2 has 2 bits, not 3", "101\n011\n110"],
]) {
  test(`${link}: bad input is named and kept`, async ({ app, page }) => {
    await app.open(link);
    await app.type(field, bad);
    await expect(app.alert).toContainText(cause);
    await expect(app.input(field)).toHaveValue(bad);
    expect(page.url()).toContain(link);
    await app.input(field).fill(good);
    await app.action("apply").click();
    await expect(page).toHaveURL(new RegExp(`${field}=${good.replaceAll(" ", "").replaceAll("\n", ",")}&`));
  });
}

test("the card trick is watched, done and fooled, on a phone", async ({ app, page }) => {
  await page.setViewportSize(PHONE);
  await app.open("show=block");
  await cell(app, "0,0").click();
  await app.press("I am ready");
  await app.press("Find it");
  await expect(app.$(".bubble")).toContainText("Nothing has changed yet");
  await cell(app, "3,1").click();
  await expect(app.$("[data-error]")).toHaveCount(0);
  await app.press("Find it");
  await expect(app.$("[data-error]")).toHaveAttribute("data-cell", "3,1");

  await app.press("Teach me how");
  for (const [row, bits] of (await rowsOf(app)).slice(0, 5).entries()) if (isOdd(bits)) await cell(app, `${row},5`).click();
  for (const [column, bits] of columnsOf(await rowsOf(app)).entries()) if (isOdd(bits)) await cell(app, `5,${column}`).click();
  await cell(app, "5,2").click();
  await app.action("check").click();
  await expect(reply(app, "wrong")).toContainText("Column 3 has");
  await cell(app, "5,2").click();
  await app.action("check").click();
  await expect(reply(app, "right")).toBeVisible();

  await app.action("next").click();
  await expect(app.headline).toHaveText("Which card was flipped?");
  const rows = await rowsOf(app);
  const [row, column] = [rows.findIndex(isOdd), columnsOf(rows).findIndex(isOdd)];
  await cell(app, `${row},${(column + 1) % 6}`).click();
  await app.reload();
  await expect(reply(app, "wrong")).toContainText("That row does fail, but that column passes");
  await expect(app.$("[data-verdict]")).toHaveCount(0);
  await cell(app, `${row},${column}`).click();
  await expect(reply(app, "right")).toBeVisible();

  await app.action("next").click();
  for (const [place, verdict] of [["0,0", "one-error"], ["0,2", "several-errors"], ["4,0", "one-error"], ["4,2", "intact"]]) {
    await cell(app, place).click();
    await expect(app.$("[data-verdict]")).toHaveAttribute("data-verdict", verdict);
  }
  await expect(reply(app, "right")).toContainText("Your 4 errors");
  await app.expectToFit();
});

test("a block of bytes, as an exam prints it", async ({ app, page }) => {
  const bytes = ["10000110", "01000011", "11001000", "00000001", "11111110", "10101011", "01010111", "00110100", "11010101"];
  await app.open(`show=block&rows=${bytes}&parity=odd&view=bytes&reveal=all`);
  const columns = columnsOf(bytes.map((byte) => [...byte].map(Number)));
  expect(columns.filter((bits) => !isOdd(bits))).toHaveLength(1);
  await expect(app.$("[data-error]")).toHaveAttribute("data-cell", `8,${columns.findIndex((bits) => !isOdd(bits))}`);
  await expect(app.$("main")).toContainText("that row is not checked");
  await app.expectToFit();

  await page.setViewportSize(PHONE);
  await app.open(`show=block&rows=${[...Array(15).fill("0".repeat(16)), "0".repeat(15) + "1"]}&reveal=all`);
  await expect(cell(app, "15,15")).toHaveAttribute("data-error");
  const { x, width } = await cell(app, "15,15").boundingBox();
  expect(x + width).toBeLessThanOrEqual(PHONE.width);
  await app.expectToFit();
});

test("a vote is read by keyboard, and then fooled", async ({ app, page }) => {
  await app.open("show=vote&bits=110010");
  await expect(app.value("decoded")).toHaveCount(0);
  await app.button("0").focus();
  await page.keyboard.press("Enter");
  await expect(reply(app, "wrong")).toContainText("2 of the 3 lit copies say 1");
  for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
  await app.reload();
  await expect(app.headline).toHaveText("What was bit 2?");
  await app.press("0");
  await expect(reply(app, "right")).toContainText("The message is 10. The vote repaired 2 errors.");
  expect(await app.attributes('[data-ring="turned"]', "data-cell")).toEqual(["1,2", "1,4"]);
  await cell(app, "1,0").press("Space");
  await expect(reply(app, "right")).toContainText("Most copies of bit 1 are wrong");
  await app.press("Show the working");
  await expect(app.value("decoded")).toHaveText("00");
  await app.expectToFit();
});

test("a phone shows the three copies that are asked about, and then the whole message", async ({ app, page }) => {
  await page.setViewportSize(PHONE);
  await app.open("show=vote&bits=110010");
  const shown = () => app.attributes('[data-cell^="1,"]:visible', "data-bit");
  expect(await shown()).toEqual([..."110"]);
  await app.press("1");
  await expect.poll(shown).toEqual([..."010"]);
  await app.press("0");
  await expect.poll(shown).toEqual([..."110010"]);
});

test("each wrong pixel is crossed, and no other", async ({ app }) => {
  await app.open(`show=send&picture=${"0".repeat(64)}&noise=20&seed=3&reveal=all`);
  const places = async (kind) => (await app.attributes(`svg.arrived > .${kind}`, "d")).map((path) => path.replaceAll(".2", "").match(/M\d \d/g));
  expect((await places("wrong"))[0].length).toBeGreaterThan(0);
  expect(await places("wrong")).toEqual(await places("dark"));
});

test("the longest rows fit a projector, and scroll in their own frame on a phone", async ({ app }) => {
  for (const link of [`parity&bits=${"1011".repeat(8)}`, `vote&bits=${"110".repeat(16)}`, `vote&bits=${"110".repeat(8)}`]) {
    await app.open(`show=${link}&reveal=all`);
    await app.expectToFit();
    expect(await app.$(".strands").evaluate((frame) => frame.scrollWidth - frame.clientWidth)).toBeLessThan(2);
  }
});

test("a word in any script is sent, and stays text", async ({ app }) => {
  await app.open("show=send");
  await app.input("text").fill("<b>*سلام*中");
  await app.input("noise").fill("0");
  await app.action("send").click();
  await expect(app.$(".arrived")).toHaveText(Array(5).fill("<b>*سلام*中"));
  // 16 bytes are 32 pieces, of 4, 5, 7, 9 and 12 bits.
  await expect(app.$(".lanes .note > span")).toHaveText([128, 160, 224, 288, 384].map((bits) => `${bits} bits`));

  await app.input("noise").fill("20");
  await app.action("send").click();
  const table = await app.$(".lanes").innerText();
  await app.reload();
  expect(await app.$(".lanes").innerText()).toBe(table);
  await app.expectToFit();

  await app.input("text").fill("中".repeat(11));
  await expect(app.alert).toContainText("That is 33 bytes, and the most that can be sent is 32");
  await app.action("send").click();
  await expect(app.$(".arrived")).toHaveCount(0);
});

test("a drawn picture is sent, and the plot gives the exact chances", async ({ app }) => {
  await app.open("show=send&noise=0&resend=no");
  await app.press("Use a picture");
  await app.press("Clear the picture");
  await cell(app, "1,2").click();
  await app.action("send").click();
  expect(await app.attributes("svg.arrived > :first-child", "d")).toEqual(Array(5).fill("M2 1h1v1h-1z"));
  await app.input("noise").fill("5");
  await app.action("send-many").click();
  await app.reload();
  const [right, wrong] = [0.95, 0.05];
  const atMostOneError = (bits) => right ** bits + bits * wrong * right ** (bits - 1);
  const pieces = [right ** 4, right ** 5, atMostOneError(7), atMostOneError(9), atMostOneError(3) ** 4];
  await expect(app.$(".trials .note")).toHaveText(pieces.map((chance) => `Expected: ${Math.round(1000 * chance ** 16)}`));
  await expect(app.$(".trials h2 + p")).toHaveText(Array(5).fill(/^Arrived safely: \d+ of 1,000\.$/));
  await app.expectToFit();
});

test("a noticed piece is sent again, and its bits are counted", async ({ app }) => {
  await app.open("show=send");
  await expect(app.input("resend")).toBeChecked();
  await app.open("show=send&what=picture&noise=5&seed=3&reveal=all");
  const lane = app.$(".lanes > li").nth(1);
  await expect(lane).toContainText(/80 bits.*Error noticed/);
  await app.input("resend").check();
  await app.reload();
  const requests = Number((await lane.innerText()).match(/Resends: (\d+)/)[1]);
  await expect(lane).toContainText(`${80 + 5 * requests} bits`);
  await expect(lane).not.toContainText("Error noticed");
  await app.action("send-many").click();
  await expect(app.$(".trials > li").nth(1)).toContainText(/101 bits on average.*Expected: 645/);
  await app.expectToFit();
});

test("every board can show 1 and 0, for the rest of the visit", async ({ app, page }) => {
  await app.open("show=block");
  await app.fromMenu("faces");
  await app.go("Chessboard");
  await app.reload();
  await expect(page).toHaveURL(/faces=bits/);
  const shown = (square) =>
    ["::before", "::after"].map((side) => getComputedStyle(square, side)).filter((side) => side.visibility === "visible").map((side) => side.content);
  for (const [face, digit] of [["H", '"1"'], ["T", '"0"']]) expect(await app.$(`[data-face="${face}"]`).first().evaluate(shown)).toEqual([digit]);
  await app.open("faces=dice");
  await expect(app.alert).toContainText("faces cannot be “dice”");
});

test("each card of Puzzles opens its puzzle", async ({ app, page }) => {
  await app.open("show=puzzles");
  await app.expectAccessible();
  const names = await app.$(".gallery b").allInnerTexts();
  expect(names.length).toBeGreaterThan(8);
  for (const name of names) {
    await app.$("main").getByRole("link", { name }).click();
    await expect(page).not.toHaveTitle(/Puzzles/);
    await expect(app.alert).toHaveCount(0);
    await page.goBack();
  }
});
