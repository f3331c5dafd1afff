import { readFileSync } from "node:fs";
import { join } from "node:path";
import { App, test as base, expect } from "../support/fixtures.js";
import { expectWorkingBoard, makeBuildB, updateWorker } from "../support/releases.js";
import { DIST, serve } from "../support/server.js";

const BOARD = "#coins=TTTT&key=1";
const BLOCK_PAGE = { body: "<!doctype html><html><h1>Blocked by your school</h1></html>" };
const NOT_FOUND = { status: 404 };
const redirect = (location, status = 302) => ({ status, headers: { location } });

/** Each test has a host of its own, which it can break. */
const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const host = await serve();
    await use(host);
    host.close();
  },
  app: ({ page, host }, use) => use(new App(page, host)),
  // eslint-disable-next-line no-empty-pattern -- as above
  buildB: ({}, use, testInfo) => use(makeBuildB(testInfo.outputPath("b"))),
});

async function firstVisit(app, address = app.site.url + BOARD) {
  await app.open(address);
  await app.page.waitForFunction(() => navigator.serviceWorker.controller);
}

async function expectBuild(build, app, address = app.site.url) {
  await app.open(address + BOARD);
  expect((await app.$("html").getAttribute("data-build")) ?? "a").toBe(build);
  await expectWorkingBoard(app.page);
}

const storedWasm = (page) =>
  page.evaluate(async () => {
    const lists = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return lists.flat().flatMap(({ url }) => url.match(/parity-lab-[^/]*\.wasm$/) ?? []);
  });

test.use({ serviceWorkers: "allow" });

test("it works offline after one visit, and a new release waits for the next load", async ({ app, page, host, buildB }) => {
  await firstVisit(app);
  host.down = true;
  await app.open(`${host.url}?coins=TTTT&key=1`);
  await expectWorkingBoard(page);

  Object.assign(host, { down: false, folder: buildB });
  await updateWorker(page);
  expect(await storedWasm(page)).toEqual(["parity-lab-b_bg.wasm"]);
  await app.action("undo").click();
  await expect(page.locator("[data-build]")).toHaveCount(0);

  host.down = true;
  await expectBuild("b", app);
  expect(await page.evaluate(async () => (await fetch("extra/deep/words.txt")).text())).toBe("on demand");
  expect(app.errors).toEqual([]);
});

for (const [kind, answer, entrance] of [
  ["serves the folder", () => undefined, ""],
  ["redirects the folder to index.html", (name, search) => name === "" && redirect(`index.html${search}`), ""],
  ["redirects index.html to the folder", (name, search) => name === "index.html" && redirect(`./${search}`, 308), "index.html"],
  ["lists the folder", (name) => name === "" && { body: "<html><h1>Index of /school/maths</h1></html>" }, "index.html"],
  ["refuses the folder", (name) => name === "" && { status: 403 }, "index.html"],
]) {
  test(`a host that ${kind} gives later visits, each release at once, and offline use`, async ({ app, page, host, buildB }) => {
    host.answer = answer;
    const address = `${host.url}${entrance}?id=7`;
    await firstVisit(app, address);
    await expectBuild("a", app, address);
    host.folder = buildB;
    await expectBuild("b", app, address);
    // The browser would otherwise change workers at a moment of its own, in the middle of the next load.
    await updateWorker(page);
    host.down = true;
    for (const name of ["", "index.html?id=7"]) await expectBuild("b", app, host.url + name);
  });
}

test.describe("a site that moves takes its visitors along", () => {
  test("to another folder", async ({ app, page, host, buildB }) => {
    await firstVisit(app);
    Object.assign(host, { folder: buildB, path: "/new/", answer: (name, search) => redirect(`/new/${name}${search}`, 301) });
    await expectBuild("b", app);
    expect(new URL(page.url()).pathname).toBe("/new/");
  });

  test("to another origin, with the host's parameters", async ({ app, page, host, buildB }) => {
    await firstVisit(app);
    const newHost = await serve({ folder: buildB });
    host.answer = (name, search) => redirect(newHost.url + name + search, 301);
    await expectBuild("b", app, `${host.url}?id=7`);
    expect(page.url()).toContain(newHost.url);
    expect(newHost.requests[0]).toBe("/school/maths/?id=7");
    newHost.close();
  });

  test("by a notice left in its place", async ({ app, page, host }) => {
    await firstVisit(app);
    host.answer = (name) => (["", "index.html"].includes(name) ? { body: "<h1>We have moved</h1>" } : NOT_FOUND);
    await page.reload();
    await expect(page.locator("h1")).toHaveText("We have moved");
  });
});

const cutShort = (ending) => ({ edit: (name, body) => (name.endsWith(ending) ? body.subarray(0, body.length / 2) : body) });
const KEPT_FOR_A_DAY = { "cache-control": "max-age=86400" };

for (const [fault, settings] of [
  ["the wasm is missing", { answer: (name) => name.endsWith(".wasm") && NOT_FOUND }],
  ["the wasm is cut short", cutShort(".wasm")],
  ["the page is cut short", cutShort("index.html")],
  ["the folder is empty", { answer: () => NOT_FOUND }],
  ["a filter answers for everything", { answer: () => BLOCK_PAGE }],
  ["a filter answers for the page", { answer: (name) => ["", "index.html"].includes(name) && BLOCK_PAGE }],
  ["a filter answers for the wasm", { answer: (name) => name.endsWith(".wasm") && { ...BLOCK_PAGE, headers: KEPT_FOR_A_DAY } }],
  ["a filter redirects to its page", { answer: (name) => (name === "blocked" ? BLOCK_PAGE : redirect("/school/maths/blocked")) }],
]) {
  test(`when ${fault}, the stored release is shown and stays stored`, async ({ app, page, host, buildB }) => {
    await firstVisit(app);
    Object.assign(host, { folder: buildB, ...settings });
    await expectBuild("a", app);
    await updateWorker(page);
    host.down = true;
    await expectBuild("a", app);
    Object.assign(host, { down: false, answer: null, edit: null });
    await expectBuild("b", app);
  });
}

for (const [part, isLate] of [["page", (name) => name === ""], ["wasm", (name) => name.endsWith(".wasm")]]) {
  test(`while a new release's ${part} is held up, the stored release is shown`, async ({ app, host, buildB }) => {
    await firstVisit(app);
    let letThrough;
    const hold = new Promise((resolve) => (letThrough = resolve));
    // The old worker must bring the release by itself. A new one would take over in the middle of a load.
    Object.assign(host, { folder: buildB, answer: (name) => (name === "service-worker.js" ? { status: 503 } : isLate(name) && hold) });
    await expectBuild("a", app);
    letThrough();
    await expectBuild("b", app);
  });
}

test("a visitor whose store was emptied gets the app, and keeps it again", async ({ app, page, host }) => {
  await firstVisit(app);
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await expectBuild("a", app);
  await expect.poll(() => page.evaluate(async () => Boolean(await caches.match("index.html")))).toBe(true);
  host.down = true;
  await expectBuild("a", app);
});

test.describe("the one-file download", () => {
  const press = (page) => page.getByRole("link", { name: "one-file version" }).click();

  test("works offline, though no visit has fetched it", async ({ app, page, host }) => {
    await firstVisit(app, `${host.url}#show=teachers`);
    host.down = true;
    const [download] = await Promise.all([page.waitForEvent("download"), press(page)]);
    expect(download.suggestedFilename()).toBe("parity-lab.html");
    const withoutLanguages = readFileSync(join(DIST, "parity-lab.html"), "utf8").replace(/(data-words="[^,]*,)[^"]*/g, "$1");
    expect(readFileSync(await download.path(), "utf8") === withoutLanguages).toBe(true);
    expect(host.requests.join()).not.toContain("parity-lab.html");
  });

  test("is put together with every language when the host can be reached", async ({ app, page, host }) => {
    await firstVisit(app, `${host.url}#show=teachers`);
    const [download] = await Promise.all([page.waitForEvent("download"), press(page)]);
    expect(readFileSync(await download.path()).equals(readFileSync(join(DIST, "parity-lab.html")))).toBe(true);
    expect(host.requests.join()).not.toContain("parity-lab.html");
  });

  test.describe("with no service worker", () => {
    test.use({ serviceWorkers: "block" });

    test("comes from the host", async ({ app, page }) => {
      await app.open("show=teachers");
      const [download] = await Promise.all([page.waitForEvent("download"), press(page)]);
      expect(readFileSync(await download.path()).equals(readFileSync(join(DIST, "parity-lab.html")))).toBe(true);
    });

    for (const [fault, settings] of [["down", { down: true }], ["blocked", { answer: () => BLOCK_PAGE }]]) {
      test(`says why it fails when the host is ${fault}`, async ({ app, page, host }) => {
        await app.open("show=teachers");
        Object.assign(host, settings);
        await press(page);
        await expect(page.getByRole("dialog")).toContainText("could not be downloaded");
        await app.expectAccessible();
        await app.press("Close");
        await expect(page.getByRole("link", { name: "one-file version" })).toBeFocused();
      });
    }
  });
});
