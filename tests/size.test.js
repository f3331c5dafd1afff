import assert from "node:assert/strict";
import test from "node:test";
import { downloadSize } from "./support/size.js";

test("the download is at most 300 kB gzipped", (context) => {
  context.diagnostic(`${downloadSize()} bytes`);
  assert.ok(downloadSize() <= 300_000);
});
