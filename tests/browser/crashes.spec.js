import { expect, test } from "../support/fixtures.js";
import { expectWorkingBoard } from "../support/releases.js";

/** A module that calls its one import and then traps: (func (export "f") call $m.f unreachable). */
const MODULE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 2, 7, 1, 1, 109, 1, 102, 0, 0, 3, 2, 1, 0, 7, 5, 1, 1, 102, 0, 1, 10, 7, 1, 5, 0, 16, 0, 0, 11];

test("a refusal that the wasm asked for is not a crash", async ({ app, page }) => {
  await app.open("coins=TTTT&key=1");
  const stack = await page.evaluate(async (bytes) => {
    const refuse = () => void Promise.reject(new TypeError("Permissions check failed"));
    const { instance } = await WebAssembly.instantiate(new Uint8Array(bytes), { m: { f: refuse } });
    const reported = new Promise((resolve) => addEventListener("unhandledrejection", resolve));
    try {
      instance.exports.f();
    } catch {
      // Only the refusal is to reach the page.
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
    expect(app.errors.splice(0).join()).toContain("unreachable");
  });
}
