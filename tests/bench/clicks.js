// What it costs to move to another square or token and click it, against the hand-tuned baseline in the same run.
import { fileURLToPath } from "node:url";
import { serve } from "../support/server.js";
import { CASES } from "./screens.js";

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

/** Scrolls to a target, since the largest board does not fit the window, and says where it is. */
async function find(page, selector) {
  return page.locator(selector).evaluate((target) => {
    target.scrollIntoViewIfNeeded();
    const { x, y, width, height } = target.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  });
}

/** What a click changes, and a hover does not. */
const outcome = (page) =>
  page.evaluate(() => {
    const states = [...document.querySelectorAll("body *")].map((one) => [one.dataset.face, one.ariaLabel, one.ariaValueNow, one.ariaPressed]);
    return [location.hash, states].join();
  });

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
async function clickAround(browser, url, { link, prepare, target }) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, reducedMotion: "reduce", serviceWorkers: "block" });
  await page.goto(`${url}#${link}`);
  await prepare?.(page);
  await page.locator(target(1)).hover();
  // The rest of the app is downloaded once the page is idle, and is no part of a click.
  await page.waitForFunction(() => !document.querySelector(".app") || "loaded" in document.documentElement.dataset);
  const spent = await startMeter(page);
  const nextFrame = () => page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
  const clicks = [];
  for (let click = 0; click < CLICKS; click++) {
    const [{ x, y }, shown] = [await find(page, target(click)), await outcome(page)];
    await nextFrame();
    const before = await spent();
    await page.mouse.move(x, y);
    // A person's pointer arrives before the press, so the hover is drawn in a frame of its own.
    await nextFrame();
    await page.mouse.down();
    await page.mouse.up();
    await page.waitForTimeout(PAUSE_MS);
    clicks.push((await spent()).map((after, part) => after - before[part]));
    if ((await outcome(page)) === shown) throw new Error(`the click missed ${target(click)}`);
  }
  await page.close();
  return clicks;
}

export async function measureClicks(browser) {
  const app = await serve();
  const baseline = await serve({ folder: fileURLToPath(new URL("baseline", import.meta.url)), policy: null });
  const results = CASES.map(() => ({ ours: [], theirs: [] }));
  for (let round = 0; round < ROUNDS; round++) {
    const baselines = new Map();
    for (const [index, { ours, theirs }] of CASES.entries()) {
      results[index].ours.push(await clickAround(browser, app.url, ours));
      if (!baselines.has(theirs)) baselines.set(theirs, await clickAround(browser, baseline.url, theirs));
      results[index].theirs.push(baselines.get(theirs));
    }
  }
  for (const [index, { ours, theirs }] of results.entries()) {
    const ratios = ours.map((clicks, round) => typicalCost(clicks) / typicalCost(theirs[round]));
    const each = ratios.map((ratio) => ratio.toFixed(1)).join(", ");
    const times = [ours, theirs].map((rounds) => `${median(rounds.map(typicalCost)).toFixed(1)} ms`).join(" against ");
    console.log(`Click, ${CASES[index].name}: ${median(ratios).toFixed(1)}× the baseline (rounds: ${each}). ${times} (${shares(ours.flat())})`);
  }
  app.close();
  baseline.close();
}
