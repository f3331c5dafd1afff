import { answerRightly, signIn } from "../support/answering.js";
import { expect, test } from "../support/fixtures.js";

// No test follows this link.
const FORM = "https://forms.example/f?usp=pp_url&entry.7=CODE";
const HOMEWORK = "show=homework&seed=4321&topics=xor&questions=1&title=Week+3";

async function finish(app, link) {
  await app.open(link);
  await signIn(app, "Kim");
  await answerRightly(app);
  await app.action("next").click();
  return app.$(".result-code").innerText();
}

test("a form is remembered, and pupils' codes go into it", async ({ app }) => {
  await app.open(HOMEWORK);
  await app.input("hand-in").fill(FORM);
  await expect(app.action("try-form")).toHaveAttribute("href", /entry\.7=PL\d-/);
  await app.input("hand-in").fill("https://forms.gle/abc");
  await expect(app.alert).toContainText("shortened");
  await app.input("hand-in").fill(`${FORM}${"&a=b".repeat(300)}`);
  await expect(app.alert).toContainText("2,024");
  await app.expectAccessible();

  await app.open(`${HOMEWORK}&hand-in=${encodeURIComponent("https://other.example/?x=CODE")}`);
  await expect(app.action("own-form")).toBeVisible();
  await app.open(HOMEWORK);
  await expect(app.input("hand-in")).toHaveValue(FORM);
  const link = await app.input("pupils-link").inputValue();
  expect(await app.scanQr()).toBe(link);

  const code = await finish(app, link);
  await expect(app.$("main")).toContainText("Week 3");
  await expect(app.action("hand-in")).toHaveText("Hand in forms.example");
  await expect(app.action("hand-in")).toHaveAttribute("href", FORM.replace("CODE", code));
  await expect(app.action("hand-in")).toHaveAttribute("rel", /noreferrer/);
  await app.expectAccessible();
  await app.open(link.slice(0, -3));
  await app.action("resume").click();
  await expect(app.$("main")).toContainText("form is damaged");
  await expect(app.action("hand-in")).toHaveCount(0);

  await app.open("show=lesson&lesson=trick&step=exit");
  await app.lessonTool("Join in");
  await expect(app.input("link")).toHaveValue(/ticket=.*hand-in=https%3A%2F%2Fforms\.example/);
  await expect(app.$(".short-code")).toContainText("no Hand in button");
});

test("with no form, the code goes to the share sheet", async ({ app, page }) => {
  await page.addInitScript(() => (navigator.share = async ({ text }) => (window.shared = text)));
  const code = await finish(app, "show=assignment&seed=4321&topics=xor&questions=1");
  await app.action("share-code").click();
  expect(await page.evaluate(() => window.shared)).toBe(code);
});

test("a short code typed on Learn opens homework or a step, and a slip opens nothing", async ({ app, page }) => {
  const type = async (code) => {
    await app.open("show=path&view=map");
    await app.input("short-code").fill(code);
    await app.input("short-code").press("Enter");
  };
  const expectToOpen = async (field) => {
    const [code, link] = [await app.value("short-code").innerText(), await app.input(field).inputValue()];
    await type(code.toLowerCase().replaceAll("-", " "));
    await expect(app.input("name")).toBeVisible();
    expect(page.url().split("#")[1]).toBe(link.split("?")[1]);
  };
  await app.open("show=homework&seed=4321");
  await expectToOpen("pupils-link");
  await app.open("show=lesson&lesson=trick&step=exit");
  await app.lessonTool("Join in");
  await expectToOpen("link");
  await type("AQJ-AV7-0DK");
  await expect(app.alert).toContainText("slip");
  await expect(app.input("short-code")).toHaveValue("AQJ-AV7-0DK");

  await app.open("show=lesson&lesson=trick&step=four&played=yes&coins=HHHH");
  await app.lessonTool("Join in");
  await expect(app.$(".share")).toContainText("too much for a short code");
});
