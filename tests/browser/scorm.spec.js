import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { answerRightly, signIn } from "../support/answering.js";
import { expect, test } from "../support/fixtures.js";
import { moodle } from "../support/moodle.js";
import { downloadPackage, launchIn, servePlatform } from "../support/platform.js";
import { DIST } from "../support/server.js";

const HOMEWORK = "show=homework&seed=77&topics=xor&questions=3";
const ZOE = { student_id: "s17", student_name: "Müller, Zoë" };

test("a package starts, breaks off, resumes on another device and reports the mark", async ({ app, page, browser }) => {
  await app.open(HOMEWORK);
  const platform = await servePlatform((await downloadPackage(app)).launch, ZOE);
  platform.frame += "?embed=1&show=nim#show=board";
  const first = await launchIn(page, platform);
  await expect(first.$(".name")).toHaveText("Zoë Müller");
  await expect(first.$("header, nav, a[href]").or(first.button("Not you?"))).toHaveCount(0);
  await answerRightly(first);
  await expect.poll(first.committed).toMatchObject({ core: { lesson_status: "incomplete", exit: "suspend", score: { raw: "33" } } });
  await page.evaluate(() => window.frames[0].location.reload());
  await expect(first.$("[data-gradebook=saved]")).toBeVisible();
  await expect(first.$(".tools")).toContainText("Question 1 of 3");
  await first.$("[data-action=next]").click();
  await expect(first.$(".tools")).toContainText("Question 2 of 3");
  platform.record = { core: { ...ZOE, entry: "resume" }, suspend_data: (await first.committed()).suspend_data };

  const second = await launchIn(await browser.newPage(), platform);
  await expect(second.$(".tools")).toContainText("Question 2 of 3");
  const [one, other] = (await second.$("h1").innerText()).match(/\d+/g);
  await second.input("answer").fill(`${one ^ other ^ 1}`);
  await second.press("Check");
  await second.press("Next");
  await answerRightly(second);
  await second.press("Next");
  await expect(second.$("main")).toContainText("Your mark has been sent");
  const { core, suspend_data: code } = await second.committed();
  expect(core).toMatchObject({ lesson_status: "completed", exit: "", score: { raw: "67" } });
  await second.page.locator("iframe").evaluate((frame) => frame.remove());
  expect(await second.page.evaluate(() => window.API.isTerminated())).toBe(true);
  expect(platform.site.requests.filter((path) => !/\/(runtime\.js|launch\.html.*)?$/.test(path))).toEqual([]);
  expect(second.errors).toEqual([]);
  await second.page.close();
  platform.site.close();

  await app.open("show=marking");
  await app.input("codes").fill(code);
  await app.press("Mark");
  await expect(app.$(".scores tbody tr:last-child > *")).toHaveText(["Zoë Müller", "2", "2"]);
});

test("a platform that refuses, or cannot be reached, leaves the pupil a code", async ({ app, page }) => {
  await app.open(HOMEWORK);
  const { launch } = await downloadPackage(app);
  const [platform, elsewhere] = [await servePlatform(launch, ZOE), await servePlatform(launch, ZOE)];
  const pupil = await launchIn(page, platform);
  await page.evaluate(() => Object.assign(window, { commit: window.API.LMSCommit }).API.LMSCommit = () => "false");
  await answerRightly(pupil);
  await expect(pupil.alert).toContainText("has not saved");
  const code = await pupil.$(".resume-code").innerText();
  await page.evaluate(() => (window.API.LMSCommit = window.commit));
  await pupil.action("send-again").click();
  await expect(pupil.alert).toHaveCount(0);
  expect((await pupil.committed()).suspend_data).toBe(code);

  await page.evaluate(() => {
    window.API.LMSInitialize = () => "false";
    document.querySelector("iframe").src += "?again";
  });
  await expect(pupil.$(".sign-in .warning")).toContainText("cannot reach");

  platform.frame = `${elsewhere.site.url}launch.html`;
  await launchIn(page, platform);
  await expect(pupil.$(".sign-in .warning")).toContainText("cannot reach");

  await app.open(platform.frame);
  await signIn(app, "Sam");
  for (let question = 0; question < 3; question++) {
    await answerRightly(app);
    await app.press("Next");
  }
  await expect(app.alert).toContainText("Send this code to your teacher");
  await expect(app.$(".result-code")).toContainText(/^PL\d-/);
  await app.expectAccessible();
  [platform, elsewhere].forEach(({ site }) => site.close());
});

async function inMoodle(app, core = {}) {
  await app.open(HOMEWORK);
  const platform = await servePlatform((await downloadPackage(app)).launch, { ...ZOE, ...core }, moodle);
  return { platform, pupil: await launchIn(app.page, platform) };
}

const onServer = (page) => page.evaluate(() => window.onServer());
const FULL_MARKS = { "cmi.core.score.raw": 100, "cmi.core.lesson_status": "completed" };

async function answerAndGoOn(pupil, count) {
  for (let question = 0; question < count; question++) {
    await answerRightly(pupil);
    await pupil.press("Next");
  }
}

test("Moodle gets the mark when the network returns, and after a 503 on a retry", async ({ app, page, context }) => {
  const { platform, pupil } = await inMoodle(app, { isAlreadyStarted: true });
  await answerAndGoOn(pupil, 1);
  await context.setOffline(true);
  await answerAndGoOn(pupil, 1);
  await expect(pupil.alert).toContainText("has not saved");
  await context.setOffline(false);
  await expect.poll(() => onServer(page)).toMatchObject({ "cmi.core.score.raw": 67 });
  await page.evaluate(() => (window.isFailing = true));
  await answerAndGoOn(pupil, 1);
  await page.evaluate(() => (window.isFailing = false));
  await pupil.press("Try saving again");
  await expect.poll(() => onServer(page)).toMatchObject({ ...FULL_MARKS, "cmi.core.session_time": expect.stringMatching(/^00:\d\d:\d\d$/) });
  platform.site.close();
});

test("a mark that Moodle loses silently arrives at the next launch, and is claimed only once read back", async ({ app, page }) => {
  const { platform, pupil } = await inMoodle(app);
  await answerAndGoOn(pupil, 1);
  await page.evaluate(() => (window.isUnreachable = true));
  await answerAndGoOn(pupil, 2);
  await expect(pupil.$(".lead")).toContainText("has been sent");
  await launchIn(page, platform);
  await expect.poll(() => onServer(page)).toMatchObject(FULL_MARKS);
  await launchIn(page, platform);
  await expect(pupil.$(".lead")).toContainText("is in your teacher’s gradebook");
  platform.site.close();
});

test("a preview writes nothing, and nor does opening a finished mark", async ({ app, page }) => {
  const { platform, pupil } = await inMoodle(app, { lesson_mode: "browse", credit: "no-credit" });
  await answerAndGoOn(pupil, 1);
  platform.record = { core: { ...ZOE, lesson_status: "completed", "score.raw": "100" } };
  for (let launch = 0; launch < 2; launch++) await launchIn(page, platform);
  await expect(pupil.$("h1")).toContainText("100 out of 100");
  expect(await onServer(page)).toEqual({});
  await pupil.press("Start again");
  await answerRightly(pupil);
  await expect.poll(() => onServer(page)).toMatchObject({ "cmi.core.score.raw": 33, "cmi.core.lesson_status": "incomplete" });
  platform.site.close();
});

test("a teacher's own set is packaged from a file, and its title stays text", async ({ app, page }) => {
  const title = '</title><b>"Q" & A]]>';
  await app.open(`${pathToFileURL(join(DIST, "parity-lab.html"))}#show=set`);
  await app.input("file").setInputFiles({ name: "set.txt", mimeType: "text/plain", buffer: Buffer.from(`Parity Lab set 1\ntitle ${title}\nask flip.1001.1\nwords ${title}\nend\n`) });
  await app.$('main a[href*="show=homework"]').click();
  const made = await downloadPackage(app);
  expect(made.title).toBe(`Parity Lab: ${title}: 1 question`);
  const platform = await servePlatform(made.launch, ZOE);
  const pupil = await launchIn(page, platform);
  await expect(pupil.$(".own-words")).toHaveText(title);
  await answerRightly(pupil);
  await expect.poll(pupil.committed).toMatchObject({ core: { lesson_status: "completed", score: { raw: "100" } } });
  platform.site.close();
});

test("a filter's page is not packaged", async ({ app, page }) => {
  await app.open(HOMEWORK);
  await app.loaded();
  await page.evaluate(() => (window.fetch = async () => new Response("<html><head></head>Blocked</html>")));
  await app.action("download-scorm").click();
  await expect(app.alert).toContainText("could not be made");
});
