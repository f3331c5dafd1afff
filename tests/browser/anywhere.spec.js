import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { App, blockStorage, expect, test } from "../support/fixtures.js";
import { expectWorkingBoard } from "../support/releases.js";
import { serve } from "../support/server.js";

test.use({ serviceWorkers: "allow" });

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
  await app.loaded();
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
    await expect(page.frameLocator("iframe").locator("header")).toHaveCount(0);
    site.close();
    platform.close();
  });
}
