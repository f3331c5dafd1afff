import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import test from "node:test";
import { fileURLToPath } from "node:url";
import { findProgram } from "./support/programs.js";

const OPTIMIZE_WASM = fileURLToPath(new URL("../scripts/lib/optimize-wasm", import.meta.url));

/** Runs the build's step with only mocks of these versions on PATH. A mock writes its version into the module. */
function optimizeWith(context, versions) {
  const folder = mkdtempSync(join(tmpdir(), "parity-lab-"));
  context.after(() => rmSync(folder, { recursive: true }));
  for (const program of ["bash", "dirname", "sed"]) symlinkSync(findProgram(program), join(folder, program));
  const mocks = versions.map((version) => {
    const bin = join(folder, version);
    const script = `#!/bin/sh\nif [ "$1" = --version ]; then echo "wasm-opt version ${version}"; else printf "${version}" >"$2"; fi\n`;
    mkdirSync(bin);
    writeFileSync(join(bin, "wasm-opt"), script, { mode: 0o755 });
    return bin;
  });
  writeFileSync(join(folder, "app.wasm"), "untouched");
  const env = { PATH: [...mocks, folder].join(delimiter), PARITY_LAB_CACHE: folder };
  const { status, stderr } = spawnSync(OPTIMIZE_WASM, [join(folder, "app.wasm")], { env, encoding: "utf8" });
  return { status, saysSo: stderr.includes("Building without wasm-opt"), module: readFileSync(join(folder, "app.wasm"), "utf8") };
}

for (const versions of [[], ["108"], ["116 (version_116)"], ["unknown"]]) {
  test(`with wasm-opt [${versions}], the build goes on without it and says so`, (context) => {
    assert.deepEqual(optimizeWith(context, versions), { status: 0, saysSo: true, module: "untouched" });
  });
}

test("an old wasm-opt does not hide a recent one", (context) => {
  assert.deepEqual(optimizeWith(context, ["108", "121 (version_121)"]), { status: 0, saysSo: false, module: "121 (version_121)" });
});
