import { expect, test } from "../support/fixtures.js";

const [LONG, RIGHT_TO_LEFT] = ["en-XA", "ar-XB"];

test.use({ serviceWorkers: "allow" });

test("the language survives moving between screens and a reload", async ({ app, page }) => {
  const expectRightToLeft = async () => {
    await expect(app.$("html")).toHaveAttribute("lang", RIGHT_TO_LEFT);
    await expect(app.$("html")).toHaveAttribute("dir", "rtl");
    await expect(app.headline).toHaveText(/\p{Script=Arabic}/u);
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

// The boot script takes a made-up language for the real one that it is based on, and asks for that first.
for (const [link, files] of [["show=board", []], ["lang=en", []], [`lang=${LONG}`, ["en-XA.txt"]], [`lang=${RIGHT_TO_LEFT}`, ["ar.txt", "ar-XB.txt"]]]) {
  test(`${link} fetches ${files.at(-1) ?? "no language"}`, async ({ app, page, site }) => {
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
