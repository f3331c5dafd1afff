import assert from "node:assert/strict";
import test from "node:test";
import { downloadSize, hasWasmOpt } from "./support/size.js";

test("the download is at most 530 kB gzipped", (context) => {
  context.diagnostic(`${downloadSize()} bytes`);
  // CI must not let the budget go unchecked.
  if (!hasWasmOpt() && !process.env.CI) return context.skip("the budget is for a build with wasm-opt, and no recent one is installed");
  assert.ok(downloadSize() <= 530_000, hasWasmOpt() ? "over the budget" : "over the budget, since no recent wasm-opt is installed");
});
