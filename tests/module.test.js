import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { DIST } from "./support/server.js";

test("the module holds no source path from the computer that built it", () => {
  const name = readdirSync(DIST).find((name) => name.endsWith(".wasm"));
  assert.deepEqual(readFileSync(join(DIST, name), "latin1").match(/[\w./-]*\/\w+\.rs/g), null);
});
