// The last step of the build: writes the one-file version, and the list of files that the service worker stores.
// It may be run again on a site that has been changed.
// Usage: node finish-site.js SITE
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { extname, join } from "node:path";
import { RECIPE_FILE, fillRecipe, placeholder } from "../../web/worker/recipe.js";
import { listFiles, replaceOne } from "./files.js";

const [PAGE, ONE_FILE, WORKER] = ["index.html", "parity-lab.html", "service-worker.js"];
const FILE_LIST = /<meta name="parity-lab-files"[^>]*>/;
/** @type {Record<string, string>} */
const MEDIA_TYPES = { ".js": "text/javascript", ".png": "image/png", ".txt": "text/plain", ".wasm": "application/wasm" };
const site = process.argv[2];

/** @param {string} path */
const read = (path) => readFileSync(join(site, path), "utf8");

/**
 * @param {string} path
 * @param {string} text
 */
const write = (path, text) => writeFileSync(join(site, path), text);

/**
 * Enough of a file's SHA-256 to detect accidental damage.
 * @param {string} path
 */
const digestOf = (path) => createHash("sha256").update(readFileSync(join(site, path))).digest("hex").slice(0, 12);

/** @param {string} path */
const dataUrl = (path) => `data:${MEDIA_TYPES[extname(path)]};base64,${placeholder("base64", path)}`;

/**
 * Turns the page into the recipe of the one-file version.
 * @param {string} page
 */
function recipeFor(page) {
  /** Removes a tag from the page, and returns its match. @param {RegExp} pattern */
  const take = (pattern) => {
    const match = page.match(pattern) ?? [];
    page = replaceOne(page, pattern, () => "");
    return match;
  };
  take(FILE_LIST);
  const [, icon] = take(/<link rel="icon" href="([^"]+)"[^>]*>/);
  const [, styles] = take(/<link rel="stylesheet" href="([^"]+)"[^>]*>/);
  const [, bootScript] = take(/<script defer src="([^"]+)"><\/script>/);
  const [appFiles] = take(/<template id="app-files".*?<\/template>/s);
  // The manifest and the preloads would be requests for other files.
  page = page.replace(/<link [^>]*>/g, "");
  // The comments describe the tags that have just been removed.
  page = page.replace(/<!--.*?-->/gs, "").replace(/^\s*\n/gm, "");

  const head = `<link rel="icon" href="${dataUrl(icon)}" />\n<style>${placeholder("text", styles)}</style>\n`;
  page = replaceOne(page, /<\/head>/, (end) => head + end);
  // An inline script cannot be deferred, so it goes last. The app looks for #app-files in the body, to recognise this file.
  page = replaceOne(page, /<\/body>/, (end) => `${appFiles}\n<script>${placeholder("text", bootScript)}</script>${end}`);

  // A `data-` attribute that holds the address of one of the site's files gets the file itself: a module, a script or a language.
  const files = listFiles(site);
  return page.replace(/ (data-[\w-]+)="([^"]+)"/g, (attribute, name, address) => {
    const path = files.find((path) => `/${address}`.endsWith(`/${path}`));
    return path ? `\n${name}="${dataUrl(path)}"` : attribute;
  });
}

/** Each file to store for offline use, as `path=digest`. A language is left out, since it is stored only when it is used. */
function fileList() {
  const paths = listFiles(site).filter((path) => ![PAGE, ONE_FILE, WORKER].includes(path) && !path.startsWith("words/"));
  return paths.map((path) => `${path}=${digestOf(path)}`).join(" ");
}

const recipe = recipeFor(read(PAGE));
write(RECIPE_FILE, recipe);
write(ONE_FILE, await fillRecipe(recipe, (path) => readFile(join(site, path))));
write(PAGE, replaceOne(read(PAGE), FILE_LIST, () => `<meta name="parity-lab-files" content="${fileList()}" />`));
// A browser installs the worker again only when its script changes, so the script ends with the page's digest.
write(WORKER, `${read(WORKER).replace(/\/\/ Release \w+\n$/, "")}// Release ${digestOf(PAGE)}\n`);
