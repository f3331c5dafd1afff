// A first visit on a slow line, against a build with one module in the same run.
import { fileURLToPath } from "node:url";
import { serve } from "../support/server.js";
import { median } from "./clicks.js";

const VISITS = 5;
const LINE = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };
// scripts/bench builds it.
const UNSPLIT = fileURLToPath(new URL("../../target/unsplit", import.meta.url));

/** Each link, and the control whose appearance ends the wait. */
const LINKS = {
  "The board": ["show=board", "[data-square]"],
  Nim: ["show=nim", "[data-pile]"],
  "A pupil's homework": ["show=assignment&seed=1", '[data-input="name"]'],
  "A lesson": ["show=lesson", ".app h1"],
};

async function secondsToOpen(browser, site, [link, control]) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", LINE);
  await page.goto(`${site.url}?${link}`, { waitUntil: "commit" });
  const time = await (await page.waitForFunction((control) => document.querySelector(control) && performance.now(), control)).jsonValue();
  await page.close();
  return time / 1000;
}

export async function measureLoad(browser) {
  const sites = [await serve({ gzip: true }), await serve({ gzip: true, folder: UNSPLIT })];
  for (const [name, link] of Object.entries(LINKS)) {
    const times = sites.map(() => []);
    for (let visit = 0; visit < VISITS; visit++) {
      for (const [index, site] of sites.entries()) times[index].push(await secondsToOpen(browser, site, link));
    }
    const [split, unsplit] = times.map(median);
    console.log(`Load, ${name}: ${(split / unsplit).toFixed(2)}× the unsplit build (${split.toFixed(1)} s against ${unsplit.toFixed(1)} s)`);
  }
  sites.forEach((site) => site.close());
}
