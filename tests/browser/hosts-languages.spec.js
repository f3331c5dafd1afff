import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { App, test as base, expect } from "../support/fixtures.js";
import { finishSite, makeBuildB, updateWorker } from "../support/releases.js";
import { DIST, serve } from "../support/server.js";

const WORDS = "words/xx.txt";

/** The host's release has a mock language, which these tests fetch as the app would. */
const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  host: async ({}, use, testInfo) => {
    const folder = testInfo.outputPath("a");
    cpSync(DIST, folder, { recursive: true });
    mkdirSync(join(folder, "words"), { recursive: true });
    writeFileSync(join(folder, WORDS), "first");
    finishSite(folder);
    const host = await serve({ folder });
    await use(host);
    host.close();
  },
  app: ({ page, host }, use) => use(new App(page, host)),
});

const fetchWords = (page) => page.evaluate(async (path) => (await fetch(path)).text(), WORDS);

async function firstVisit(app) {
  await app.open();
  await app.page.waitForFunction(() => navigator.serviceWorker.controller);
}

test.use({ serviceWorkers: "allow" });

test("a language is downloaded only when it is used, and is then kept", async ({ app, page, host }) => {
  await firstVisit(app);
  expect(host.requests.join()).not.toContain("words/");
  expect(await fetchWords(page)).toBe("first");
  host.down = true;
  await app.reload();
  expect(await fetchWords(page)).toBe("first");
});

test("a language that is used before there is a worker is kept too", async ({ app, page, host }) => {
  await page.addInitScript((path) => location.protocol === "http:" && fetch(path).then((response) => response.text()), WORDS);
  await firstVisit(app);
  await expect.poll(() => page.evaluate(async (path) => Boolean(await caches.match(path)), WORDS)).toBe(true);
  host.down = true;
  expect(await fetchWords(page)).toBe("first");
});

test("the host's words replace the kept ones, but a block page, an error or a new worker does not", async ({ app, page, host }, testInfo) => {
  await firstVisit(app);
  await fetchWords(page);
  writeFileSync(join(host.folder, WORDS), "second");
  expect(await fetchWords(page)).toBe("second");
  for (const answer of [{ body: "<h1>Blocked</h1>" }, { status: 503, headers: { "content-type": "text/plain" } }]) {
    host.answer = (name) => name === WORDS && answer;
    expect(await fetchWords(page)).toBe("second");
  }
  host.folder = makeBuildB(testInfo.outputPath("b"));
  await updateWorker(page);
  host.down = true;
  expect(await fetchWords(page)).toBe("second");
});

test("a language that the host lacks is not found", async ({ app, page }) => {
  await firstVisit(app);
  expect(await page.evaluate(async () => (await fetch("words/zz.txt")).status)).toBe(404);
});

test("a new release that arrives in the background brings its own words for the kept languages", async ({ app, page, host }, testInfo) => {
  await firstVisit(app);
  await fetchWords(page);
  host.folder = makeBuildB(testInfo.outputPath("b"));
  writeFileSync(join(host.folder, WORDS), "second");
  await updateWorker(page);
  host.down = true;
  expect(await fetchWords(page)).toBe("second");
});
