import { readFileSync } from "node:fs";
import { App, PHONE, expect, sample, test } from "../support/fixtures.js";

const WORDS = "Who is <b>*sure*</b> & why?";
const follow = (app, name) => app.$("main").getByRole("link", { name, exact: true }).click();
const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

async function add(app, page, link, action) {
  await page.evaluate((link) => (location.hash = link), link);
  await app.fromMenu("add-to-set");
  await app.action(action).first().click();
}

test("a teacher's own set goes through three pupils to the grid of names", async ({ app, page, browser, site }) => {
  await app.open("show=teachers");
  await add(app, page, "show=board&coins=HTTHTHTT&key=5", "add-question");
  await app.input("words").fill(WORDS);
  await app.input("notes").fill("Only for me");
  await add(app, page, "show=hats&hats=101", "add-show");
  await add(app, page, "show=nim&piles=2,5,5", "add-question");
  await app.input("title").fill("=Year 9");
  await app.press("Move step 3 up");
  await app.press("Remove step 1");
  await app.reload();
  await app.action("undo").click();
  await expect(app.$(".own-steps > li")).toContainText([WORDS, "move", "hats"]);
  await app.expectAccessible();

  await follow(app, "Present");
  await expect(app.$(".own-words").first()).toHaveText(WORDS);
  await app.square(3).click();
  await app.action("check").click();
  await expect(app.$("[data-feedback]")).toHaveAttribute("data-feedback", "right");
  await app.expectToFit();
  await page.goBack();

  await follow(app, "Set as homework");
  const link = await app.input("pupils-link").inputValue();
  const rows = ["Time,Your code"];
  for (const [name, square, take] of [["Cy", "5", "1"], ["Al", "3", "2"], ["Bo", "5", "2"]]) {
    const pupil = new App(await (await browser.newContext({ viewport: PHONE })).newPage(), site);
    await pupil.open(link);
    await pupil.input("name").fill(name);
    await pupil.action("start").click();
    await expect(pupil.$("main")).toContainText(WORDS);
    await expect(pupil.$("main")).not.toContainText("Only for me");
    for (const answer of [square, take]) {
      await pupil.input("answer").fill(answer);
      await pupil.action("check").click();
      await pupil.action("next").click();
    }
    rows.push(`"9:00","${await pupil.$(".result-code").innerText()}"`);
    expect(pupil.errors).toEqual([]);
    await pupil.page.context().close();
  }

  await app.open("show=marking");
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "form.csv"));
    return transfer;
  }, rows.join("\r\n"));
  await app.input("codes").dispatchEvent("drop", { dataTransfer });
  await expect(app.$(".scores tbody th")).toHaveText(["Whole class", "Al", "Bo", "Cy"]);
  await app.reload();
  expect(await app.attributes(".each-answer button", "class")).toEqual(["right", "right", "wrong", "right", "wrong", "wrong"]);
  await app.press("Bo, question 1: wrong");
  await expect(app.$(".pupils-work")).toContainText(/They answered 5\..*3.*Likely mistake: Flipping the key/s);
  await expect(app.$(".mistakes li").first()).toContainText("Made by Cy and Bo.");
  await app.expectAccessible();
  await app.$(".mistakes summary").first().click();
  await app.$(".mistakes a").first().click();
  await expect(app.$("[data-question]")).toHaveAttribute("data-question", "flip");
});

test("a set is saved as a file and opened, and a bad file or link loses nothing", async ({ app, page }) => {
  const { file: text, packed } = sample("sets.json");
  await app.open("show=set&lesson=taster");
  await app.input("file").setInputFiles(file("set.txt", text));
  await expect(app.input("title")).toHaveValue("Year 9 *Tuesday*");
  const [download] = await Promise.all([page.waitForEvent("download"), follow(app, "Save as a file")]);
  expect(readFileSync(await download.path(), "utf8")).toBe(text);
  for (const [bad, cause] of [[text.slice(0, 90), "missing"], [text.replace("set 1", "set 3"), "newer"], ["x".repeat(600_000), "too large"]]) {
    await app.input("file").setInputFiles(file("set.txt", bad));
    await expect(app.alert).toContainText(cause);
  }
  await app.open(`show=set&set=${packed.slice(0, -9)}`);
  await expect(app.alert).toContainText("Part of that lesson is missing");
  await expect(app.$(".own-steps > li")).toHaveCount(14);
  await expect(app.$(".shelf button")).toContainText("24 steps");

  await app.input("file").setInputFiles(file("long.txt", `Parity Lab set 1\n${`ask vote.110\nwords ${"é".repeat(99)}\n`.repeat(60)}end`));
  await expect(app.$(".long-link")).toContainText("Save as a file");
  await app.press("Share a link");
  await app.open(await app.input("link").inputValue());
  await expect(app.$(".own-steps > li")).toHaveCount(60);
});

test("Join in gives an exit ticket with no working, to hold up and to mark", async ({ app, page }) => {
  await app.open("show=lesson&step=11");
  await app.action("lesson-tools").click();
  await app.press("Join in");
  const link = await app.scanQr();
  await page.setViewportSize(PHONE);
  await app.open(link);
  await app.input("name").fill("Al");
  await app.action("start").click();
  await expect(app.$("[data-action=hint], .parity [data-value]")).toHaveCount(0);
  await expect(app.$(".parity td.digit")).toHaveText(Array(18).fill(""));
  await app.square(7).click();
  await app.action("check").click();
  await app.reload();
  await expect(app.value("held-up")).toHaveText("7");
  await expect(app.$("[data-feedback], .parity")).toHaveCount(0);
  expect(await app.value("held-up").evaluate((shown) => parseFloat(getComputedStyle(shown).fontSize))).toBeGreaterThan(150);
  await app.expectAccessible();
  const code = await app.$(".resume-code").innerText();
  await app.open("show=marking");
  await app.input("codes").fill(code);
  await app.action("mark").click();
  await expect(app.button("Al, question 1: wrong")).toBeVisible();
});

test("the presenter's window keeps in step, and either window can reload or close", async ({ app, page, context, site }) => {
  await app.open("show=lesson&step=11&notes=yes");
  const partnerOf = async (window) => {
    const [opened] = await Promise.all([context.waitForEvent("page"), window.action("presenter").click()]);
    return new App(opened, site);
  };
  const desk = await partnerOf(app);
  await expect(desk.$(".notes")).toContainText("Expect");
  await expect(app.$(".notes")).toHaveCount(0);
  await expect(desk.$(".clock")).toHaveText(/^0:\d\d$/);
  await desk.expectAccessible();
  const coming = await desk.$(".coming .words").innerText();
  await desk.action("forward").click();
  await expect.poll(() => app.$(".slide .words").innerText()).toBe(coming);

  await desk.reload();
  await page.keyboard.press("PageUp");
  await app.square(7).click();
  await expect(desk.$("[data-feedback]")).toContainText("Not 7");
  await app.reload();
  await page.keyboard.press("PageDown");
  await expect(desk.$(".slide .words")).toHaveText(coming, { useInnerText: true });

  await page.close();
  await desk.action("forward").click();
  const projector = await partnerOf(desk);
  await expect(projector.$(".progress")).toHaveText(await desk.$(".progress").textContent());
  await expect(projector.$(".notes")).toHaveCount(0);
  expect([...desk.errors, ...projector.errors]).toEqual([]);
});

test("deleting a set takes two presses, and a copied lesson is listed by its name", async ({ app }) => {
  await app.open("show=set&lesson=nim");
  await expect(app.button("New lesson")).toBeHidden();
  await app.$(".on-device > summary").click();
  await app.press("New lesson");
  await expect(app.$(".shelf")).toContainText("Nim");
  await app.$(".shelf button").click();
  await app.$(".on-device > summary").click();
  await expect(app.button("Yes, delete it")).toBeHidden();
  await app.$("summary").filter({ hasText: "Delete this lesson" }).click();
  await app.expectAccessible();
  await app.press("Yes, delete it");
  await expect(app.$(".own-step")).toHaveCount(0);
  await app.press("Undo");
  await expect(app.$(".own-step").first()).toBeVisible();
});

test("a blank lesson stays open when its title is emptied", async ({ app }) => {
  await app.open("show=set");
  await expect(app.input("title")).toHaveCount(0);
  await app.press("Start blank");
  await app.input("title").fill("Year 9");
  await app.reload();
  await app.input("title").fill("");
  await expect(app.$(".sources")).toBeVisible();
  await expect(app.input("title")).toBeFocused();
});

test("a second tab follows a change and a deletion without being touched", async ({ app, context, site }) => {
  await app.open("show=set");
  await app.$(".lessons-to-copy button").first().click();
  const other = new App(await context.newPage(), site);
  await other.open("show=set");
  await expect(other.$(".own-step")).toHaveCount(12);
  await app.press("Remove step 1");
  await expect(other.$(".own-step")).toHaveCount(11);

  await app.$(".on-device > summary").click();
  await app.$("summary").filter({ hasText: "Delete this lesson" }).click();
  await app.press("Yes, delete it");
  await expect(other.$(".own-step")).toHaveCount(0);
  await other.press("Bring it back");
  await expect(other.$(".own-step")).toHaveCount(11);
  expect(other.errors).toEqual([]);
});

test("the steps' pictures add no Undo of their own", async ({ app, page }) => {
  await app.open("show=set&lesson=nim");
  await expect(app.$(".thumbnail [data-pile]").first()).toBeAttached();
  for (const step of [1, 2]) await app.press(`Remove step ${step}`);
  await expect(app.action("undo")).toHaveCount(1);
  await page.keyboard.press("Control+z");
  await expect(app.$(".own-step")).toHaveCount(11);
});

test("the way back from presenting holds a number, and none of the notes", async ({ app }) => {
  await app.open("show=set&lesson=nim");
  await app.$(".opens").first().click();
  await app.input("notes").fill("Only for me");
  await follow(app, "Present");
  await app.action("lesson-tools").click();
  await expect(app.$(".lesson-tools a")).toHaveAttribute("href", /^#show=set&mine=\d+$/);
  await follow(app, "Back to your lesson");
  await app.$(".opens").first().click();
  await expect(app.input("notes")).toHaveValue("Only for me");
});

test("her own lettered question is asked, counted, revealed and printed", async ({ app, page }) => {
  await app.open("show=set");
  await app.press("Start blank");
  await app.action("add-lettered").click();
  await app.input("step-title").fill("Which is *odd*?");
  await app.input("words").fill("Think first.\nThen hold up a letter.");
  await app.action("add-answer").click();
  for (const [index, answer] of ["12", "<b>7</b>", "0"].entries()) await app.input("own-answer").nth(index).fill(answer);
  await page.getByRole("radio", { name: "B is right" }).check();
  await app.reload();
  await app.expectAccessible();

  await follow(app, "Present");
  await expect(app.$("h1")).toHaveText("Which is *odd*?");
  expect(await app.$(".own-words").innerText()).toBe("Think first.\nThen hold up a letter.");
  await expect(app.$("[data-choice]")).toContainText(["12", "<b>7</b>", "0"]);
  await expect(app.$("[data-right]")).toHaveCount(0);
  await app.$("[data-choice=B] button").click();
  await app.action("forward").click();
  await expect(app.$("[data-right]")).toHaveAttribute("data-choice", "B");
  await expect(app.$("[data-right] input")).toHaveValue("1");
  await page.goBack();

  await follow(app, "Print with answers");
  await app.reload();
  await expect(app.$(".paper-letters li")).toHaveText(["A12", "B<b>7</b>", "C0"]);
  await expect(app.$(".solution")).toHaveText("B: <b>7</b>");
});

test("a copy shows our words to edit, and keeps only those that she changes", async ({ app }) => {
  await app.open("show=set&lesson=errors");
  await expect(app.input("title")).toHaveValue("Detecting errors");
  await app.$(".opens").nth(2).click();
  for (const field of ["step-title", "words", "later-words", "notes"]) await expect(app.input(field)).not.toHaveValue("");
  await app.input("later-words").fill("");
  await expect(app.input("later-words")).toHaveValue("");
  await app.input("later-words").fill("Three 1s, so add 1.");
  await follow(app, "Preview");
  for (let press = 0; press < 2; press++) await app.action("forward").click();
  await expect(app.$(".slide .words")).toHaveText("Three 1s, so add 1.");
  for (let tries = 0; tries < 20 && (await app.$(".slide .own-words").count()); tries++) {
    await app.action("another").click();
    for (let press = 0; press < 2; press++) await app.action("forward").click();
  }
  await expect(app.$(".slide .words")).toContainText("The number of 1s is");
});
