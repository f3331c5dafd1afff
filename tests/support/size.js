import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { MOST_KB } from "../../scripts/lib/split/budgets.js";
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
/** A lesson opens on its title, so these check the exhibits. */
const STEPS = ["step=11", "step=19", "step=23", "lesson=errors&step=race", "lesson=errors&step=ticket", "lesson=errors&step=book", "lesson=circle&step=rows"].map((step) => `lesson&${step}`);
const LESSONS = ["taster", "trick", "why", "nim", "errors", "circle"];

export const BUDGETS = [
  { name: "The board", most: MOST_KB.board, links: shows("board") },
  { name: "Nim", most: MOST_KB.nim, links: shows("nim") },
  {
    name: "Any other puzzle, the path or practice",
    most: MOST_KB.pupil,
    links: shows("trick", "parity", "digits", "pattern", "path", "practice"),
  },
  { name: "A pupil's homework or exit ticket", most: MOST_KB.pupil, links: shows("assignment&seed=1", "assignment&ticket=flip.10010100.5") },
  { name: "The path as homework", most: MOST_KB.pathHomework, links: shows("assignment&up-to=chessboard&seed=1") },
  { name: "A teacher's tool", most: MOST_KB.teacher, links: shows("teachers", "set", "worksheet", "homework", "marking") },
  { name: "A lesson, its plan or its pack", most: MOST_KB.teacher, links: shows("plan", "pack", ...LESSONS.map((id) => `lesson&lesson=${id}`), ...STEPS) },
];
