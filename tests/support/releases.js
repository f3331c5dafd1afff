import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "./fixtures.js";
import { DIST } from "./server.js";

/** For a page opened at `coins=TTTT&key=1`. */
export async function expectWorkingBoard(within) {
  await within.locator('[data-square="2"]').click();
  await expect(within.locator('[data-value="flip"]')).toHaveText("3");
}

/** Another release: a changed page, a renamed wasm file, a file in a folder, and the build's own last step. */
export function makeBuildB(folder) {
  cpSync(DIST, folder, { recursive: true });
  const wasm = readdirSync(folder).find((name) => name.endsWith(".wasm"));
  renameSync(join(folder, wasm), join(folder, "parity-lab-b_bg.wasm"));
  mkdirSync(join(folder, "extra/deep"), { recursive: true });
  writeFileSync(join(folder, "extra/deep/words.txt"), "on demand");
  const page = readFileSync(join(folder, "index.html"), "utf8");
  writeFileSync(join(folder, "index.html"), page.replaceAll(wasm, "parity-lab-b_bg.wasm").replace("<html", "<html data-build=b"));
  execFileSync(join(DIST, "../scripts/lib/finish-site"), { env: { ...process.env, TRUNK_STAGING_DIR: folder } });
  return folder;
}
