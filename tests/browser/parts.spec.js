// The app is downloaded in parts. These hold some back, as a slow or broken network would.
import { cpSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { App, test as base, expect } from "../support/fixtures.js";
import { expectWorkingBoard, finishSite } from "../support/releases.js";
import { DIST, serve } from "../support/server.js";

const BOARD = "coins=TTTT&key=1";
const isPart = (name) => name.startsWith("parts/");
const refuseParts = (name) => isPart(name) && { status: 404 };

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const host = await serve();
    await use(host);
    host.close();
  },
  // The browser and the loader both log a failed download.
  app: async ({ page, host }, use) => {
    const app = new App(page, host);
    await use(app);
    expect(app.errors.filter((error) => !/Failed to (load|fetch)|WebAssembly\.compile|could not be downloaded/.test(error))).toEqual([]);
  },
});

/** Holds back the files that `matches`, until the returned function is called. */
function hold(host, matches) {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  host.answer = (name) => matches(name) && held;
  return () => release();
}

const nimLink = (app) => app.$("nav").getByRole("link", { name: "Nim", exact: true });
const notice = (app) => app.$("[data-download]");
const partsAskedFor = (host) => new Set(host.requests.filter((address) => address.includes("/parts/")));

test("a link's parts and language are asked for before the first module has arrived, and only once", async ({ app, page, host }) => {
  for (const link of ["piles=3,4&lang=es", "show=lesson&lesson=errors&lang=uk", "show=lesson&lang=ar"]) {
    await page.goto("about:blank");
    host.requests.length = 0;
    const release = hold(host, (name) => name.endsWith("_bg.wasm"));
    await page.goto(`${host.url}?${link}`);
    await expect.poll(() => host.requests.some((address) => address.includes("/words/"))).toBe(true);
    // Any part that the boot script missed would now be refused.
    await page.route("**/parts/*", (route) => route.abort());
    release();
    await expect(app.headline.first()).toBeVisible();
    await expect(app.$(".app")).toBeVisible();
    await page.unrouteAll();
    expect(host.requests.filter((address) => address.includes("/words/"))).toHaveLength(1);
  }
});

test("the rest is downloaded unasked, so that no screen waits", async ({ app, host }) => {
  await app.open(BOARD);
  await app.loaded();
  expect(partsAskedFor(host).size).toBe(readdirSync(join(DIST, "parts")).length);
  host.down = true;
  for (const link of ["show=lesson&lesson=circle", "show=marking", "show=hats"]) {
    await app.follow(link);
    await expect(app.headline.first()).toBeVisible();
    await expect(notice(app)).toHaveCount(0);
  }
});

test("a slow part says that it is coming, and the open screen works meanwhile", async ({ app, page, host }) => {
  const release = hold(host, isPart);
  await app.open(BOARD);
  await nimLink(app).click();
  await expect(notice(app).getByRole("status")).toHaveText("“Nim” is loading…");
  await app.expectAccessible();
  await expectWorkingBoard(page);
  await expect(page).toHaveURL(/coins=TTHT/);
  release();
  await expect(app.$("[data-pile]")).toHaveCount(3);
  await page.goBack();
  await expect(app.square(2)).toHaveAttribute("data-face", "H");
});

test("a slow part does not open once the user has gone elsewhere", async ({ app, page, host }) => {
  const release = hold(host, isPart);
  await app.open(BOARD);
  await nimLink(app).click();
  await expect(notice(app)).toBeVisible();
  await page.goBack();
  await expect(notice(app)).toHaveCount(0);
  release();
  await app.action("share").click();
  await expect(app.$("dialog .qr")).toBeVisible();
  await expect(app.$("[data-square]")).toHaveCount(4);
});

for (const [fault, answer] of [
  ["is missing", refuseParts],
  ["is a filter's page that the browser keeps", (name) => isPart(name) && { body: "<h1>Blocked</h1>", headers: { "cache-control": "max-age=86400" } }],
]) {
  test(`a part that ${fault} gets a message and a retry`, async ({ app, page, host }) => {
    host.answer = answer;
    await app.open(BOARD);
    await nimLink(app).click();
    await expect(app.alert).toContainText("“Nim” could not be loaded.");
    await expect(app.action("retry")).toBeFocused();
    await app.expectAccessible();
    await app.action("retry").click();
    await expect(app.action("retry")).toBeFocused();
    await expectWorkingBoard(page);
    host.answer = null;
    await app.action("retry").click();
    await expect(app.$("[data-pile]")).toHaveCount(3);
    await expect(notice(app)).toHaveCount(0);
  });
}

test("cancelling the message puts the open screen back in the address", async ({ app, page, host }) => {
  host.answer = refuseParts;
  await app.open(BOARD);
  await nimLink(app).click();
  await app.press("Cancel");
  await expect(notice(app)).toHaveCount(0);
  await expect(page).toHaveURL(/coins=TTTT/);
  await expect(app.$("main")).toBeFocused();
});

test("the open screen's own entry, and Cancel, stop the wait for a slow part", async ({ app, page, host }) => {
  const release = hold(host, isPart);
  await app.open(BOARD);
  for (const stop of [app.$("nav [aria-current]"), app.button("Cancel")]) {
    await nimLink(app).click();
    await stop.click();
    await expect(page).toHaveURL(/coins=TTTT/);
  }
  release();
  await app.loaded();
  await expectWorkingBoard(page);
});

test("the rest is downloaded after all, once a failing network recovers", async ({ app, host }) => {
  host.answer = refuseParts;
  await app.open(BOARD);
  await expect.poll(() => partsAskedFor(host).size).toBeGreaterThan(0);
  host.answer = null;
  await app.loaded();
  expect(partsAskedFor(host).size).toBe(readdirSync(join(DIST, "parts")).length);
});

test("Back leads from a reload that failed to the screen that was working", async ({ app, page, host }) => {
  host.answer = refuseParts;
  await app.open(BOARD);
  await expectWorkingBoard(page);
  await nimLink(app).click();
  await expect(app.action("retry")).toBeVisible();
  await page.reload();
  await expect(page.getByText("It could not load")).toBeVisible();
  await page.goBack();
  await expect(app.square(2)).toHaveAttribute("data-face", "H");
});

test("Share can be retried too, and its message replaces another", async ({ app, host }) => {
  host.answer = refuseParts;
  await app.open(BOARD);
  await nimLink(app).click();
  await expect(app.action("retry")).toBeVisible();
  await app.action("share").click();
  await expect(app.alert).toContainText("“Share” could not be loaded.");
  host.answer = null;
  await app.action("retry").click();
  await expect(app.$("dialog .qr")).toBeVisible();
});

test("a link whose own part fails can be retried", async ({ app, page, host }) => {
  host.answer = refuseParts;
  await page.goto(`${host.url}?piles=1,2`);
  await expect(page.getByText("It could not load")).toBeVisible();
  host.answer = null;
  await app.action("retry").click();
  await expect(app.$("[data-pile]")).toHaveCount(2);
});

test("a tab that is open across a release takes none of its parts, and a reload loses nothing", async ({ app, page, host }, testInfo) => {
  const next = testInfo.outputPath("next");
  cpSync(DIST, next, { recursive: true });
  const parts = readdirSync(join(next, "parts"));
  // The build names every part by a hash of the whole release.
  const [hash] = parts[0].split("-");
  expect(readdirSync(next)).toContain(`parity-lab-${hash}_bg.wasm`);
  for (const part of parts) renameSync(join(next, "parts", part), join(next, "parts", part.replace(hash, "next")));
  writeFileSync(join(next, "index.html"), readFileSync(join(next, "index.html"), "utf8").replaceAll(`parts/${hash}`, "parts/next"));
  finishSite(next);

  host.answer = refuseParts;
  await app.open(BOARD);
  await expectWorkingBoard(page);
  Object.assign(host, { folder: next, answer: null });
  await nimLink(app).click();
  await expect(app.alert).toContainText("reload the page");
  await app.reload();
  await expect(app.$("[data-pile]")).toHaveCount(3);
  await app.go("Chessboard");
  expect(await app.coins()).toBe("TTHT");
  await app.action("undo").click();
  await expect(app.square(2)).toHaveAttribute("data-face", "T");
});
