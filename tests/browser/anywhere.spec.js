import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { App, blockStorage, expect, test } from "../support/fixtures.js";
import { DIST, serve } from "../support/server.js";

async function expectWorkingBoard(within) {
  await within.locator('[data-square="2"]').click();
  await expect(within.locator('[data-value="flip"]')).toHaveText("3");
}

/** Another release: a changed page, a renamed wasm file, and the build's own last step. */
function makeBuildB(folder) {
  cpSync(DIST, folder, { recursive: true });
  const wasm = readdirSync(folder).find((name) => name.endsWith(".wasm"));
  renameSync(join(folder, wasm), join(folder, "parity-lab-b_bg.wasm"));
  const page = readFileSync(join(folder, "index.html"), "utf8");
  writeFileSync(join(folder, "index.html"), page.replaceAll(wasm, "parity-lab-b_bg.wasm").replace("<html", "<html data-build=b"));
  execFileSync(join(DIST, "../scripts/lib/finish-site"), { env: { ...process.env, TRUNK_STAGING_DIR: folder } });
  return folder;
}

test.describe("with the service worker", () => {
  const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
  const cacheNames = (page) => page.evaluate(() => caches.keys());

  test("it works offline after one visit, and a new release waits for the next load", async ({ page }, testInfo) => {
    const site = await serve();
    const app = new App(page, site);
    await app.open();
    await controlled(page);
    site.down = true;
    await app.open(`${site.url}?coins=TTTT&key=1`);
    await expectWorkingBoard(page);

    const buildA = await cacheNames(page);
    Object.assign(site, { down: false, folder: makeBuildB(testInfo.outputPath("b")) });
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect.poll(async () => (await cacheNames(page)).includes(buildA[0])).toBe(false);
    await app.action("undo").click();
    await expect(page.locator("[data-build]")).toHaveCount(0);

    site.down = true;
    await app.reload();
    await expect(page.locator("[data-build]")).toHaveCount(1);
    await expectWorkingBoard(page);
    expect(app.errors).toEqual([]);
    site.close();
  });

  test("the very first load after a release is that release", async ({ page }, testInfo) => {
    const site = await serve();
    const app = new App(page, site);
    await app.open("coins=TTTT&key=1");
    await controlled(page);
    site.folder = makeBuildB(testInfo.outputPath("b"));
    await app.reload();
    await expect(page.locator("[data-build]")).toHaveCount(1);
    await expectWorkingBoard(page);
    site.close();
  });
});

test("it can be installed", async ({ playwright, launchOptions, site }, testInfo) => {
  // A private window, as the other tests use, never offers to install.
  const profile = await playwright.chromium.launchPersistentContext(testInfo.outputPath("profile"), launchOptions);
  const page = await profile.newPage();
  await new App(page, site).open();
  const devtools = await profile.newCDPSession(page);
  const [{ data }, { installabilityErrors }] = [await devtools.send("Page.getAppManifest"), await devtools.send("Page.getInstallabilityErrors")];
  expect([JSON.parse(data).name, installabilityErrors]).toEqual(["Parity Lab", []]);
  await profile.close();
});

test("the teachers' download runs from a file, with no request, and Share says it is local", async ({ app, page }, testInfo) => {
  await app.open("show=teachers");
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name: "one-file version" }).click()]);
  const file = testInfo.outputPath(download.suggestedFilename());
  await download.saveAs(file);
  const requests = [];
  page.on("request", (request) => /^http/.test(request.url()) && requests.push(request.url()));
  await app.open(`${pathToFileURL(file)}#coins=TTTT&key=1`);
  await expectWorkingBoard(page);
  await app.reload();
  expect(await app.coins()).toBe("TTHT");
  await app.press("Share");
  await expect(app.$("dialog")).toContainText("will not open on pupils’ devices");
  expect(requests).toEqual([]);
});

test("a wrong MIME type for wasm does not matter", async ({ page }) => {
  const site = await serve({ types: { ".wasm": "text/plain" } });
  const app = new App(page, site);
  await app.open("coins=TTTT&key=1");
  await expectWorkingBoard(page);
  expect(app.errors).toEqual([]);
  site.close();
});

test("the puzzle is stated before the wasm arrives", async ({ page, site }) => {
  await page.route("**/*.wasm", () => {});
  await page.goto(site.url, { waitUntil: "commit" });
  await expect(page.locator("main")).toContainText("A warden lays out coins");
});

for (const sandbox of ["", 'sandbox="allow-scripts"']) {
  test(`the embed snippet runs without navigation or storage ${sandbox}`, async ({ page }, testInfo) => {
    const site = await serve(sandbox ? { policy: null } : {});
    const app = new App(page, site);
    await page.addInitScript(blockStorage);
    await app.open("coins=TTTT&key=1");
    await app.press("Share");
    const snippet = (await app.input("embed").inputValue()).replace("<iframe", `<iframe ${sandbox}`);
    writeFileSync(testInfo.outputPath("index.html"), `<!doctype html><title>Course</title>${snippet}`);
    const platform = await serve({ folder: testInfo.outputPath(), policy: null });
    await page.goto(platform.url);
    await expectWorkingBoard(page.frameLocator("iframe"));
    await expect(page.frameLocator("iframe").locator("nav")).toHaveCount(0);
    site.close();
    platform.close();
  });
}
