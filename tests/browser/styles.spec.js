// A screen's styles come with its part. One that relied on another screen's would look wrong until the rest had arrived.
import { expect, test } from "../support/fixtures.js";
import { SCREENS } from "../support/screens.js";

const STEPS = ["lesson=errors&step=fool", "lesson=circle", "step=18"].map((step) => `show=lesson&${step}`);
const QUESTIONS = ["binary", "block", "vote", "xor", "check-digit"].map((topic) => `show=practice&seed=1&topic=${topic}`);

/** Runs before the page's own scripts. Once the first screen is drawn, no part arrives until `release` is called. */
function holdTheRest() {
  const [fetchNow, released] = [window.fetch, new Promise((resolve) => (window.release = resolve))];
  window.fetch = async (...args) => {
    if (document.querySelector(".app")) await released;
    return fetchNow(...args);
  };
}

// The editor downloads its small pictures after it has appeared.
const looks = () =>
  [...document.querySelectorAll(".app *:not(.drawings *, .unseen *, .step-picture *)")].map((element) => {
    const { width, height, color, backgroundColor, fill, fontSize } = getComputedStyle(element);
    return [element.localName, ...element.classList, width, height, color, backgroundColor, fill, fontSize].join(" ");
  });

test("every screen looks the same before and after the rest of the app arrives", async ({ app, page }) => {
  test.slow();
  await page.addInitScript(holdTheRest);
  for (const link of [...SCREENS, ...STEPS, ...QUESTIONS]) {
    await app.open(link);
    const before = await page.evaluate(looks);
    await page.evaluate(() => window.release());
    await app.loaded();
    const changed = (await page.evaluate(looks)).filter((look, index) => look !== before[index]);
    expect.soft(changed.slice(0, 5), link).toEqual([]);
  }
});

for (const link of ["show=board", "show=lesson&step=11&set-up=yes"]) {
  test(`${link}: a click restyles a small part of the page`, async ({ app, page, browser }) => {
    await app.open(link);
    await app.loaded();
    await browser.startTracing(page, { categories: ["devtools.timeline"] });
    await app.square(9).click();
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
    const { traceEvents } = JSON.parse(await browser.stopTracing());
    const counts = traceEvents.filter(({ name }) => name === "UpdateLayoutTree").map(({ args }) => args.elementCount);
    expect(counts.length).toBeGreaterThan(0);
    expect(Math.max(...counts)).toBeLessThan((await app.$(".app *").count()) / 2);
  });
}
