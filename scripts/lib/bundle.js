// A step of the build: bundles the styles and scripts into the site with esbuild, and links them from the page.
// Usage: node bundle.js SITE debug|release
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { listFiles, replaceOne } from "./files.js";
import { BROWSERS, FIRST, WHOLE, bundleStyles } from "./styles.js";

const WEB = fileURLToPath(new URL("../../web", import.meta.url));
const site = resolve(process.argv[2]);
const minify = process.argv[3] === "release";

/**
 * @param {string} entry A path in web/, or an absolute one.
 * @param {import("esbuild").BuildOptions} options
 */
async function bundle(entry, options) {
  const defaults = { absWorkingDir: WEB, outdir: site, target: BROWSERS, bundle: true, minify };
  const { metafile, warnings } = await build({ ...defaults, entryPoints: [entry], ...options, metafile: true });
  if (warnings.length > 0) throw new Error(`esbuild has warnings about ${entry}`);
  return basename(Object.keys(metafile.outputs)[0]);
}

/** In a build that is split, the other screens' styles are in the packs. */
async function writeStyles() {
  const { contents } = await bundleStyles(existsSync(join(site, "parts")) ? FIRST : WHOLE, minify);
  const name = `styles-${createHash("sha256").update(contents).digest("hex").slice(0, 16)}.css`;
  writeFileSync(join(site, name), contents);
  return name;
}

/** Browsers back to Safari 11 can parse the result, so that it can tell them that they are too old. */
function bundleBootScript() {
  return bundle("boot/main.js", { entryNames: "boot-[hash]", target: "es2017", supported: { "dynamic-import": true } });
}

/** Rewrites wasm-bindgen's script in place. The one-file version needs it to import no other file. */
async function bundleGlue() {
  const glue = listFiles(site).find((path) => /^parity-lab.*\.js$/.test(path));
  if (!glue) throw new Error(`${site} has no script from wasm-bindgen`);
  // wasm-bindgen repeats the splitter's loader in its imports.
  await bundle(join(site, glue), { format: "esm", allowOverwrite: true, logOverride: { "duplicate-object-key": "silent" } });
}

const [styles, bootScript] = await Promise.all([
  writeStyles(),
  bundleBootScript(),
  bundleGlue(),
  bundle("worker/main.js", { entryNames: "service-worker" }),
]);

let page = readFileSync(join(site, "index.html"), "utf8");
page = replaceOne(page, /href="styles\.css"/, () => `href="${styles}"`);
page = replaceOne(page, /src="boot\.js"/, () => `src="${bootScript}"`);
writeFileSync(join(site, "index.html"), page);
