import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "../support/fixtures.js";
import { expectWorkingBoard } from "../support/releases.js";
import { DIST } from "../support/server.js";

/** A module that calls its one import and then traps: (func (export "f") call $m.f unreachable). */
const MODULE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 2, 7, 1, 1, 109, 1, 102, 0, 0, 3, 2, 1, 0, 7, 5, 1, 1, 102, 0, 1, 10, 7, 1, 5, 0, 16, 0, 0, 11];

test("a browser API that the wasm called may reject without a crash", async ({ app, page }) => {
  await app.open("coins=TTTT&key=1");
  const stack = await page.evaluate(async (bytes) => {
    const refuse = () => void Promise.reject(new TypeError("Permissions check failed"));
    const { instance } = await WebAssembly.instantiate(new Uint8Array(bytes), { m: { f: refuse } });
    const reported = new Promise((resolve) => addEventListener("unhandledrejection", resolve));
    try {
      instance.exports.f();
    } catch {
      // Only the rejection should reach the page.
    }
    return (await reported).reason.stack;
  }, MODULE);
  expect(stack).toContain("wasm");
  await expectWorkingBoard(page);
  expect(app.errors.splice(0)).toEqual(["Permissions check failed"]);
});

for (const place of ["timer", "promise"]) {
  test(`a trap in a ${place} is a crash`, async ({ app, page }) => {
    await app.open("coins=TTTT&key=1");
    await page.evaluate(
      async ([bytes, place]) => {
        const { instance } = await WebAssembly.instantiate(new Uint8Array(bytes), { m: { f() {} } });
        if (place === "timer") setTimeout(instance.exports.f);
        else Promise.resolve().then(instance.exports.f);
      },
      [MODULE, place],
    );
    await expect(app.headline).toHaveText("Sorry, Parity Lab has stopped");
    await expect(app.$("textarea")).toHaveValue(/^RuntimeError: unreachable/);
    expect(app.errors.splice(0).join()).toContain("unreachable");
  });
}

/** Yew panics when it cannot set an attribute, and quotes the error. */
async function causePanic(app, message = "broken on purpose") {
  const original = await app.page.evaluateHandle(() => Element.prototype.setAttribute);
  await app.page.evaluate((message) => {
    Element.prototype.setAttribute = () => {
      throw new Error(message);
    };
  }, message);
  await app.square(2).dispatchEvent("click");
  await app.$("main.notice").waitFor();
  await original.evaluate((original) => void (Element.prototype.setAttribute = original));
  await expect.poll(() => app.errors.join()).toContain("unreachable");
  app.errors.length = 0;
}

test("after a panic, Reload returns to the same position", async ({ app }) => {
  await app.open("coins=HTTH&key=1");
  await causePanic(app);
  await expect(app.headline).toHaveText("Sorry, Parity Lab has stopped");
  await app.press("Reload");
  await expect.poll(app.coins).toBe("HTTH");
});

test("a panic's message is offered for a bug report, as text", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open("coins=HTTH&key=1");
  await causePanic(app, "</textarea><h2>markup</h2>");
  const report = page.getByRole("textbox", { name: "Details for a bug report" });
  await expect(report).toBeHidden();
  await page.getByText("Details for a bug report").click();
  await expect(report).toHaveValue(/^Panic: panicked at .*\.rs:\d+:\d+:\n.*<\/textarea><h2>markup<\/h2>.*\nLink: .*coins=HTTH.*\nBrowser: .*Chrome/s);
  await expect(app.$("h2")).toHaveCount(0);
  await app.press("Copy");
  await expect(page.getByRole("status")).toHaveText("Copied.", { useInnerText: true });
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(await report.inputValue());
  await app.expectToFit();
});

test("with no clipboard, the one-file version selects its report, which holds no folder or script", async ({ app, page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await app.open(`${pathToFileURL(join(DIST, "parity-lab.html"))}#coins=HTTH&key=1&lang=es`);
  await causePanic(app);
  await page.getByText("Detalles para informar del error").click();
  await app.press("Copiar");
  await expect(page.getByRole("status")).toHaveText(/^Este navegador no permitió copiar/, { useInnerText: true });
  const selected = await app.$("textarea").evaluate((field) => field.value.slice(field.selectionStart, field.selectionEnd));
  expect(selected).toContain("broken on purpose");
  expect(selected).not.toContain(DIST);
  expect(selected).not.toContain("base64");
});
