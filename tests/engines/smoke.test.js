// The board, Nim, a shared link, two embeds, the one-file version and a panic, in the engines other than Chromium.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { flipFor, turned } from "../support/brute-force.js";
import { DIST, serve } from "../support/server.js";
import { eventually, inEachEngine } from "./webdriver.js";

const SCREENSHOTS = join(DIST, "../target/screenshots");
const COINS = "HTTHTHHTTTHHHTHT".repeat(3) + "HHHTTTHTTHHTTTTH";

inEachEngine("the board, Nim, sharing and embeds", async ({ name, browser, site, context }) => {
  const shows = (value, expected) =>
    eventually(async () => assert.equal(await browser.run(`return document.querySelector('[data-value="${value}"]')?.textContent`), `${expected}`));
  async function photograph(screen) {
    // WebKit's picture lags behind its page.
    await pause(1000);
    mkdirSync(SCREENSHOTS, { recursive: true });
    writeFileSync(join(SCREENSHOTS, `${name}-${screen}.png`), await browser.screenshot());
  }

  for (const address of [pathToFileURL(join(DIST, "parity-lab.html")).href, site.url]) {
    await browser.open(`${address}?show=board&coins=${COINS}&key=42`);
    await shows("flip", flipFor(COINS, 42));
    await browser.click('[data-square="21"]');
    await shows("flip", flipFor(turned(COINS, 21), 42));
    await browser.reload();
    await shows("flip", flipFor(turned(COINS, 21), 42));
  }
  await photograph("board");

  await browser.open(`${site.url}#show=nim&reveal=all`);
  await shows("nim-sum", 1);
  await browser.click('[data-pile="2"] [data-take="2"]');
  await browser.click('[data-action="take"]');
  await shows("nim-sum", 3 ^ 5 ^ 5);
  await photograph("nim");

  await browser.click('[data-action="share"]');
  const shared = await eventually(() => browser.run("return document.querySelector('dialog[open] input').value"));
  assert.equal(shared, `${site.url}?show=nim&piles=3,5,7&moves=C2&rule=last-wins&reveal=all`);
  await photograph("share");
  await browser.open(shared);
  await shows("nim-sum", 3 ^ 5 ^ 5);

  const folder = join(DIST, "../target/two-embeds");
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "index.html"), `<!doctype html>${`<iframe src="${site.url}?coins=TTTT&key=0&embed=yes" width="600" height="700"></iframe>`.repeat(2)}`);
  const course = await serve({ folder, policy: null });
  context.after(course.close);
  await browser.open(course.url);
  for (const reloaded of [false, true]) {
    if (reloaded) await browser.reload();
    for (const frame of [0, 1]) {
      // WebKit loses hold of a frame that it entered while that was still loading.
      await eventually(async () => {
        await browser.frame(null);
        await browser.frame(frame);
        assert.ok(await browser.run("return document.querySelector('[data-square]') !== null"));
      });
      if (!reloaded) await browser.click(`[data-square="${frame + 1}"]`);
      await shows("flip", frame + 1);
      await browser.frame(null);
    }
  }
});

inEachEngine("a panic's message", async ({ browser, site }) => {
  await browser.open(`${site.url}#coins=TTTT&key=1`);
  await eventually(async () => assert.ok(await browser.run("return document.querySelector('[data-square]') !== null")));
  await browser.run(`
    Element.prototype.setAttribute = () => { throw "broken on purpose"; };
    setTimeout(() => document.querySelector('[data-square="2"]').click());
  `);
  await eventually(async () => assert.match(await browser.run("return document.querySelector('.notice textarea').value"), /^Panic: .*broken on purpose/s));
});
