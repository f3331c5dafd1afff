import { readFileSync } from "node:fs";
import { crc32, deflateRawSync } from "node:zlib";
import { answerRightly, signIn } from "../support/answering.js";
import { App, blockStorage, expect, sample, test } from "../support/fixtures.js";

// The test answers for this address itself, so nothing is sent.
const FORM = "https://forms.example/f?entry.7=CODE";
const FIRST_NAMES = "Ann Bo Cy Dina Eli Fatima Gus Hana Ivo Jo Kofi Lena Mo Nia Omar Pia Quinn Rosa Sam Sam Tia Uma Vik Wen Xavi Yara Zoë Abe Bea Cal".split(" ");
const SURNAMES = "Lee Child Dee Evans Ford Khan Gray Hill Ito James Mensah Novak Ali Obi Park Quist Reed Silva Jones Smith Tran Urban Vega Wu Diaz Young Müller Adams Brown Cole".split(" ");
const CLASS = FIRST_NAMES.map((first, index) => ({ id: `S${100 + index}`, first, surname: SURNAMES[index], adds: index % 3 === 0 }));

/** A zip file that holds one deflated file, as Google Forms gives its export. */
function zipped(name, text) {
  const [bytes, packed] = [Buffer.from(text), deflateRawSync(text)];
  const [short, long] = [(...all) => Buffer.from(new Uint16Array(all).buffer), (...all) => Buffer.from(new Uint32Array(all).buffer)];
  const about = Buffer.concat([short(20, 0, 8, 0, 33), long(crc32(bytes), packed.length, bytes.length), short(name.length, 0)]);
  const file = Buffer.concat([long(0x04034b50), about, Buffer.from(name), packed]);
  const index = Buffer.concat([long(0x02014b50), short(20), about, short(0, 0, 0), long(0, 0), Buffer.from(name)]);
  const end = Buffer.concat([long(0x06054b50), short(0, 0, 1, 1), long(index.length, file.length), short(0)]);
  return { name: `${name}.zip`, mimeType: "application/zip", buffer: Buffer.concat([file, index, end]) };
}

async function downloaded(app, control) {
  const [download] = await Promise.all([app.page.waitForEvent("download"), control.click()]);
  return readFileSync(await download.path(), "utf8");
}

test("30 pupils, some late, twice or misspelt, go from the link through a form to the gradebook", async ({ app, page, context, browser, site }) => {
  await app.open("show=homework&seed=77&topics=xor&questions=1");
  await app.input("title").fill("9B, XOR");
  await app.input("hand-in").fill(FORM);
  const link = await app.input("pupils-link").inputValue();

  const [home, rows] = [await browser.newContext({ serviceWorkers: "block" }), ['"Timestamp","Your code"']];
  await home.route("https://forms.example/**", (route) => {
    rows.push(`"2031/05/17 9:${rows.length}","${new URL(route.request().url()).searchParams.get("entry.7")}"`);
    return route.fulfill({ contentType: "text/html", body: "<title>Thank you</title>" });
  });
  const pupil = new App(await home.newPage(), site);
  await pupil.open(link);
  /** Returns the mark that the answer earns. */
  async function handIn(name, adds) {
    await signIn(pupil, name);
    const [first, second] = (await pupil.headline.innerText()).match(/\d+/g).map(Number);
    const answer = adds ? first + second : first ^ second;
    await pupil.input("answer").fill(`${answer}`);
    await pupil.action("check").click();
    await pupil.action("next").click();
    const [form] = await Promise.all([home.waitForEvent("page"), pupil.action("hand-in").click()]);
    await expect(pupil.$(".ways-in")).toContainText("opened in another tab");
    await form.waitForURL(/forms\.example/, { waitUntil: "commit" });
    await form.close();
    await pupil.$(".name + button").click();
    return Number(answer === (first ^ second));
  }
  const typed = { 1: "CHILD bo", 5: "Fatma Khan", 19: "Sam", 26: "Zoe Muller" };
  const [marks, late] = [[], [2, 11, 27]];
  const work = async (index) => (marks[index] = await handIn(typed[index] ?? `${CLASS[index].first} ${CLASS[index].surname}`, CLASS[index].adds));
  for (const index of [...CLASS.keys()].reverse()) if (!late.includes(index)) await work(index);
  rows.push(rows[3]);
  await handIn("Lee, Ann", false);

  await page.getByRole("link", { name: "Mark the codes" }).click();
  await app.input("file").setInputFiles(zipped("Form.csv", rows.join("\n")));
  await expect(app.$(".mistakes li").first()).toContainText("Adding with carries");
  await expect(app.action("show-the-class").first()).toBeInViewport({ ratio: 1 });
  await app.input("class-list").fill(["Class 9B", "", "ID\tSurname\tFirst name", ...CLASS.map(({ id, surname, first }) => `${id}\t${surname}\t${first}`)].join("\n"));
  await expect(app.$("[data-missing]")).toHaveCount(6);
  await expect(app.$(".set-title")).toContainText("24 of 30 handed in, 3 names to check");
  await page.setViewportSize({ width: 1366, height: 768 });
  for (const control of [app.action("keep-apart").last(), app.action("show-the-class").first()]) await expect(control).toBeInViewport({ ratio: 1 });
  await app.expectAccessible();
  for (const name of ["Zoë Müller", "Sam Smith", "Fatima Khan"]) await app.action("join").getByText(name).click();
  expect(await app.attributes("[data-missing]", "data-missing")).toEqual(["Cy Dee", "Lena Novak", "Abe Adams"]);
  await expect(app.$(".scores th small")).toHaveText(["Another try, not counted"]);

  for (const index of late) await work(index);
  const visitor = await handIn("=Kim", false);
  await home.close();
  const tomorrow = new App(await context.newPage(), site);
  await tomorrow.open("show=teachers");
  await tomorrow.page.getByRole("link", { name: /9B, XOR 27 of 30 handed in/ }).click();
  await tomorrow.input("file").setInputFiles({ name: "Form.csv", mimeType: "text/csv", buffer: Buffer.from(rows.join("\r\n")) });
  for (const tab of [tomorrow, app]) await expect(tab.$(".set-title")).toContainText("30 of 30 handed in");
  expect((await downloaded(tomorrow, tomorrow.page.getByRole("link", { name: "Download CSV" }))).split("\r\n")).toEqual([
    '\ufeff"ID","Surname","First name","Total (of 1)","XOR two numbers (of 1)"',
    ...CLASS.map(({ id, surname, first }, index) => `"${id}","${surname}","${first}",${marks[index]},${marks[index]}`),
    `,,"'=Kim",${visitor},${visitor}`,
    "",
  ]);
  expect(new Set(marks)).toEqual(new Set([0, 1]));

  await tomorrow.action("show-the-class").first().click();
  await expect(tomorrow.$("[data-choice]").first()).toBeVisible();
  const [first, second] = (await tomorrow.headline.innerText()).match(/\d+/g).map(Number);
  await expect(tomorrow.$("[data-choice]").filter({ hasText: `${first + second}` })).toHaveCount(1);
});

const SAVED = { name: "saved.txt", mimeType: "text/plain", buffer: Buffer.from(sample("markbook.json").file) };

test("names are hidden by one switch, saved to a file, offered again, and erased by one button", async ({ app, page }) => {
  await app.open("show=marking");
  await app.input("file").setInputFiles(SAVED);
  await page.getByRole("link", { name: /9B 100% 2 of 3 handed in/ }).click();
  await app.press("Zoë Müller, question 1: wrong");
  await app.action("hide-names").click();
  await expect(app.$(".pupils-work h3")).toHaveText("Pupil 3, question 1");
  expect(await app.$("main").innerHTML()).not.toMatch(/Zoë|Jones|Lee|Kim|PL4/);
  await app.expectAccessible();
  await app.action("hide-names").click();

  await app.press("Kim");
  await app.input("pupil").selectOption({ label: "Sam Jones" });
  await expect(app.$(".set-title")).toContainText("3 of 3 handed in");
  expect(await downloaded(app, app.action("save-marks"))).toMatch(/^Parity Lab homework 1\n.*Sam Jones.*\nend\n$/s);
  await app.open("show=marking&seed=5");
  await app.action("use-class-list").click();
  await expect(app.$("[data-missing]")).toHaveCount(3);

  await app.action("erase").click();
  await app.action("confirm").click();
  await app.reload();
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toMatch(/Jones|PL4/);
  await app.open("show=teachers");
  await expect(app.$(".homework-list a")).toContainText(["0 handed in", "9B 100%"]);
});

test("with storage blocked, marking says so and keeps the marks in the tab", async ({ app, page }) => {
  await page.addInitScript(blockStorage);
  await app.open("show=marking&v=3&seed=77&topics=xor&level=2&questions=2");
  await app.input("file").setInputFiles(SAVED);
  await expect(app.$(".set-title")).toContainText("2 of 3 handed in");
  await app.reload();
  await expect(app.$(".set-title")).toContainText("2 of 3 handed in");
  await expect(app.$(".warning")).toContainText("will not store");
});

test("a lesson's card comes back to the homework that was set, and Teach lists it", async ({ app, page }) => {
  async function fromCard() {
    await app.open("show=teachers");
    await page.getByRole("link", { name: "Set homework" }).first().click();
    await expect(app.input("title")).toHaveValue(/^The one-coin trick/);
    return app.input("pupils-link").inputValue();
  }
  const links = [await fromCard()];
  expect(links[0]).toContain("title=The%20one-coin%20trick");
  for (let times = 0; times < 4; times++) {
    await app.input("pupils-link").dispatchEvent("copy");
    expect(await fromCard()).toBe(links.at(-1));
    await app.action("set-afresh").click();
    await expect(app.input("title")).toHaveValue(`The one-coin trick (${times + 2})`);
    links.push(await app.input("pupils-link").inputValue());
  }
  await page.setViewportSize({ width: 1366, height: 768 });
  await app.open("show=teachers");
  await expect(app.$(".homework-list b")).toHaveText([4, 3, 2].map((number) => `The one-coin trick (${number})`));
  await app.expectNoScrolling();
  await app.expectAccessible();
});

const dropOn = async (app, selector, text) => {
  const dataTransfer = await app.page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "dropped.txt"));
    return transfer;
  }, text);
  await app.$(selector).dispatchEvent("drop", { dataTransfer });
};

test("a saved file dropped anywhere opens on its homework, with its form, and a new tab keeps names hidden", async ({ app, context, site }) => {
  await app.open("show=marking");
  await app.action("hide-names").click();
  const projector = new App(await context.newPage(), site);
  await projector.open("show=marking");
  await dropOn(projector, "h1", sample("markbook.json").file);
  await expect(projector.$(".scores tbody th")).toContainText(["Whole class", "Pupil 1", "Pupil 2", "Pupil 3"]);
  await expect(projector.$(".marks-preview")).toHaveCount(0);
  await projector.open("show=homework");
  await expect(projector.input("hand-in")).toHaveValue(FORM);
});

test("a sample is not a pupil, another try can count, and a deleted one stays deleted until it is brought back", async ({ app }) => {
  await app.open(`show=homework&seed=77&topics=xor&questions=1&hand-in=${encodeURIComponent(FORM)}`);
  const codes = [new URL(await app.action("try-form").getAttribute("href")).searchParams.get("entry.7")];
  await app.open(await app.input("pupils-link").inputValue());
  for (const name of ["Ann Lee", "Lee Ann"]) {
    await signIn(app, name);
    await answerRightly(app);
    await app.action("next").click();
    codes.push(await app.$(".result-code").innerText());
    await app.press("Not you?");
  }
  await app.open("show=marking");
  await dropOn(app, ".codes textarea", codes.join("\n"));
  await expect(app.$(".news")).toHaveText("2 codes were new. Your sample code arrived, and is not counted.");
  await app.input("class-list").fill("Ann Lee\nBo Child");
  await app.press("Lee Ann");
  await app.action("count-try").click();
  await expect(app.$(".whose")).toHaveText(["Ann Lee", "Ann Lee"]);
  await app.action("delete-code").click();
  await app.action("confirm").click();
  await app.action("mark").click();
  await expect(app.$(".news")).toContainText("1 code that you deleted was skipped.");
  await expect(app.$(".whose")).toHaveCount(1);
  await app.action("bring-back").click();
  await expect(app.$(".whose")).toHaveCount(2);
});

test("homework that was set opens on that fact, and its field renames it", async ({ app, page }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  const toMarks = page.getByRole("link", { name: "Mark the codes" });
  await app.open("show=homework&seed=5");
  await expect(toMarks).toBeInViewport({ ratio: 1 });
  await app.open("show=marking");
  await app.input("file").setInputFiles(SAVED);
  await expect(app.$(".set-title")).toBeVisible();
  await app.open("show=homework");
  await expect(app.$(".already-set h2")).toHaveText("Already set: 2 of 3 handed in");
  await expect(app.input("title")).toHaveAccessibleName("Rename it");
  await expect(toMarks).toBeInViewport({ ratio: 1 });
  await app.expectAccessible();
  await app.action("set-afresh").click();
  await expect(app.input("title")).toBeFocused();
  await expect(app.input("title")).toHaveAccessibleName("Title");
});

test("the path does not keep the title of the lesson whose homework was last open", async ({ app, page }) => {
  await app.open("show=teachers");
  await page.getByRole("link", { name: "Set homework" }).nth(2).click();
  await expect(page).toHaveURL(/title=/);
  await app.reload();
  await app.press("Learn the trick");
  await expect(app.input("title")).toHaveValue(/^Learn the trick, up to/);
});

test("the second period's homework is not the first's again", async ({ app, page }) => {
  const topicsAfter = async (step) => {
    await app.open(`show=lesson&lesson=errors&step=${step}`);
    await page.getByRole("link", { name: "Set homework" }).click();
    await app.input("pupils-link").dispatchEvent("copy");
    return new URL(await app.input("pupils-link").inputValue()).searchParams.get("topics");
  };
  expect(await topicsAfter("break")).toBe("parity-bit,block,vote");
  expect(await topicsAfter("end")).toBe("parity-bit,block,vote,check-digit,sum");
});
