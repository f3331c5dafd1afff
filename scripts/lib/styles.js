// Lists the stylesheets in cascade order, and bundles any of them with esbuild.
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { listFiles } from "./files.js";

const STYLES = fileURLToPath(new URL("../../web/styles", import.meta.url));
/** The oldest browsers that web/boot/browser.js lets in. */
export const BROWSERS = ["safari16.4", "ios16.4", "chrome111", "firefox113"];

const all = listFiles(STYLES).filter((path) => path.endsWith(".css"));
/** @param {string} folder */
const within = (folder) => all.filter((path) => path.startsWith(`${folder}/`));

/** What the shell and the board need. */
export const FIRST = ["main.css", "overrides.css"];
/** What only the other screens need. The overrides are repeated, so that they still come last. */
export const LATER = [...within("widgets"), ...within("screens"), "overrides.css"];
export const WHOLE = ["main.css", ...LATER];

/**
 * The `show` of the screen that a stylesheet is for, if it is for one alone.
 * @param {string} path
 */
export const screenOf = (path) => path.match(/^screens\/([^./]+)/)?.[1];

/**
 * @param {string[]} paths
 * @param {boolean} minify
 */
export async function bundleStyles(paths, minify) {
  const stdin = { contents: paths.map((path) => `@import "./${path}";`).join("\n"), resolveDir: STYLES, loader: /** @type {const} */ ("css") };
  const options = { stdin, absWorkingDir: join(STYLES, ".."), target: BROWSERS, bundle: true, minify };
  const { outputFiles, metafile, warnings } = await build({ ...options, write: false, metafile: true });
  // esbuild only warns of a syntax error in CSS.
  if (warnings.length > 0) throw new Error(`esbuild has warnings about ${paths.join(", ")}`);
  const forgotten = paths.includes("main.css") && all.find((path) => !LATER.includes(path) && !(`styles/${path}` in metafile.inputs));
  if (forgotten) throw new Error(`Move web/styles/${forgotten} into web/styles/screens, or import it in web/styles/main.css`);
  return outputFiles[0];
}
