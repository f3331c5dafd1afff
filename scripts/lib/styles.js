// Lists the stylesheets in cascade order, and bundles any of them with esbuild.
import { readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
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
/** What only the other screens need. */
export const LATER = [...within("widgets"), ...within("screens")];
export const WHOLE = ["main.css", ...LATER, "overrides.css"];

/** @param {string} path */
function importsOf(path) {
  const imports = readFileSync(join(STYLES, path), "utf8").matchAll(/^@import "(.*)";/gm);
  return Array.from(imports, ([, imported]) => join(dirname(path), imported));
}

/**
 * The `show` of each screen that needs a stylesheet: the one that it is named for, and those that import it.
 * @param {string} path
 * @returns {string[]}
 */
export function screensOf(path) {
  const importers = LATER.filter((other) => importsOf(other).includes(path));
  return [path.match(/^screens\/([^./]+)/)?.[1] ?? [], ...importers.map(screensOf)].flat();
}

/**
 * Leaves out what one later stylesheet imports of another, since each has its own place in the cascade.
 * @type {import("esbuild").Plugin}
 */
const skipLaterImports = {
  name: "skip-later-imports",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /\.css$/ }, ({ importer, path }) => (LATER.includes(relative(STYLES, importer)) ? { path, namespace: "skipped" } : null));
    onLoad({ filter: /./, namespace: "skipped" }, () => ({ contents: "", loader: "css" }));
  },
};

/**
 * @param {string[]} paths
 * @param {boolean} minify
 */
export async function bundleStyles(paths, minify) {
  const stdin = { contents: paths.map((path) => `@import "./${path}";`).join("\n"), resolveDir: STYLES, loader: /** @type {const} */ ("css") };
  const options = { stdin, absWorkingDir: join(STYLES, ".."), target: BROWSERS, bundle: true, minify, plugins: [skipLaterImports] };
  const { outputFiles, metafile, warnings } = await build({ ...options, write: false, metafile: true });
  // esbuild only warns of a syntax error in CSS.
  if (warnings.length > 0) throw new Error(`esbuild has warnings about ${paths.join(", ")}`);
  const forgotten = paths.includes("main.css") && all.find((path) => !LATER.includes(path) && !(`styles/${path}` in metafile.inputs));
  if (forgotten) throw new Error(`Move web/styles/${forgotten} into web/styles/screens, or import it in web/styles/main.css`);
  return outputFiles[0];
}
