// What a coin click costs, against the hand-tuned baseline in the same run.
import { fileURLToPath } from "node:url";
import { serve } from "../support/server.js";

const CLICKS = 41;
const COSTS = ["ScriptDuration", "RecalcStyleDuration", "LayoutDuration"];

const sum = (values) => values.reduce((total, value) => total + value);
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

async function openBoard(browser, url, squares) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, reducedMotion: "reduce", serviceWorkers: "block" });
  const coins = Array.from({ length: squares }, (_, square) => ((square * square * 7 + square) % 11 < 5 ? "H" : "T")).join("");
  await page.goto(`${url}#show=board&coins=${coins}&key=42&reveal=all`);
  const coin = page.locator('[data-square="21"]');
  await coin.hover();
  const face = await coin.getAttribute("data-face");
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  async function spent() {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return sum(COSTS.map((cost) => metrics.find(({ name }) => name === cost).value * 1000));
  }
  const costs = [];
  return {
    async click(pause) {
      const before = await spent();
      await page.mouse.down();
      await page.mouse.up();
      await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
      await page.waitForTimeout(pause);
      costs.push((await spent()) - before);
    },
    async finish() {
      if ((await coin.getAttribute("data-face")) === face) throw new Error("the clicks did not turn the coin");
      await page.close();
      return median(costs);
    },
  };
}

/** The median cost on a freshly loaded page of each site. `pause` is the wait after a click, in ms. */
async function compare(browser, sites, squares, pause) {
  const medians = [];
  for (const { url } of sites) {
    const board = await openBoard(browser, url, squares);
    for (let click = 0; click < CLICKS; click++) await board.click(pause);
    medians.push(await board.finish());
  }
  return medians;
}

export async function measureClicks(browser) {
  const app = await serve();
  const baseline = await serve({ folder: fileURLToPath(new URL("baseline", import.meta.url)), policy: null });
  // A pause lets the app write its address and live region after every click, which the baseline never does.
  for (const [squares, pause, rounds] of [[64, 0, 11], [1024, 0, 3], [64, 400, 3]]) {
    const pairs = [];
    for (let round = 0; round < rounds; round++) pairs.push(await compare(browser, [app, baseline], squares, pause));
    const ratios = pairs.map(([ours, theirs]) => ours / theirs);
    const [ours, theirs] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])).toFixed(1));
    const each = ratios.map((ratio) => ratio.toFixed(2)).join(", ");
    console.log(`${pause ? "Unhurried click" : "Click"}, ${squares} squares: ${median(ratios).toFixed(2)}× the baseline (${ours} ms against ${theirs} ms; rounds: ${each})`);
  }
  app.close();
  baseline.close();
}
