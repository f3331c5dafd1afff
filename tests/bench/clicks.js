// What a coin click costs, against the hand-tuned baseline in the same run.
import { fileURLToPath } from "node:url";
import { serve } from "../support/server.js";

const CLICKS = 41;
const COSTS = ["ScriptDuration", "RecalcStyleDuration", "LayoutDuration"];

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

async function openBoard(browser, url, squares) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, reducedMotion: "reduce", serviceWorkers: "block" });
  const coins = Array.from({ length: squares }, (_, square) => ((square * square * 7 + square) % 11 < 5 ? "H" : "T")).join("");
  await page.goto(`${url}#show=board&coins=${coins}&key=42&reveal=all`);
  await page.locator("[data-flip]").waitFor();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const totals = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return COSTS.map((cost) => metrics.find(({ name }) => name === cost).value * 1000);
  };
  const coin = page.locator('[data-square="21"]');
  await coin.hover();
  const settle = () => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 50))));
  await settle();
  const samples = [];
  async function click() {
    const face = await coin.getAttribute("data-face");
    const before = await totals();
    await page.mouse.down();
    await page.mouse.up();
    await settle();
    samples.push((await totals()).map((total, index) => total - before[index]));
    if ((await coin.getAttribute("data-face")) === face) throw new Error("the click did not turn the coin");
  }
  return { page, click, samples };
}

function summary({ samples }) {
  const parts = COSTS.map((_, index) => median(samples.map((sample) => sample[index])).toFixed(2));
  const total = median(samples.map((sample) => sample.reduce((sum, part) => sum + part)));
  return { total, text: `${total.toFixed(2)} ms (script ${parts[0]}, style ${parts[1]}, layout ${parts[2]})` };
}

export async function measureClicks(browser) {
  const app = await serve();
  const baseline = await serve({ folder: fileURLToPath(new URL("baseline", import.meta.url)), policy: null });
  for (const squares of [64, 1024]) {
    const boards = [await openBoard(browser, app.url, squares), await openBoard(browser, baseline.url, squares)];
    for (let click = 0; click < CLICKS; click++) {
      for (const board of boards) await board.click();
    }
    const [ours, theirs] = boards.map(summary);
    console.log(`Click, ${squares} squares: ${(ours.total / theirs.total).toFixed(2)}× the baseline\n  app      ${ours.text}\n  baseline ${theirs.text}`);
    for (const { page } of boards) await page.close();
  }
  app.close();
  baseline.close();
}
