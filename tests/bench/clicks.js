// What it costs to move to another square or token and click it, against the hand-tuned baseline in the same run.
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

const coins = (squares) => Array.from({ length: squares }, (_, square) => ((square * square * 7 + square) % 11 < 5 ? "H" : "T")).join("");

/** An odd stride never comes back to a square. */
const onSquares = (squares) => (click) => `[data-square="${(21 + click * 363) % squares}"]`;
const board = (squares) => ({ link: `show=board&coins=${coins(squares)}&key=42&reveal=all`, target: onSquares(squares) });

/** The baseline has only a board, so the last two are set against its 64 squares. */
const CASES = [
  { name: "64 squares", ours: board(64), theirs: board(64) },
  { name: "1024 squares", ours: board(1024), theirs: board(1024) },
  {
    name: "picking Nim tokens",
    ours: { link: "show=nim&piles=9,12,15&reveal=all", target: (click) => `[data-pile="${click % 3}"] [data-take="${1 + (click % 7)}"]` },
    theirs: board(64),
  },
  {
    name: "picking a square on the path",
    ours: { link: `show=path&stop=chessboard&task=2&coins=${coins(64)}&key=42`, target: onSquares(64) },
    theirs: board(64),
  },
];

/** Scrolls to a target, since the largest board does not fit the window, and says where it is. */
const find = (page, selector) =>
  page.evaluate((selector) => {
    const target = document.querySelector(selector);
    target.scrollIntoViewIfNeeded();
    const { x, y, width, height } = target.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  }, selector);

/** What a click changes, and a hover does not. */
const outcome = (page) =>
  page.evaluate(() => [...document.querySelectorAll("[data-square], [data-pile]")].map((one) => [one.dataset.face, one.ariaLabel, one.ariaValueNow]).join());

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
async function clickAround(browser, url, { link, target }) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, reducedMotion: "reduce", serviceWorkers: "block" });
  await page.goto(`${url}#${link}`);
  await page.locator(target(1)).hover();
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
  for (const measured of CASES) {
    const [ours, theirs] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      ours.push(await clickAround(browser, app.url, measured.ours));
      theirs.push(await clickAround(browser, baseline.url, measured.theirs));
    }
    const ratios = ours.map((clicks, round) => typicalCost(clicks) / typicalCost(theirs[round]));
    const each = ratios.map((ratio) => ratio.toFixed(2)).join(", ");
    console.log(`Click, ${measured.name}: ${median(ratios).toFixed(2)}× the baseline (rounds: ${each})`);
    for (const [name, rounds] of [["App", ours], ["Baseline", theirs]]) {
      console.log(`  ${name}: ${median(rounds.map(typicalCost)).toFixed(1)} ms (${shares(rounds.flat())})`);
    }
  }
  app.close();
  baseline.close();
}
