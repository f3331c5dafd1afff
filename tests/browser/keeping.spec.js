// Nobody's work is lost: on the device, in the tab, or to one press.
import { writeFileSync } from "node:fs";
import { answerRightly, signIn } from "../support/answering.js";
import { App, PHONE, blockStorage, expect, test } from "../support/fixtures.js";
import { serve } from "../support/server.js";

const HOMEWORK = "show=assignment&seed=7&topics=xor&questions=3";

async function answerAndGoOn(app) {
  await answerRightly(app);
  await app.action("next").click();
}

function fillLocalStorage() {
  let filler = "";
  for (let size = 1 << 22; size >= 1; size >>= 1) {
    try {
      localStorage.setItem("filler", filler + "x".repeat(size));
      filler += "x".repeat(size);
    } catch {
      // Too much: try half of it.
    }
  }
}

/** Another site's page, with a frame for each address. */
async function coursePage(testInfo, ...addresses) {
  const frames = addresses.map((address) => `<iframe src="${address}" width="640" height="700"></iframe>`);
  writeFileSync(testInfo.outputPath("index.html"), `<!doctype html><title>Course</title>${frames.join("")}`);
  return serve({ folder: testInfo.outputPath(), policy: null });
}

test.use({ serviceWorkers: "allow" });

test("a damaged link leaves what is saved untouched", async ({ app, page, site }) => {
  await app.open("show=practice&topic=xor");
  await answerRightly(app);
  await app.open(HOMEWORK);
  await signIn(app, "Ann");
  await answerRightly(app);
  const saved = () => page.evaluate(() => ({ ...localStorage }));
  const before = await saved();
  expect(Object.keys(before)).toHaveLength(2);
  for (const link of ["show=assignment&seed=9&questions=8.", "show=assignment&seed=x", "show=practice&v=99"]) {
    await app.open(`${site.url}?${link}`);
    expect(await saved(), link).toEqual(before);
  }
});

test("with storage full, a reload loses nothing and a code carries the work on", async ({ app, page, browser, site }) => {
  await app.open(HOMEWORK.replace("=3", "=8"));
  await signIn(app, "Ann");
  await answerAndGoOn(app);
  await expect(app.$(".panel")).toContainText("carry on later");
  await page.evaluate(fillLocalStorage);
  for (let question = 2; question <= 6; question++) await answerAndGoOn(app);
  await app.reload();
  await expect(app.$(".tools")).toContainText("Question 7 of 8");
  await expect(app.$(".panel")).not.toContainText("carry on later");
  await app.expectToFit();

  const elsewhere = new App(await browser.newPage(), site);
  await elsewhere.open(page.url());
  await elsewhere.page.getByText("Carry on from a code").click();
  await elsewhere.input("resume-code").fill(await app.$(".resume-code").innerText());
  await elsewhere.press("Use the code");
  await expect(elsewhere.$(".tools")).toContainText("Question 7 of 8Ann");
  await elsewhere.page.close();
});

test("in another site's frame, homework offers a code instead of a promise", async ({ page, site }, testInfo) => {
  const course = await coursePage(testInfo, `${site.url}?${HOMEWORK}&embed=yes`);
  await page.goto(course.url);
  const frame = page.frameLocator("iframe");
  await frame.locator('[data-input="name"]').fill("Ann");
  await frame.locator('[data-action="start"]').click();
  await expect(frame.locator(".resume-code")).toBeVisible();
  await expect(frame.locator("main")).not.toContainText("carry on later");
  course.close();
});

test("the link asks before it carries on as the last pupil, and a reload keeps the tab's own", async ({ app, context, site }) => {
  await app.open(HOMEWORK);
  await signIn(app, "Ann");
  await answerAndGoOn(app);
  const next = new App(await context.newPage(), site);
  await next.open(HOMEWORK);
  await expect(next.$("h2")).toHaveText("Carry on as Ann?");
  await expect(next.input("answer")).toHaveCount(0);
  await signIn(next, "Ben");
  await app.reload();
  await expect(app.$(".tools")).toContainText("Question 2 of 3Ann");
  await app.open(HOMEWORK);
  await app.action("resume").click();
  await expect(app.$(".tools")).toContainText("Question 2 of 3Ann");
});

for (const storage of ["allowed", "blocked"]) {
  test(`a screen's position and undo last as long as the tab, with storage ${storage}`, async ({ app, page }) => {
    if (storage === "blocked") await page.addInitScript(blockStorage);
    await app.open("coins=TTTT&key=1");
    await app.square(1).click();
    await app.square(2).click();
    await app.go("Teach");
    await app.reload();
    await app.go("Chessboard");
    expect(await app.coins()).toBe("THHT");
    await app.square(3).click();
    await app.reload();
    for (const coins of ["THHT", "THTT", "TTTT"]) {
      await app.action("undo").click();
      expect(await app.coins()).toBe(coins);
    }
  });
}

const reloadPage = (page) => page.reload();
async function reloadFrames(page) {
  for (const frame of page.mainFrame().childFrames()) {
    await frame.evaluate(() => void setTimeout(() => location.reload()));
    await frame.waitForFunction(() => performance.getEntriesByType("navigation")[0].type === "reload");
  }
}

// "localhost" is another site than 127.0.0.1. Its frames may get no storage, and then outlast only their own reload.
for (const [host, reload] of [["127.0.0.1", reloadPage], ["localhost", reloadFrames]]) {
  test(`embeds on a page at ${host} keep their own positions and undo`, async ({ page, site }, testInfo) => {
    const links = ["coins=TTTT&key=1", "coins=TTTT&key=1", "show=nim"];
    const course = await coursePage(testInfo, ...links.map((link) => `${site.url}?${link}&embed=yes`));
    await page.goto(course.url.replace("127.0.0.1", host));
    const [nim, ...boards] = [2, 0, 1].map((index) => page.locator("iframe").nth(index).contentFrame());
    const heads = (board) => board.locator('[data-face="H"]');
    for (const [index, board] of boards.entries()) await board.locator(`[data-square="${index + 1}"]`).click();
    await expect(heads(boards[1])).toHaveCount(1);
    await reload(page);
    await expect(nim.locator("[data-pile]")).toHaveCount(3);
    for (const [index, board] of boards.entries()) {
      await expect(heads(board)).toHaveAttribute("data-square", `${index + 1}`);
      await board.locator('[data-action="undo"]').click();
      await expect(heads(board)).toHaveCount(0);
    }
    course.close();
  });
}

test("no one press destroys a round", async ({ app, page }) => {
  await app.open("show=trick&squares=16");
  const laidOut = await app.coins();
  await app.press("Set up");
  await page.getByRole("group", { name: "Warden" }).getByRole("button", { name: "Person" }).click();
  expect(await app.coins()).toBe(laidOut);
  await app.go("Nim");
  await app.go("Perform the trick");
  await app.press("Set up");
  await app.choose("Board", "64 squares");
  await page.keyboard.press("Escape");
  await app.action("next").click();
  const [coins, headline] = [await app.coins(), await app.headline.innerText()];
  await app.press("Start again");
  await page.setViewportSize(PHONE);
  await app.action("next").scrollIntoViewIfNeeded();
  await expect(app.action("undo")).toBeInViewport();
  await app.action("undo").click();
  for (const step of ["goBack", "goBack", "goForward", "goForward"]) {
    const title = await page.title();
    await page[step]();
    await expect(page).not.toHaveTitle(title);
  }
  expect([await app.coins(), await app.headline.innerText()]).toEqual([coins, headline]);
});

test("a double tap on Next neither answers nor signs out, and Not you? can be taken back", async ({ app, page }) => {
  await page.setViewportSize(PHONE);
  await app.open("show=assignment&seed=7&topics=parity&questions=2");
  await signIn(app, "Ann");
  await answerAndGoOn(app);
  for (const name of ["Odd", "Not you?"]) await app.button(name).dispatchEvent("click", { detail: 2 });
  await expect(app.$(".feedback")).toHaveCount(0);
  await app.press("Not you?");
  await app.press("Yes, I am Ann");
  await expect(app.$(".tools")).toContainText("Question 2 of 2");
});

test("damaged homework cannot be shared, since what stands in for it is another set", async ({ app }) => {
  await app.open(`check=00000&${HOMEWORK}`);
  await expect(app.headline).toHaveText("This homework link is damaged");
  await expect(app.action("share")).toHaveCount(0);
});

test("an embedded link that is damaged stays refused when its page is reloaded", async ({ page, site }, testInfo) => {
  const course = await coursePage(testInfo, `${site.url}?check=00000&${HOMEWORK}&embed=yes`);
  await page.goto(course.url);
  for (let visit = 0; visit < 2; visit++) {
    await expect(page.frameLocator("iframe").locator("h1")).toHaveText("This homework link is damaged");
    await page.reload();
  }
  course.close();
});
