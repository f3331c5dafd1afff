import { chromium } from "@playwright/test";
import { chromiumOptions } from "../support/programs.js";
import { downloadSize } from "../support/size.js";
import { measureClicks } from "./clicks.js";
import { measureLoad } from "./load.js";
import { measureMemory } from "./memory.js";

const browser = await chromium.launch(chromiumOptions);
console.log(`Chromium ${browser.version()}\nDownload: ${Math.round(downloadSize() / 1000)} kB gzipped`);
for (const measure of [measureClicks, measureLoad, measureMemory]) await measure(browser);
await browser.close();
