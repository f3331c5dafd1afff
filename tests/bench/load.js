// The first visit on a slow line.
import { serve } from "../support/server.js";
import { median } from "./clicks.js";

export async function measureLoad(browser) {
  const site = await serve({ gzip: true });
  const [text, board] = [[], []];
  for (let visit = 0; visit < 5; visit++) {
    const page = await browser.newPage({ serviceWorkers: "block" });
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 });
    await page.goto(site.url, { waitUntil: "commit" });
    board.push(await (await page.waitForFunction(() => document.querySelector("[data-square]") && performance.now())).jsonValue());
    text.push(await page.evaluate(() => performance.getEntriesByName("first-contentful-paint")[0].startTime));
    await page.close();
  }
  const seconds = (times) => (median(times) / 1000).toFixed(1);
  console.log(`At 1.6 Mbit/s and 150 ms: text after ${seconds(text)} s, a clickable board after ${seconds(board)} s`);
  site.close();
}
