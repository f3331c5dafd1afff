import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { blockStorage, expect, test } from "../support/fixtures.js";
import { DIST } from "../support/server.js";

test("it works with storage blocked and replaceState throwing", async ({ app, page }) => {
  await page.addInitScript(blockStorage);
  await page.addInitScript(() => {
    history.replaceState = () => {
      throw new DOMException("too many", "SecurityError");
    };
  });
  await app.open("coins=TTTT&key=1");
  await app.square(2).click();
  await app.square(3).click();
  await app.action("undo").click();
  await expect(app.value("flip")).toHaveText("3");
  await expect(page).toHaveURL(/coins=TTHT/);
  await app.reload();
  expect(await app.coins()).toBe("TTHT");
});

test("numbers stay true under a translator", async ({ app }) => {
  await app.open("coins=TTTT&key=1");
  const press = (name) => () => app.press(name);
  for (const step of [() => app.square(2).click(), ...["Step by step", "Set up", "XOR the heads", "Count groups", "Close", "Flip"].map(press)]) {
    await app.translate();
    await step();
  }
  await expect(app.answer).toHaveText("Flip square 3");
  await app.translate();
  await app.square(1).click();
  await expect(app.$(".answer")).toHaveText("Flip square 2The 2s parity group changes, and then the board says 1.");
  await expect(app.$(".counted")).toHaveText(["1odd", "1odd"]);
});

test("a failed load says so", async ({ app, page, site }) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto(site.url);
  await expect(page.getByText("It could not load")).toBeVisible();
  await expect(page.locator("textarea")).toHaveValue(/^TypeError: Failed to fetch/);
  await app.expectAccessible();
  app.errors.length = 0;
});

for (const [browser, removeFeature] of [
  ["Safari 16.3", () => delete window.CompressionStream],
  ["Chrome 110", () => (CSS.supports = (property, value) => !value.includes("color-mix"))],
]) {
  test(`a browser like ${browser} is told that it is too old, in the reader's language`, async ({ app, page, site }) => {
    await page.addInitScript(removeFeature);
    await page.goto(site.url);
    await expect(app.headline).toHaveText("This browser is too old for Parity Lab");
    await expect(app.$("main")).toContainText("Safari 16.4");
    await app.expectAccessible();
    await page.goto(`${pathToFileURL(join(DIST, "parity-lab.html"))}?lang=es-MX`);
    await expect(app.headline).toHaveText("Este navegador es demasiado antiguo para Parity Lab");
    await expect(app.$("#app")).toHaveCount(0);
  });
}

test("however slow the device, the page is never left half drawn", async ({ app, page }) => {
  await page.addInitScript(() => {
    let now = Date.now();
    Date.now = () => (now += 20);
    window.halfDrawn = [];
    new MutationObserver(() => {
      const blank = document.querySelector("[data-square]:not([data-face]), .digit > :empty, h1:empty");
      if (blank) window.halfDrawn.push(blank.outerHTML);
    }).observe(document, { childList: true, subtree: true });
  });
  await app.open("show=board");
  await app.action("edit").click();
  await app.choose("Board", "16 squares");
  await app.go("Learn");
  await page.getByRole("link", { name: /^Practice/ }).click();
  await expect(page).toHaveTitle(/^Practice/);
  expect(await page.evaluate(() => window.halfDrawn)).toEqual([]);
});

test("a refused full-screen request is no crash", async ({ app, page }) => {
  await page.addInitScript(() => {
    Element.prototype.requestFullscreen = () => Promise.reject(new TypeError("not allowed"));
  });
  await app.open("coins=TTTT&key=1");
  await app.action("menu").click();
  await app.press("Full screen");
  await expect(app.$("header")).toContainText("would not go full screen");
  await app.square(2).click();
  await expect(app.value("flip")).toHaveText("3");
});
