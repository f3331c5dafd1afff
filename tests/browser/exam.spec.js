import { answerRightly, checkAnswer, examAnswer, signIn, typePlace } from "../support/answering.js";
import { expect, test } from "../support/fixtures.js";
import { pdfPages } from "../support/pdf.js";

const TOPICS = ["parity-bit", "block", "vote"];
const verdict = (app, kind) => app.$(`[data-feedback="${kind}"]`);

for (const topic of [...TOPICS, "check-digit", "sum"]) {
  test(`${topic} questions are solved from the screen at every level, and fit with their working`, async ({ app }) => {
    for (const level of [0, 1, 2, 3]) {
      await app.open(`show=practice&seed=3&topic=${topic}&level=${level}&hints=${level % 3}`);
      await answerRightly(app);
      await app.reload();
      await expect(verdict(app, "right")).toBeVisible();
    }
    await app.expectToFit();
  });
}

test("a wrong parity bit gets a nudge, and no guess at its cause", async ({ app }) => {
  await app.open("show=practice&seed=3&topic=parity-bit&level=2");
  await app.press((await examAnswer(app)) === "1" ? "0" : "1");
  await app.reload();
  await expect(verdict(app, "wrong")).toContainText("is not right. Count the 1s.");
  await app.expectAccessible();
});

test("a block refuses a place that it lacks, explains slips, and is answered by a click", async ({ app }) => {
  await app.open("show=practice&seed=3&topic=block&level=3");
  const [byte, bit] = await examAnswer(app);
  await typePlace(app, [12, "x"]);
  await expect(app.alert).toContainText("a byte from 1 to 8 and a bit from 1 to 8");
  await typePlace(app, [bit, byte]);
  await app.reload();
  await expect(verdict(app, "wrong")).toContainText("You swapped the row and the column.");
  await app.expectAccessible();
  await typePlace(app, [byte - 1, bit - 1]);
  await expect(verdict(app, "wrong")).toContainText("You counted from 0.");
  await typePlace(app, [8, bit]);
  await expect(verdict(app, "wrong")).toContainText("That column does fail, but that row passes.");
  await app.$(`[data-cell="${byte - 1},${bit - 1}"]`).click();
  await expect(app.$('[data-ring="chosen"]')).toHaveCount(1);
  await app.press("Check");
  await expect(verdict(app, "right")).toContainText(`Byte ${byte}, bit ${bit} is right.`);
});

test("a vote needs all its bits, and believing the first copy is named", async ({ app }) => {
  await app.open("show=practice&seed=3&topic=vote&level=3");
  const threes = await app.$(".threes span:first-child").allInnerTexts();
  await app.input("answer").fill((await examAnswer(app)).slice(1));
  await app.press("Check");
  await expect(app.alert).toContainText("Write 8 bits");
  await app.input("answer").fill(threes.map((three) => three[0]).join(" "));
  await app.press("Check");
  await app.reload();
  await expect(verdict(app, "wrong")).toContainText("That is the first copy of each bit.");
  await app.expectAccessible();
});

test("an ISBN's hints build up, and its ten is typed as 10 and shown as X", async ({ app }) => {
  await app.open("show=question&ask=check-digit..0.8.0.4.4.2.9.5.7");
  const products = app.$('[data-line="products"] > td');
  await app.action("hint").click();
  await expect(products).toHaveText(Array(9).fill(""));
  await app.input("answer").fill("11");
  await app.press("Check");
  await expect(verdict(app, "wrong")).toBeVisible();
  await app.action("hint").click();
  await expect(products).toHaveText(["0", "72", "0", "28", "24", "10", "36", "15", "14"]);
  await expect(app.$(".check-working")).not.toContainText("199");
  await app.expectAccessible();
  await app.input("answer").fill("10");
  await app.press("Check");
  await app.reload();
  await expect(verdict(app, "right")).toContainText("X is right.");
  await expect(app.$('[data-line="given"] > td').last()).toHaveText("X");
});

test("rough work is written in the boxes, survives a reload, and goes with its question", async ({ app, page }) => {
  await app.open("show=practice&seed=1&topic=check-digit");
  await page.getByLabel("Product 2", { exact: true }).fill("12");
  await app.reload();
  await expect(page.getByLabel("Product 2", { exact: true })).toHaveValue("12");
  await app.press("Skip");
  await expect(page.getByLabel("Product 2", { exact: true })).toHaveValue("");

  await app.open("show=question&ask=flip.10010100.5");
  const box = app.$(".note-box").first();
  for (const digit of ["1", "0", "empty", "1"]) {
    await box.click();
    await expect(box).toHaveAccessibleName(`Rough work: Board says, 4s, ${digit}`);
  }
  await app.reload();
  await expect(app.$(".note-box")).toHaveText(["1", ...Array(8).fill("")]);
  await expect(app.$("[data-value], [data-verdict]")).toHaveCount(0);
  await app.expectAccessible();
  await box.focus();
  for (const key of ["Delete", "ArrowDown", "1", "0", "1", "Tab", "7", "Enter"]) await page.keyboard.press(key);
  await expect(verdict(app, "wrong")).toBeVisible();
  await expect(app.$(".note-box")).toHaveText(["", "", "", "1", "0", "1", "", "", ""]);
});

test("homework on check digits and sums is marked, and an undivided total is to be retaught", async ({ app }) => {
  const set = "seed=3&topics=check-digit,sum&level=3&questions=2";
  await app.open(`show=assignment&${set}`);
  await signIn(app, "Zoë");
  await answerRightly(app);
  await app.press("Next");
  await app.input("answer").fill(`${(await checkAnswer(app)).total}`);
  await app.press("Check");
  await app.press("Next");
  const code = await app.$(".result-code").innerText();
  await app.open(`show=marking&${set}`);
  await app.input("codes").fill(code);
  await app.press("Mark");
  await expect(app.$(".scores tbody tr").first()).toHaveText("Whole class50%100%0%");
  await expect(app.$(".mistakes")).toContainText("Giving the total");
  await app.action("show-the-class").click();
  await expect(app.$("[data-choice]")).toHaveCount(4);
  await app.reload();
  await app.page.getByRole("link", { name: "Back to the marks" }).click();
  await expect(app.$(".mistakes")).toContainText("Giving the total");
});

test("homework on them is marked from its code", async ({ app }) => {
  const set = `seed=3&topics=${TOPICS}&level=3&questions=4`;
  await app.open(`show=assignment&${set}`);
  await signIn(app, "Zoë");
  for (const question of [1, 2, 3, 4]) {
    await expect(app.$(".tools")).toContainText(`Question ${question} of 4`);
    await (question === 3 ? typePlace(app, (await examAnswer(app)).reverse()) : answerRightly(app));
    if (question === 2) await app.reload();
    await app.press("Next");
  }
  const code = await app.$(".result-code").innerText();
  await app.open(`show=marking&${set}`);
  await app.input("codes").fill(code);
  await app.press("Mark");
  await expect(app.$(".scores tbody tr").first()).toHaveText("Whole class75%100%0%100%");
  await expect(app.$(".mistakes")).toContainText("Swapping row and column");
});

test("their sheets keep to their pages, and the key mends the printed blocks", async ({ app, page }) => {
  await app.open("show=worksheet");
  for (const level of [0, 2, 3]) {
    for (const topics of ["block", "turned,parity-bit,block,vote", "check-digit", "check-digit,sum&text=large"]) {
      await app.follow(`show=worksheet&seed=4294967295&questions=16&level=${level}&topics=${topics}&faces=bits`);
      const pages = await app.$(".sheet").count();
      expect([await pdfPages(page, "A4"), await pdfPages(page, "Letter")], page.url()).toEqual([pages, pages]);
    }
  }
  await app.expectAccessible();
  await app.open("show=worksheet&seed=9&topics=block&level=1");
  const blocks = await app.$(".item .paper-bits").evaluateAll((all) => all.map((table) => [...table.rows].slice(1).map((row) => [...row.cells].slice(1).map((cell) => Number(cell.textContent)))));
  const isOdd = (bits) => bits.filter(Boolean).length % 2 === 1;
  const wrongBit = (rows) => `Byte ${rows.findIndex(isOdd) + 1}, bit ${rows[0].findIndex((_, bit) => isOdd(rows.map((row) => row[bit]))) + 1}`;
  expect(blocks).toHaveLength(8);
  await expect(app.$(".solution")).toHaveText(blocks.map(wrongBit));
});
