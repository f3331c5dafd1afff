import { serve } from "../support/server.js";

export async function measureMemory(browser) {
  const site = await serve();
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(site.url);
  await page.locator("[data-square]").first().waitFor();
  const devtools = await page.context().newCDPSession(page);
  for (const [clicks, total] of [[1000, "1,000"], [9000, "10,000"]]) {
    const wasm = await page.evaluate(async (clicks) => {
      for (let click = 0; click < clicks; click++) {
        document.querySelector(`[data-square="${(click * 37) % 64}"]`).click();
        await (click % 20 ? null : new Promise(requestAnimationFrame));
      }
      // Starting the app a second time only hands back its exports.
      const app = await import(document.getElementById("app-files").dataset.glue.replace(/^\.\//, location.pathname));
      return (await app.default()).memory.buffer.byteLength;
    }, clicks);
    await page.waitForTimeout(1000);
    await devtools.send("HeapProfiler.collectGarbage");
    const [{ usedSize }, { nodes }] = [await devtools.send("Runtime.getHeapUsage"), await devtools.send("Memory.getDOMCounters")];
    console.log(`After ${total} clicks: wasm ${Math.round(wasm / 1000)} kB, JavaScript heap ${Math.round(usedSize / 1000)} kB, ${nodes} DOM nodes`);
  }
  await page.close();
  site.close();
}
