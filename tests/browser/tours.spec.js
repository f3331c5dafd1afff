// Every screen, in every language but English.
import { PHONE, PROJECTORS, expect, test } from "../support/fixtures.js";
import { brokenWords, englishLeft, mirrored, misfits } from "../support/inspect.js";
import { TOURS, TYPED } from "../support/tours/index.js";

const LANGUAGES = {
  es: { letters: /Un volteo/ },
  uk: { letters: /\p{Script=Cyrillic}/u },
  ar: { letters: /\p{Script=Arabic}/u },
  "zh-Hans": { letters: /\p{Script=Han}/u },
  // The real languages cover both sizes, so one is enough for each of these.
  "en-XA": { letters: /[áéíóú]/, isMadeUp: true, viewports: [PHONE] },
  "ar-XB": { letters: /\p{Script=Arabic}/u, isMadeUp: true, viewports: [PROJECTORS[1]] },
};

/** `TOURS=board,Nim` takes only the tours whose names hold one of those words. */
const isChosen = (name) => (process.env.TOURS ?? "").split(",").some((word) => name.includes(word));

/** One call to the page, since there are hundreds of states. Only a made-up language has no English letters. */
function inspection(isMadeUp) {
  const words = isMadeUp ? `(${englishLeft})(${JSON.stringify(TYPED)}).map((text) => "English: " + text)` : `(${brokenWords})()`;
  return `[${words}, (${misfits})(), (${mirrored})()]`;
}

/** Runs in the page, and says whether the link was refused. */
const follow = (link) =>
  new Promise((resolve) => {
    addEventListener("hashchange", () => setTimeout(() => resolve(Boolean(document.querySelector("main > [role=alert]").textContent))), { once: true });
    location.hash = link;
  });

async function takeTour(app, { shows, walk }, language) {
  const [{ letters, isMadeUp }, { page }] = [LANGUAGES[language], app];
  await app.open(`lang=${language}`);
  await expect(app.headline).toHaveText(letters);
  await app.loaded();

  // Each fault, with the first state that showed it.
  const [faults, seen] = [new Map(), new Set()];
  let link;
  const look = async (state = "as opened") => {
    const [words, cramped, order] = await page.evaluate(inspection(isMadeUp));
    for (const kind of order.seen) seen.add(kind);
    // A translator marks where each formula begins and ends, which a made-up language cannot.
    const reversed = order.faults.filter((text) => !isMadeUp || !text.startsWith("sum"));
    for (const fault of [...words, ...cramped, ...reversed.map((text) => `mirrored: ${text}`)]) {
      if (!faults.has(fault)) faults.set(fault, `${fault} (${link.replace(/[HT]{64}/, "…")}, ${state})`);
    }
  };
  const visit = async (next) => {
    link = next;
    const isRefused = await page.evaluate(follow, `${link}&lang=${language}`);
    if (isRefused !== link.includes("qqq")) faults.set(link, `${link} is ${isRefused ? "refused" : "accepted"}`);
    await look();
  };
  await walk({ app, visit, look });
  expect.soft([...faults.values()]).toEqual([]);
  expect.soft([...seen]).toEqual(expect.arrayContaining(shows));
}

/** Runs in each new page. A tour starts with nothing stored, though it shares its tab with the others. */
function prepare() {
  localStorage.clear();
  sessionStorage.clear();
  // Announcements wait for a pause. Without it, each state's own is there to be read.
  const wait = window.setTimeout;
  window.setTimeout = (then, delay) => wait(then, delay <= 300 ? 0 : delay);
}

for (const [language, { isMadeUp, viewports = [PHONE, PROJECTORS[1]] }] of Object.entries(LANGUAGES)) {
  for (const viewport of viewports) {
    test.describe(`${language} at ${viewport.width}×${viewport.height}`, () => {
      test.use({ viewport });

      // A new tab costs as much as a short tour, so the tours are steps of one test.
      test(`every tour: ${isMadeUp ? "no English" : "no broken word"}, nothing clipped, nothing mirrored`, async ({ app, page }) => {
        test.slow();
        await page.addInitScript(`if (location.protocol === "http:") (${prepare})()`);
        for (const [name, tour] of Object.entries(TOURS).filter(([name]) => isChosen(name))) await test.step(name, () => takeTour(app, tour, language));
      });
    });
  }
}

test("the inspection finds English, broken words, clipping, overlaps and mirroring", async ({ app, page }) => {
  await app.open("show=board&coins=HTTH&key=2");
  expect((await page.evaluate(englishLeft, [])).join()).toContain('"Share"');
  expect([await page.evaluate(misfits), (await page.evaluate(mirrored)).faults]).toEqual([[], []]);
  await page.evaluate(() => {
    for (const part of document.querySelectorAll("[dir=ltr]")) part.dir = "rtl";
    Object.assign(document.querySelector("h1").style, { height: "5px", overflow: "hidden" });
    document.querySelector(".brand").style.marginRight = "-4rem";
    document.querySelector(".tools").style.width = document.querySelector(".panel > *").style.width = "200vw";
  });
  await app.$(".head p").evaluate((part) => Object.assign(part.style, { width: "1rem", overflowWrap: "anywhere" }));
  expect(await page.evaluate(brokenWords)).toContain('"coins" is broken');
  const faults = (await page.evaluate(misfits)).join();
  for (const fault of ["is cut off", "lies on", "scrolls sideways", "leaves the window"]) expect(faults).toContain(fault);
  expect((await page.evaluate(mirrored)).faults).toEqual(expect.arrayContaining(["squares", "key ring", "column heads"]));
});
