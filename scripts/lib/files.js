// What bundle.js and finish-site.js share.
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";

/**
 * The relative path of each file in a folder and its subfolders, except hidden ones. The order is the same on every computer.
 * @param {string} folder
 */
export function listFiles(folder) {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return paths.filter((path) => !/(^|\/)\./.test(path) && statSync(join(folder, path)).isFile()).sort();
}

/**
 * Like `String.replace`, but throws if nothing matches, so that a change to index.html cannot skip a step unnoticed.
 * @param {string} page
 * @param {RegExp} pattern
 * @param {(match: string, ...groups: string[]) => string} replacement
 */
export function replaceOne(page, pattern, replacement) {
  if (!pattern.test(page)) throw new Error(`index.html has nothing that matches ${pattern}`);
  return page.replace(pattern, replacement);
}
