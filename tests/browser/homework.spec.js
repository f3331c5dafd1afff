import { readFileSync } from "node:fs";
import { answerRightly, makeWithCards, signIn } from "../support/answering.js";
import { App, PHONE, blockStorage, expect, sample, test } from "../support/fixtures.js";

async function addWithCarries(app) {
  const [first, second] = (await app.headline.innerText()).match(/\d+/g).map(Number);
  await app.input("answer").fill(`${first + second}`);
  await app.press("Check");
}

test("from the teacher's link, through three pupils, to the CSV", async ({ app, page, browser, site }) => {
  await app.open("show=homework&seed=77&topics=xor,flip,move&questions=6");
  await app.press("Choose the flip");
  await app.choose("Questions", "4");
  await app.expectAccessible();
  const link = await app.scanQr();
  await expect(app.input("pupils-link")).toHaveValue(link);

  const [codes, firstQuestions] = [[], new Set()];
  for (const name of ["Zoë Müller", "=SUM(1,1)", "<i>*Sam*</i>"]) {
    const pupil = new App(await browser.newPage({ viewport: PHONE }), site);
    if (name.includes("Sam")) await pupil.page.addInitScript(blockStorage);
    await pupil.open(link);
    await signIn(pupil, name);
    firstQuestions.add(await pupil.headline.innerText());
    for (let question = 1; question <= 4; question++) {
      await expect(pupil.$(".tools")).toContainText(`Question ${question} of 4`);
      await (name.includes("SUM") && question <= 2 ? addWithCarries : answerRightly)(pupil);
      if (question === 2) await pupil.reload();
      await pupil.press("Next");
    }
    await expect(pupil.$(".name")).toHaveText(name);
    await pupil.expectAccessible();
    await pupil.expectNoScrolling({ sidewaysOnly: true });
    codes.push(await pupil.$(".result-code").innerText());
    expect(pupil.page.url().split("#")[1]).toBe(link.split("?")[1]);
    expect(pupil.errors).toEqual([]);
    await pupil.page.close();
  }
  expect(firstQuestions.size).toBe(3);
  expect(decodeURIComponent(site.requests.join())).not.toMatch(/Zo|SUM|Sam/);

  await page.getByRole("link", { name: "Mark the codes" }).click();
  const wrapped = `${codes[1].slice(0, 20)}\n> ${codes[1].slice(20)}`;
  await app.input("codes").fill(`Dear Miss, my code is ${codes[0]}. Bye\n\n> ${wrapped}\n${codes[2]} ${codes[2]}\n${codes[0].slice(0, -3)}\n\n${sample("result-codes.json")[0].code}`);
  await app.press("Mark");
  await app.reload();
  await expect(app.$(".troubles > div")).toContainText(["“<i>*Sam*</i>” is a duplicate", "is damaged"]);
  await expect(app.$(".set-title h2")).toHaveText(["XOR two numbers and Winning move", "XOR two numbers and Nim-sum"]);
  await expect(app.$(".mistakes").first()).toContainText("Adding with carries: 2 times");
  await expect(app.$(".scores tbody tr").first()).toHaveText("Whole class83%67%100%");
  await app.expectAccessible();

  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name: "Download CSV" }).first().click()]);
  expect(readFileSync(await download.path(), "utf8").split("\r\n")).toEqual([
    '\ufeff"Pupil","Total (of 4)","XOR two numbers (of 2)","Winning move (of 2)"',
    '"<i>*Sam*</i>",4,2,2',
    `"'=SUM(1,1)",2,0,2`,
    '"Zoë Müller",4,2,2',
    "",
  ]);
});

test("a new set with cards and four squares is answered, handed in and marked", async ({ app, page }) => {
  await app.open("show=homework&topics=flip&questions=4");
  await app.press("Binary cards");
  await app.press("0");
  await page.getByRole("link", { name: "Try it as a pupil" }).click();
  await signIn(app, "Kim");
  await expect(app.$('[data-question="binary"]')).toBeVisible();
  await makeWithCards(app, (await app.headline.innerText()).includes("7") ? 1 : 7);
  await expect(app.$('[data-feedback="wrong"]')).toContainText("The answer is");
  for (let question = 2; question <= 4; question++) {
    await app.action("next").click();
    await answerRightly(app);
  }
  await expect(app.$("[data-square]")).toHaveCount(4);
  await app.action("next").click();
  const code = await app.$(".result-code").innerText();
  expect(code).toMatch(/^PL4-/);
  await app.open("show=marking");
  await app.input("codes").fill(code);
  await app.press("Mark");
  await expect(app.$(".scores thead th")).toHaveText(["Pupil", "Total (of 4)", "Binary cards (of 2)", "Choose the flip (of 2)"]);
  await expect(app.$(".scores tbody tr:last-child > *")).toHaveText(["Kim", "3", "1", "2"]);
});

test("two pupils share a computer, and each carries on where they stopped", async ({ app }) => {
  await app.open("show=assignment&seed=3");
  await app.press("Start");
  await expect(app.alert).toHaveText("Type a name or nickname first.");
  await app.expectAccessible();
  await signIn(app, "Zoë");
  await answerRightly(app);
  await app.expectToFit();
  await app.press("Not you?");
  await signIn(app, "Kim");
  await expect(app.$(".tools")).toContainText("Question 1 of 8");
  await app.press("Not you?");
  await app.open("show=assignment&seed=3");
  await signIn(app, "zoe\u0308");
  await expect(app.alert).toContainText("“Zoë” is already in use");
  await app.expectAccessible();
  await app.press("Yes, I am Zoë");
  await expect(app.$(".tools")).toContainText("Question 2 of 8");
});

test("released codes get the same marks in the browser", async ({ app }) => {
  await app.open("show=marking");
  for (const { code, name, right } of sample("result-codes.json")) {
    await app.input("codes").fill(code);
    await app.press("Mark");
    await expect(app.$(".scores tbody tr:last-child > *")).toHaveText([name, right.reduce((sum, mark) => sum + mark), ...right].map(String));
    await app.action("erase").click();
    await app.action("confirm").click();
  }
  await app.input("codes").fill("hello");
  await app.press("Mark");
  await expect(app.alert).toContainText("No result code was found");
});

test("a second tab erases nothing", async ({ app, context, site }) => {
  const other = new App(await context.newPage(), site);
  for (const tab of [app, other]) await tab.open("show=assignment&seed=7");
  await signIn(app, "Sam");
  await answerRightly(app);
  await signIn(other, "Sam");
  await other.action("resume").click();
  await expect(other.$(".tools")).toContainText("Question 2 of 8");
  await answerRightly(other);
  await app.press("Next");
  await expect(app.$(".tools")).toContainText("Question 3 of 8");
});

test("a teacher who returns tomorrow finds the set, and marks it from any marking page", async ({ app, context, site }) => {
  await app.open("show=homework&seed=4321&topics=xor,nim-sum&level=3&questions=4");
  const tomorrow = new App(await context.newPage(), site);
  await tomorrow.open("show=homework");
  await expect(tomorrow.input("title")).toHaveValue("XOR two numbers and Nim-sum");
  await expect(tomorrow.input("pupils-link")).toHaveValue(await app.input("pupils-link").inputValue());
  await tomorrow.expectAccessible();
  await tomorrow.page.getByRole("link", { name: "Mark the codes" }).click();
  await tomorrow.input("codes").fill(`From rpl2-staff@school.example\n${sample("result-codes.json")[0].code.replace("PL1", "PLI").replaceAll("-", " ")}`);
  await tomorrow.action("mark").click();
  await expect(tomorrow.$(".troubles")).toHaveText("1 pupil marked, with 0 codes to check.");
});

for (const [locale, names, separator] of [["en-GB", ["Åsa", "ben", "Zoë"], ","], ["sv-SE", ["ben", "Zoë", "Åsa"], ";"]]) {
  test.describe(locale, () => {
    test.use({ locale, permissions: ["clipboard-read", "clipboard-write"] });

    test("names are sorted, and columns are separated, as the reader expects", async ({ app, page }) => {
      const codes = [];
      await app.open("show=assignment&seed=1&topics=xor&questions=1");
      for (const name of ["Zoë", "Åsa", "ben"]) {
        await signIn(app, name);
        await answerRightly(app);
        await app.press("Next");
        codes.push(await app.$(".result-code").innerText());
        await app.press("Not you?");
      }
      await app.open("show=marking");
      await app.input("codes").fill(codes.join("\n"));
      await app.press("Mark");
      const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name: "Download CSV" }).click()]);
      expect(readFileSync(await download.path(), "utf8").split("\r\n").slice(1, -1)).toEqual(names.map((name) => [`"${name}"`, 1, 1].join(separator)));
      await app.press("Copy for a spreadsheet");
      await expect(app.$(".set-marks")).toContainText("Copied.");
      expect((await page.evaluate(() => navigator.clipboard.readText())).split(/\r?\n/).slice(1, -1)).toEqual(names.map((name) => `${name}\t1\t1`));
    });
  });
}

test("an input method's text is not repeated in the name field", async ({ app, page }) => {
  await app.open("show=assignment");
  await app.input("name").focus();
  const devtools = await page.context().newCDPSession(page);
  // Composing changes U+09DF, so a field that is rewritten no longer holds what the input method wrote.
  const name = "\u09b0\u09bf\u09df\u09be";
  for (let length = 1; length <= name.length; length++) {
    await devtools.send("Input.imeSetComposition", { text: name.slice(0, length), selectionStart: length, selectionEnd: length });
  }
  await devtools.send("Input.insertText", { text: name });
  await expect(app.input("name")).toHaveValue(name);
  await app.press("Start");
  await expect(app.$(".name")).toHaveText(name.normalize("NFC"));
});

test("a mailed link is mended, and one that is cut short has no Start button", async ({ app }) => {
  await app.open("show=homework&seed=4321&level=3&questions=12");
  const link = await app.input("pupils-link").inputValue();
  for (const mailed of [`${link}).`, link.replaceAll("&", "&amp;amp;"), link.replaceAll("&", "&#38;")]) {
    await app.open(mailed);
    await expect(app.$(".lead")).toContainText("12 questions");
    await expect(app.page).toHaveURL(/seed=4321&level=3&questions=12/);
  }
  await app.open(link.slice(0, -1));
  await expect(app.alert).toContainText("cut short or changed");
  await expect(app.action("start")).toHaveCount(0);
  await app.expectAccessible();
});

test("a name is in use whatever its case or its apostrophe", async ({ app }) => {
  await app.open("show=assignment");
  for (const [first, second] of [["Łukasz", "łukasz"], ["O'Dell", "o’dell"], ["Weiß", "WEISS"], ["İpek", "ipek"]]) {
    await signIn(app, first);
    await app.press("Not you?");
    await signIn(app, second);
    await expect(app.alert).toContainText(`“${first}” is already in use`);
  }
});

test("from sign-in to the code, a pupil is offered no way to the solver or to teachers' tools", async ({ app, page }) => {
  async function expectNoWayOut() {
    const waysOut = app.$('a[href], [data-action="add-to-set"], [data-action="hint"]');
    for (const opener of ["menu", "language", "share"]) {
      await app.action(opener).click();
      if (opener === "share") await expect(app.input("link")).toHaveValue(/show=assignment/);
      await expect(waysOut, opener).toHaveCount(0);
      await page.keyboard.press("Escape");
    }
  }
  await app.open("show=assignment&seed=7&topics=flip&questions=1");
  await expectNoWayOut();
  await app.expectToFit();
  await signIn(app, "Ann");
  await app.$("[data-term]").first().click();
  await expect(app.$("dialog")).toBeVisible();
  await expect(app.$("a[href]")).toHaveCount(0);
  await page.keyboard.press("Escape");
  await expectNoWayOut();
  await answerRightly(app);
  await expectNoWayOut();
  await app.press("Next");
  await expect(app.headline).toHaveText("Finished: 1 of 1 right");
  await expectNoWayOut();
  await app.expectToFit();
});
