import { PHONE, PROJECTORS, expect, test } from "../support/fixtures.js";
import { englishLeft, mirrored, misfits } from "../support/inspect.js";
import { TOURS, TYPED } from "../support/tours/index.js";

const [LONG, RIGHT_TO_LEFT] = ["en-XA", "ar-XB"];
const LETTERS = { [LONG]: /[áéíóú]/, [RIGHT_TO_LEFT]: /\p{Script=Arabic}/u };
// One call to the page, since there are hundreds of states.
const INSPECTION = `[(${englishLeft})(${JSON.stringify(TYPED)}), (${misfits})(), (${mirrored})()]`;

/** Runs in the page, and says whether the link was refused. */
const follow = (link) =>
  new Promise((resolve) => {
    addEventListener("hashchange", () => setTimeout(() => resolve(Boolean(document.querySelector("main > [role=alert]").textContent))), { once: true });
    location.hash = link;
  });

for (const language of [LONG, RIGHT_TO_LEFT]) {
  for (const viewport of [PHONE, PROJECTORS[1]]) {
    test.describe(`${language} at ${viewport.width}×${viewport.height}`, () => {
      test.use({ viewport, contextOptions: { reducedMotion: "reduce" } });

      for (const [name, { shows, walk }] of Object.entries(TOURS)) {
        test(`${name}: no English, nothing clipped, nothing mirrored`, async ({ app, page }) => {
          // Announcements wait for a pause. Without it, each state's own is there to be read.
          await page.addInitScript(() => {
            const wait = window.setTimeout;
            window.setTimeout = (then, delay) => wait(then, delay <= 300 ? 0 : delay);
          });
          await app.open(`lang=${language}`);
          await expect(app.headline).toHaveText(LETTERS[language]);

          // Each fault, with the first state that showed it.
          const [faults, seen] = [new Map(), new Set()];
          let link;
          const look = async (state = "as opened") => {
            const [english, cramped, order] = await page.evaluate(INSPECTION);
            for (const kind of order.seen) seen.add(kind);
            for (const fault of [...english.map((text) => `English: ${text}`), ...cramped, ...order.faults.map((text) => `mirrored: ${text}`)]) {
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
          expect([...faults.values()]).toEqual([]);
          expect([...seen]).toEqual(expect.arrayContaining(shows));
        });
      }
    });
  }
}

test("the inspection finds English, clipping, overlaps and mirroring", async ({ app, page }) => {
  await app.open("show=board&coins=HTTH&key=2");
  expect((await page.evaluate(englishLeft, [])).join()).toContain('"Share"');
  expect([await page.evaluate(misfits), (await page.evaluate(mirrored)).faults]).toEqual([[], []]);
  await page.evaluate(() => {
    for (const part of document.querySelectorAll("[dir=ltr]")) part.dir = "rtl";
    Object.assign(document.querySelector("h1").style, { height: "5px", overflow: "hidden" });
    document.querySelector(".brand").style.marginRight = "-4rem";
    document.querySelector(".intro").style.width = document.querySelector(".panel > *").style.width = "200vw";
  });
  const faults = (await page.evaluate(misfits)).join();
  for (const fault of ["is cut off", "lies on", "scrolls sideways", "leaves the window"]) expect(faults).toContain(fault);
  expect((await page.evaluate(mirrored)).faults).toEqual(expect.arrayContaining(["squares", "key ring", "column heads"]));
});

test("the language survives moving between screens and a reload", async ({ app, page }) => {
  const expectRightToLeft = async () => {
    await expect(app.$("html")).toHaveAttribute("lang", RIGHT_TO_LEFT);
    await expect(app.$("html")).toHaveAttribute("dir", "rtl");
    await expect(app.headline).toHaveText(LETTERS[RIGHT_TO_LEFT]);
    await expect(page).toHaveURL(/lang=ar-XB/);
  };
  await app.open(`show=board&lang=${RIGHT_TO_LEFT}`);
  for (const screen of ["nim", "teachers"]) {
    await app.$(`nav a[href*="show=${screen}"]`).click();
    await expect(page).toHaveURL(new RegExp(`show=${screen}`));
    await expectRightToLeft();
    await app.reload();
    await expectRightToLeft();
  }
});

test("a shared link leaves the language to whoever opens it", async ({ app }) => {
  await app.open(`show=board&lang=${RIGHT_TO_LEFT}`);
  await app.action("share").click();
  expect(await app.input("link").inputValue()).toMatch(/\?show=board&coins=[HT]+&key=\d+&reveal=all$/);
});

for (const [link, files] of [["show=board", []], ["lang=en", []], [`lang=${LONG}`, ["en-XA.txt"]], [`lang=${RIGHT_TO_LEFT}`, ["ar-XB.txt"]]]) {
  test(`${link} fetches ${files[0] ?? "no language"}`, async ({ app, page, site }) => {
    const before = site.requests.length;
    await app.open(link);
    await page.evaluate(() => navigator.serviceWorker.ready);
    const fetched = site.requests.slice(before).flatMap((address) => address.match(/\/words\/([^?]*)/)?.[1] ?? []);
    expect([...new Set(fetched)]).toEqual(files);
    await expect(app.alert).toHaveCount(0);
  });
}

const UNUSABLE = {
  missing: { status: 404 },
  "a host's sign-in page": { body: "<!doctype html><title>Sign in</title>" },
  empty: { body: "" },
  "from another build": { body: `${"0".repeat(16)}\u001eقديم` },
};

for (const [kind, response] of Object.entries(UNUSABLE)) {
  test(`a language whose file is ${kind} gives English and an alert`, async ({ app, site }) => {
    site.answer = (name) => name.startsWith("words/") && response;
    try {
      await app.open(`show=nim&piles=2,4&lang=${RIGHT_TO_LEFT}`);
    } finally {
      delete site.answer;
    }
    await expect(app.alert).toHaveText("The language “ar-XB” could not be loaded, so this page is in English.");
    await expect(app.$("html")).toHaveAttribute("lang", /^en/);
    await expect(app.$("html")).toHaveCSS("direction", "ltr");
    expect(await app.attributes("[data-pile]", "data-size")).toEqual(["2", "4"]);
    // The browser logs a missing file by itself.
    app.errors = app.errors.filter((error) => !error.includes("404"));
  });
}

test("plurals follow the language", async ({ app }) => {
  const nouns = async (language) => {
    await app.open(`show=nim&piles=1,5,21&lang=${language}`);
    return (await app.attributes("[data-pile]", "aria-label")).map((label) => label.match(/\d\P{L}+(\p{L}+)/u)[1]);
  };
  expect(await nouns("en")).toEqual(["token", "tokens", "tokens"]);
  // The long language has Ukrainian rules, in which 21 is singular.
  const [one, five, twentyOne] = await nouns(LONG);
  expect(twentyOne).toBe(one);
  expect(five).not.toBe(one);
});

test("lists follow the language", async ({ app }) => {
  for (const [language, list] of [["en", /4\S*, 2\S* and 1/], [LONG, /4\S*, 2\S* і 1/], [RIGHT_TO_LEFT, /4\S* و\S*2\S* و\S*1/]]) {
    await app.open(`show=nim&piles=1,2,4&reveal=sum&lang=${language}`);
    await expect(app.$(".head p")).toHaveText(list);
  }
});
