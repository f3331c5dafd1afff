import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { DIST, serve } from "./support/server.js";

for (const path of ["words/en-XA.txt", "words/ar-XB.txt"]) {
  test(`${path} is served to the tests, and is not shipped`, async (context) => {
    const site = await serve();
    context.after(site.close);
    assert.equal((await fetch(site.url + path)).status, 200);
    assert.equal(existsSync(join(DIST, path)), false);
  });
}
