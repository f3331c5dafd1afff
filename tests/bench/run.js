import { chromium } from "@playwright/test";
import { chromiumOptions } from "../support/programs.js";
import { measureClicks } from "./clicks.js";
import { measureLoad } from "./load.js";
import { measureMemory } from "./memory.js";
import { measureSize } from "./size.js";

const PARTS = { clicks: measureClicks, load: measureLoad, memory: measureMemory, size: measureSize };
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (!chosen.every((name) => Object.hasOwn(PARTS, name))) {
  console.error("usage: scripts/bench [clicks] [load] [memory] [size]");
  process.exit(2);
}

const browser = await chromium.launch(chromiumOptions);
console.log(`Chromium ${browser.version()}`);
for (const name of chosen) await PARTS[name](browser);
await browser.close();
