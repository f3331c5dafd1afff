// What it costs to move to another square and turn its coin, against the hand-tuned baseline in the same run.
import { fileURLToPath } from "node:url";
import { serve } from "../support/server.js";

const CLICKS = 17;
const ROUNDS = 3;
// Long enough for the app to write its address and live region after every click.
const PAUSE_MS = 400;
const COSTS = { script: "ScriptDuration", style: "RecalcStyleDuration", layout: "LayoutDuration" };

const sum = (values) => values.reduce((total, value) => total + value);
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** A click's cost is a list of milliseconds, one for each of COSTS. */
const typicalCost = (clicks) => median(clicks.map(sum));

function shares(clicks) {
  const share = (part) => sum(clicks.map((click) => click[part])) / sum(clicks.flat());
  return Object.keys(COSTS).map((name, part) => `${name} ${Math.round(100 * share(part))}%`).join(", ");
}

/** Scrolls to a square, since the largest board does not fit the window. Says where it is and what it shows. */
const findSquare = (page, number) =>
  page.evaluate((number) => {
    const square = document.querySelector(`[data-square="${number}"]`);
    square.scrollIntoViewIfNeeded();
    const { x, y, width, height } = square.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2, face: square.dataset.face };
  }, number);

async function startMeter(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return Object.values(COSTS).map((cost) => metrics.find(({ name }) => name === cost).value * 1000);
  };
}

/** The cost of each click on a freshly loaded page. */
async function clickAround(browser, url, squares) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, reducedMotion: "reduce", serviceWorkers: "block" });
  const coins = Array.from({ length: squares }, (_, square) => ((square * square * 7 + square) % 11 < 5 ? "H" : "T")).join("");
  await page.goto(`${url}#show=board&coins=${coins}&key=42&reveal=all`);
  await page.locator("[data-square]").first().hover();
  const spent = await startMeter(page);
  const nextFrame = () => page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
  const clicks = [];
  for (let click = 0; click < CLICKS; click++) {
    // An odd stride never comes back to a square.
    const number = (21 + click * 363) % squares;
    const { x, y, face } = await findSquare(page, number);
    await nextFrame();
    const before = await spent();
    await page.mouse.move(x, y);
    // A person's pointer arrives before the press, so the hover is drawn in a frame of its own.
    await nextFrame();
    await page.mouse.down();
    await page.mouse.up();
    await page.waitForTimeout(PAUSE_MS);
    clicks.push((await spent()).map((after, part) => after - before[part]));
    if ((await findSquare(page, number)).face === face) throw new Error(`the click missed square ${number} of ${squares}`);
  }
  await page.close();
  return clicks;
}

export async function measureClicks(browser) {
  const app = await serve();
  const baseline = await serve({ folder: fileURLToPath(new URL("baseline", import.meta.url)), policy: null });
  for (const squares of [64, 1024]) {
    const [ours, theirs] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      ours.push(await clickAround(browser, app.url, squares));
      theirs.push(await clickAround(browser, baseline.url, squares));
    }
    const ratios = ours.map((clicks, round) => typicalCost(clicks) / typicalCost(theirs[round]));
    const each = ratios.map((ratio) => ratio.toFixed(2)).join(", ");
    console.log(`Click, ${squares} squares: ${median(ratios).toFixed(2)}× the baseline (rounds: ${each})`);
    for (const [name, rounds] of [["App", ours], ["Baseline", theirs]]) {
      console.log(`  ${name}: ${median(rounds.map(typicalCost)).toFixed(1)} ms (${shares(rounds.flat())})`);
    }
  }
  app.close();
  baseline.close();
}
