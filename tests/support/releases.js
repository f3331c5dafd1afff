import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect } from "./fixtures.js";
import { DIST } from "./server.js";

/** For a page opened at `coins=TTTT&key=1`. */
export async function expectWorkingBoard(within) {
  await within.locator('[data-square="2"]').click();
  await expect(within.locator('[data-value="flip"]')).toHaveText("3");
}

/** Has the browser look for a new worker, and waits until that is active or has failed. */
export async function updateWorker(page) {
  // A new worker does not take over while the page is still fetching through the old one.
  await page.locator("html[data-loaded]").waitFor({ state: "attached" });
  const worker = await page.evaluateHandle(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update().catch(() => {});
    return registration.installing ?? registration.waiting ?? registration.active;
  });
  const hasLeft = (states, timeout) => page.waitForFunction(([worker, states]) => !states.includes(worker.state), [worker, states], { timeout, polling: 50 });
  await hasLeft(["parsed", "installing"], 60_000);
  // If the old worker was busy when the new one arrived, Chromium waits for it to stop, and under a debugger it never does.
  await hasLeft(["installed"], 5000).catch(() => stopWorkers(page));
  await hasLeft(["installed", "activating"], 60_000);
}

async function stopWorkers(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("ServiceWorker.enable");
  await devtools.send("ServiceWorker.stopAllWorkers");
  await devtools.detach();
}

/** Runs the build's last step again, on a changed copy of the site. */
export function finishSite(folder) {
  execFileSync(process.execPath, [fileURLToPath(new URL("../../scripts/lib/finish-site.js", import.meta.url)), folder]);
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
  finishSite(folder);
  return folder;
}
