import { checksum } from "../support/brute-force.js";
import { PHONE, expect, test } from "../support/fixtures.js";
import { pdfPages } from "../support/pdf.js";

test("by default a print is one sheet and then its key, on A4 and Letter", async ({ app, page }) => {
  await app.open("show=worksheet&seed=1");
  await expect(app.$(".sheet h2")).toHaveText(["Parity groups: variant 1", "Parity groups: variant 1", "Answers: variant 1"]);
  expect([await pdfPages(page, "A4"), await pdfPages(page, "Letter")]).toEqual([3, 3]);
  await expect(app.$(".printing p")).toHaveText(["Questions: 2 pages", "Answers: 1 page"]);
  await expect(app.$(".method li")).toHaveText([/^Heads: /, /so the board says/, /^The key is .* must change/]);
  await app.expectAccessible();
  await page.setViewportSize(PHONE);
  await app.expectNoScrolling({ sidewaysOnly: true });
});

test("choosing 3 variants prints 3, and a released link prints what it did", async ({ app, page }) => {
  await app.open("show=worksheet&seed=1&questions=4");
  await app.choose("Variants", "3");
  await expect(app.$(".sheet h2")).toHaveText(["Parity groups", "Answers"].flatMap((kind) => [1, 2, 3].map((variant) => `${kind}: variant ${variant}`)));
  await expect(app.$(".printing p")).toHaveText(["Questions: 3 pages", "Answers: 3 pages"]);
  expect(await pdfPages(page, "A4")).toBe(6);
  await app.open("show=worksheet&seed=1&questions=4&variant=2&variants=3");
  await expect(app.$(".sheet h2")).toHaveText(["Parity groups: variant 2", "Answers: variant 2"]);
});

test("every page of a long sheet and its key has its variant and number", async ({ app }) => {
  await app.open("show=worksheet&seed=1&questions=17&variant=2");
  await expect(app.$(".sheet h2")).toHaveText(Array(6).fill(/variant 2$/));
  await expect(app.$(".page-number")).toHaveText([4, 2].flatMap((pages) => Array.from({ length: pages }, (_, index) => `Page ${index + 1} of ${pages}`)));
  await expect(app.$(".answers .number")).toHaveText(Array.from({ length: 17 }, (_, index) => `${index + 1}`));
});

test("no numbered page spills onto a second piece of paper", async ({ app, page }) => {
  await app.open("show=worksheet");
  for (const level of [0, 1, 2, 3]) {
    for (const topics of ["", "&topics=flip,move&text=large", "&topics=turned,verdict", "&topics=parity,binary", "&topics=block,vote&text=large"]) {
      const before = await app.$(".address").first().getAttribute("href");
      await app.follow(`show=worksheet&seed=4294967295&questions=12&variant=40&level=${level}${topics}`);
      await expect(app.$(".address").first()).not.toHaveAttribute("href", before);
      const pages = await app.$(".sheet").count();
      expect([await pdfPages(page, "A4"), await pdfPages(page, "Letter")], page.url()).toEqual([pages, pages]);
    }
  }
});

test("an own set prints its words as text, with its key, in both sizes", async ({ app, page }) => {
  const steps = ["ask verdict..0.31.31.31.31.31.30", `ask flip.${"0110".repeat(16)}.9`, "show show=hats&hats=0110", "show show=nim&piles=21&take=1,2,3&rule=last-loses"];
  const words = "Explain *why* this <b>works. ".repeat(10);
  const file = ["Parity Lab set 1", "title Year *9*", ...steps.flatMap((step) => [step, `words ${words}`]), "end"].join("\n");
  await app.open("show=set");
  await app.input("file").setInputFiles({ name: "set.txt", mimeType: "text/plain", buffer: Buffer.from(file) });
  await app.$('a[href*="show=worksheet&set"]').click();
  await expect(app.$(".sheet h2").last()).toHaveText("Answers: Year *9*");
  await expect(app.$(".item .own-words")).toHaveText(Array(8).fill(words));
  await expect(app.$(".solution")).toHaveText(["Win", "9", "No move wins."]);
  await expect(app.$(".item").nth(3)).toContainText("Take 1, 2 or 3 from one pile. Whoever takes the last token loses.");
  await app.$("summary").filter({ hasText: "More options" }).click();
  for (const size of ["Normal", "Large"]) {
    await app.press(size);
    expect(await pdfPages(page, "Letter")).toBe(await app.$(".sheet").count());
  }
});

test("the key answers the boards on the sheet", async ({ app }) => {
  await app.open("show=worksheet&seed=9&topics=checksum&level=3");
  const boards = (await app.attributes(".item .paper-board", "aria-label")).map((label) => label.split(":")[1].split(",").map(Number));
  const coinsOf = (heads) => Array.from({ length: 64 }, (_, square) => (heads.includes(square) ? "H" : "T")).join("");
  await expect(app.$(".solution")).toHaveText(boards.map((heads) => `${checksum(coinsOf(heads))}`));
});

test("boards print 1 and 0 in place of H and T, and the reminder follows", async ({ app }) => {
  for (const [faces, other, reminder, marks] of [["coins", "bits", "Only heads (H) count.", [/^[H ]+$/, /^[T ]+$/]], ["bits", "coins", "Only ones count.", [/^[1 ]+$/, /^[0 ]+$/]]]) {
    await app.open(`show=worksheet&seed=9&topics=checksum&questions=1&faces=${faces}`);
    await expect(app.$(".reminder p:visible")).toContainText([reminder]);
    await expect(app.$(".sheet:not(.answers) .item .paper-board .mark")).toHaveText(marks);
    await expect(app.$(".address:visible").first()).toHaveAttribute("href", faces === "bits" ? /view=sheet&.*&faces=bits$/ : /view=sheet&.*questions=1$/);
    await expect(app.$(`.as-${other}:visible`)).toHaveCount(0);
  }
});

test("binary questions print as cards, and the key has their digits", async ({ app }) => {
  await app.open("show=worksheet&seed=9&topics=binary&level=1");
  const numbers = (await app.$(".item .posed > p:first-child").allInnerTexts()).map((asked) => Number(asked.match(/^Write (\d+) in binary/)[1]));
  await expect(app.$(".item .paper-cards")).toHaveText(Array(8).fill("8421"));
  await expect(app.$(".solution")).toHaveText(numbers.map((number) => number.toString(2).padStart(4, "0")));
});

test("each of 40 variants differs, and its printed link regenerates it", async ({ app, page }) => {
  await app.open("show=worksheet&seed=2&questions=2");
  await app.press("Nim-sum");
  await app.choose("Variants", "40");
  await app.choose("Pages", "Every sheet");
  await expect(app.$(".sheet")).toHaveCount(40);
  const sheets = await app.$(".items").evaluateAll((all) => all.map((items) => items.innerHTML));
  expect(new Set(sheets).size).toBe(40);
  expect(await pdfPages(page, "Letter")).toBe(40);
  const drawn = (sheet) => app.$(".items").nth(sheet).evaluate((items) => [items.textContent, ...[...items.querySelectorAll("path")].map((path) => path.getAttribute("d"))]);
  const expected = await drawn(36);
  await app.open(await app.$(".sheet").nth(36).locator(".address").first().getAttribute("href"));
  expect(await drawn(0)).toEqual(expected);
  await expect(app.$(".sheet h2")).toHaveText(["Parity groups: variant 37"]);
  await expect(app.$("main select")).toHaveCount(0);
});

for (const screen of ["worksheet", "homework"]) {
  test(`the ${screen} form names the topics that get no question, and offers enough`, async ({ app, page }) => {
    await app.open(`show=${screen}&seed=1`);
    const warning = page.getByRole("status").filter({ hasText: "left out" });
    await expect(warning).toHaveCount(0);
    await app.choose("Questions", "5");
    await expect(warning).toContainText("so Read the board, Win or lose and Find the flipped coin are left out.");
    await app.expectAccessible();
    await app.press("Ask 8 questions");
    await expect(warning).toHaveCount(0);
    await expect(page).toHaveURL(/questions=8/);
  });
}

test("a lesson's homework goes from devices to paper and back, with its choices", async ({ app, page }) => {
  await app.open("show=homework&lesson=nim");
  await app.choose("Questions", "5");
  const link = await app.input("pupils-link").inputValue();
  expect(link).toMatch(/v=3&seed=\d+&topics=nim-sum,verdict,move&level=2&questions=5&title=Winning%20at%20Nim$/);
  const place = await app.$(".paper-choices").boundingBox();
  await page.getByRole("link", { name: "On paper" }).click();
  await expect(app.$(".answers .item")).toHaveCount(5);
  await expect(app.$(".paper-choices h2")).toContainText("Winning at Nim");
  expect(await app.$(".paper-choices").boundingBox()).toEqual(place);
  await app.choose("Variants", "2");
  await page.getByRole("link", { name: "On devices" }).click();
  await expect(app.input("pupils-link")).toHaveValue(link);
  await page.getByRole("link", { name: "On paper" }).click();
  await expect(app.$(".answers .item")).toHaveCount(10);
});

test("New questions can be undone and redone", async ({ app }) => {
  await app.open("show=worksheet&seed=1");
  const address = app.$(".address").first();
  await app.press("New questions");
  await expect(address).not.toHaveAttribute("href", /seed=1&/);
  const second = await address.getAttribute("href");
  await app.press("Undo");
  await expect(address).toHaveAttribute("href", /seed=1&/);
  await app.press("Redo");
  await expect(address).toHaveAttribute("href", second);
});

test("the kit prints a board and its masks for two sizes and 36 cards, and other screens print on one page", async ({ app, page }) => {
  await app.open("show=kit");
  await expect(app.$(".page-number")).toHaveText([1, 2, 3, 4, 5].map((number) => `Page ${number} of 5`));
  expect((await app.$(".strips .heads").getAttribute("d")).match(/z/g)).toHaveLength(36);
  await app.expectAccessible();
  expect([await pdfPages(page, "A4"), await pdfPages(page, "Letter")]).toEqual([5, 5]);
  for (const link of ["show=board", "show=nim&reveal=all", "show=code", "show=small", "show=lesson&step=11", "show=practice"]) {
    await app.open(link);
    expect(await pdfPages(page, "Letter"), link).toBe(1);
  }
});
