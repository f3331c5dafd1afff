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
  async function spent() {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return sum(COSTS.map((cost) => metrics.find(({ name }) => name === cost).value * 1000));
  }
  const costs = [];
  return {
    async click(pause) {
      // A slowed page spins a whole core even when idle, so only one is slowed at a time.
      await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
      const before = await spent();
      await page.mouse.down();
      await page.mouse.up();
      await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
      await page.waitForTimeout(pause);
      costs.push((await spent()) - before);
      await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    },
    async finish() {
      if ((await coin.getAttribute("data-face")) === face) throw new Error("the clicks did not turn the coin");
      await page.close();
      return median(costs);
    },
  };
}

/** The median cost on each freshly loaded page. They take turns, so the machine's moods hit both. */
async function compare(browser, sites, squares, pause) {
  const boards = await Promise.all(sites.map(({ url }) => openBoard(browser, url, squares)));
  for (let click = 0; click < CLICKS; click++) {
    for (const board of boards) await board.click(pause);
  }
  return Promise.all(boards.map((board) => board.finish()));
}

export async function measureClicks(browser) {
  const app = await serve();
  const baseline = await serve({ folder: fileURLToPath(new URL("baseline", import.meta.url)), policy: null });
  // A pause lets the app write its address after every click, which the baseline never does.
  for (const [squares, pause, rounds] of [[64, 0, 7], [1024, 0, 3], [64, 400, 1]]) {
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
