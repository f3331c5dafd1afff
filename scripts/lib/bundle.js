// A step of the build: bundles the styles and scripts into the site with esbuild, and links them from the page.
// Usage: node bundle.js SITE debug|release
import { readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { listFiles, replaceOne } from "./files.js";

const WEB = fileURLToPath(new URL("../../web", import.meta.url));
/** The oldest browsers that web/boot/browser.js lets in. */
const BROWSERS = ["safari16.4", "ios16.4", "chrome111", "firefox113"];
const site = resolve(process.argv[2]);
const minify = process.argv[3] === "release";

/**
 * @param {string} entry A path in web/, or an absolute one.
 * @param {import("esbuild").BuildOptions} options
 */
async function bundle(entry, options) {
  const defaults = { absWorkingDir: WEB, outdir: site, target: BROWSERS, bundle: true, minify };
  const { metafile, warnings } = await build({ ...defaults, entryPoints: [entry], ...options, metafile: true });
  // esbuild only warns of a syntax error in CSS.
  if (warnings.length > 0) throw new Error(`esbuild has warnings about ${entry}`);
  return { name: basename(Object.keys(metafile.outputs)[0]), inputs: Object.keys(metafile.inputs) };
}

/** @param {string} folder */
const stylesheetsIn = (folder) => listFiles(folder).filter((path) => path.endsWith(".css"));

/**
 * Expands `@import "./folder/*.css"`, which esbuild does not do itself.
 * @type {import("esbuild").Plugin}
 */
const importFolders = {
  name: "import-folders",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /\/\*\.css$/ }, ({ resolveDir, path }) => ({ path: join(resolveDir, path) }));
    onLoad({ filter: /\/\*\.css$/ }, ({ path }) => {
      const imports = stylesheetsIn(dirname(path)).map((name) => `@import "./${name}";`);
      return { contents: imports.join("\n"), loader: "css" };
    });
  },
};

async function bundleStyles() {
  const { name, inputs } = await bundle("styles/main.css", { entryNames: "styles-[hash]", plugins: [importFolders] });
  const forgotten = stylesheetsIn(join(WEB, "styles")).find((path) => !inputs.includes(`styles/${path}`));
  if (forgotten) throw new Error(`Move web/styles/${forgotten} into web/styles/screens, or import it in web/styles/main.css`);
  return name;
}

/** Browsers back to Safari 11 can parse the result, so that it can tell them that they are too old. */
async function bundleBootScript() {
  const { name } = await bundle("boot/main.js", { entryNames: "boot-[hash]", target: "es2017", supported: { "dynamic-import": true } });
  return name;
}

/** Rewrites wasm-bindgen's script in place. The one-file version needs it to import no other file. */
async function bundleGlue() {
  const glue = listFiles(site).find((path) => /^parity-lab.*\.js$/.test(path));
  if (!glue) throw new Error(`${site} has no script from wasm-bindgen`);
  // wasm-bindgen repeats the splitter's loader in its imports.
  await bundle(join(site, glue), { format: "esm", allowOverwrite: true, logOverride: { "duplicate-object-key": "silent" } });
}

const [styles, bootScript] = await Promise.all([
  bundleStyles(),
  bundleBootScript(),
  bundleGlue(),
  bundle("worker/main.js", { entryNames: "service-worker" }),
]);

let page = readFileSync(join(site, "index.html"), "utf8");
page = replaceOne(page, /href="styles\.css"/, () => `href="${styles}"`);
page = replaceOne(page, /src="boot\.js"/, () => `src="${bootScript}"`);
writeFileSync(join(site, "index.html"), page);
