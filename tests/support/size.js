import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "./server.js";

/** The gzipped size of some of the site's files. */
export const kilobytesOf = (paths) => paths.reduce((total, path) => total + gzipSync(readFileSync(join(DIST, path))).length, 0) / 1000;

/** Opens a link in a new tab, and returns the files that had arrived when its screen appeared. Icons are not waited for. */
export async function filesNeededBy(browser, site, link) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.addInitScript(() => {
    const record = () => document.querySelector(".app") && (window.arrived ??= performance.getEntriesByType("resource").map(({ name }) => name));
    new MutationObserver(record).observe(document, { childList: true, subtree: true });
  });
  await page.goto(`${site.url}?${link}`);
  const addresses = await (await page.waitForFunction(() => window.arrived)).jsonValue();
  await page.close();
  return ["index.html", ...addresses.map((address) => address.slice(site.url.length)).filter((path) => !/\.(png|webmanifest)$/.test(path))];
}

const shows = (...screens) => screens.map((screen) => `show=${screen}`);
const LESSONS = ["taster", "trick", "why", "nim", "errors", "circle"];

/** The most that each kind of link may need, in kB. docs/performance.md has the same table. */
export const BUDGETS = [
  { name: "The board", most: 270, links: shows("board") },
  { name: "Nim", most: 370, links: shows("nim") },
  {
    name: "Any other puzzle, the path or practice",
    most: 460,
    links: shows("trick", "parity", "pattern", "path", "practice"),
  },
  { name: "A pupil's homework or exit ticket", most: 460, links: shows("assignment&seed=1", "assignment&ticket=flip.10010100.5") },
  { name: "A teacher's tool", most: 580, links: shows("teachers", "set", "worksheet", "homework", "marking") },
  { name: "A lesson, its plan or its pack", most: 580, links: shows("plan", "pack",  ...LESSONS.map((id) => `lesson&lesson=${id}`)) },
];
