import { chromium } from "@playwright/test";
import { chromiumOptions } from "../support/programs.js";
import { measureClicks } from "./clicks.js";

const browser = await chromium.launch(chromiumOptions);
console.log(`Chromium ${browser.version()}`);
await measureClicks(browser);
await browser.close();
