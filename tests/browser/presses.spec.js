// A press does what it was meant for, and nothing else.

import { App, PHONE, expect, test } from "../support/fixtures.js";

test("an arrow-key clicker works after a click on a square, a pile or a typed move", async ({ app, page }) => {
  const uses = {
    "lesson=trick&step=read": () => app.square(1).click(),
    "lesson=nim&step=exit": () => app.$("[data-take]").first().click(),
    "lesson=nim&step=slip": async () => {
      await app.input("take-count").fill("1");
      await page.keyboard.press("Enter");
      await app.input("take-count").fill("");
    },
  };
  for (const [link, use] of Object.entries(uses)) {
    await app.open(`show=lesson&${link}`);
    await use();
    await page.keyboard.press("ArrowRight");
    await expect(app.$(".progress"), link).toContainText("part 2");
    await page.keyboard.press("ArrowLeft");
    await expect(app.$(".progress"), link).toContainText("part 1");
  }
});

test("arrows move over a lesson's board that was reached by Tab", async ({ app, page }) => {
  await app.open("show=lesson&lesson=trick&step=read");
  await app.square(1).click();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("ArrowRight");
  await expect(app.square(2)).toBeFocused();
});

test("Nim's support step replies to a move", async ({ app }) => {
  await app.open("show=lesson&lesson=nim&step=support");
  await app.$('[data-pile="0"] [data-take="1"]').click();
  await app.$(".confirm").click();
  await expect(app.$('[data-feedback="right"]')).toBeVisible();
});

test("the projector follows Join in, the faces and the language, and each window opens once", async ({ app, context, site }) => {
  await app.open("show=lesson&lesson=trick&step=exit");
  const [opened] = await Promise.all([context.waitForEvent("page"), app.action("presenter").click()]);
  const desk = new App(opened, site);
  await expect(desk.action("lesson-tools")).toBeVisible();
  await desk.lessonTool("Join in");
  await expect(app.input("link")).toHaveValue(await desk.input("link").inputValue());
  await desk.press("Close");
  await expect(app.$("dialog")).toHaveCount(0);

  await app.action("presenter").click();
  await desk.action("presenter").click();
  await desk.fromMenu("faces");
  await expect(app.$(".app")).toHaveAttribute("data-faces", "bits");
  await desk.showHeader();
  await desk.action("language").click();
  await desk.press("Español");
  await expect(app.$("html")).toHaveAttribute("lang", "es");
  expect(context.pages()).toHaveLength(2);
  expect(desk.errors).toEqual([]);
});

test("a double click gives one answer", async ({ app, page }) => {
  await app.open("show=vote&bits=111111111");
  await app.button("1").dblclick();
  await expect(page).toHaveURL(/answer=1&/);
  await app.open("show=code&coins=HTHTHHH&noise=yes&reveal=none");
  await app.square(6).dblclick();
  await expect(app.headline).toHaveText("Bit 6 is repaired");
});

test("the second click of a double click does not reach a control that has just appeared", async ({ app, page }) => {
  await app.open("show=hats&hats=101101&you=2");
  await app.press("Show the working");
  await app.button("Hide the working").dblclick();
  await expect(page).toHaveURL(/reveal=none/);
});

for (const link of ["show=vote&bits=110&answer=1", "show=hats&hats=101101&you=2&answer=0", "show=parity&bits=1000011&answer=1"]) {
  test(`${link.split("&")[0]}: on a phone, no answer takes the place of the way on`, async ({ app, page }) => {
    await page.setViewportSize(PHONE);
    await app.open(link);
    await app.action("next").scrollIntoViewIfNeeded();
    const next = await app.action("next").boundingBox();
    await app.action("next").click();
    await expect(app.$("[data-question] button")).toHaveCount(2);
    const answers = await app.$("[data-question]").boundingBox();
    expect(answers.y + answers.height).toBeLessThan(next.y + 1);
  });
}

test("Nim's form is read whole, and holds still", async ({ app, page }) => {
  await app.open("show=nim");
  await app.action("edit").click();
  await app.choose("Last token", "loses");
  await app.input("take").fill("1-3");
  const place = () => app.action("apply").evaluate((button) => button.offsetTop);
  const before = await place();
  await app.input("piles").fill("21");
  expect(await place()).toBe(before);
  await app.action("apply").click();
  await expect(page).toHaveURL(/piles=21&take=1,2,3&rule=last-loses/);

  await app.action("edit").click();
  await app.press("3-5-7");
  await expect(page).toHaveURL(/piles=3,5,7&rule=last-loses/);
  await page.getByRole("button", { name: /^21/ }).click();
  await expect(page).toHaveURL(/piles=21&take=1,2,3&rule=last-loses/);
});

test("an embed leaves its host's focus and scrolling alone", async ({ app, page, site }) => {
  for (const link of ["show=path", "show=nim&moves=A1&panel=review", "show=practice&topic=xor"]) {
    const body = `<!doctype html><title>Host</title><div style="height:3000px"></div><iframe src="./#embed=yes&${link}"></iframe>`;
    await page.route("**/host.html", (route) => route.fulfill({ contentType: "text/html", body }), { times: 1 });
    await page.goto(`${site.url}host.html`);
    await page.frameLocator("iframe").locator(".app").waitFor();
    expect(await page.evaluate(() => [scrollY, document.activeElement.tagName]), link).toEqual([0, "BODY"]);
  }
  expect(app.errors).toEqual([]);
});

test("an input method's Escape and Enter are not the page's", async ({ app }) => {
  const compose = (field, key, sign) =>
    field.evaluate((field, init) => field.dispatchEvent(new KeyboardEvent("keydown", init)), { key, bubbles: true, ...sign });
  for (const sign of [{ isComposing: true }, { keyCode: 229 }]) {
    await app.open("show=board");
    await app.action("edit").click();
    await compose(app.input("coins"), "Escape", sign);
    await expect(app.input("coins")).toBeVisible();

    await app.open("show=assignment&seed=7");
    await app.input("name").fill("李");
    await compose(app.input("name"), "Enter", sign);
    await expect(app.input("name")).toBeVisible();
  }
});
