// A step of the build: replaces Trunk's one module with a first part and others, which the app loads on demand.
// Trunk has no hook before wasm-bindgen, so this starts again from the linker's module.
// Usage: node split/index.js SITE debug|release
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { listFiles, replaceOne } from "../files.js";
import { LATER, bundleStyles, screensOf } from "../styles.js";
import { budgetOf } from "./budgets.js";
import { fitPacks, writePack } from "./pack.js";

/** More would waste fewer bytes, but take more requests and compress less well. */
const MOST_PACKS = 64;
/** A little more than the page, its stylesheet and its scripts, gzipped. */
const PAGE_BYTES = 41_000;
const [site, profile] = process.argv.slice(2);
const work = mkdtempSync(join(tmpdir(), "parity-lab-"));
process.on("exit", () => rmSync(work, { recursive: true }));
const [first, glue, loader] = ["app_bg.wasm", "app.js", "__wasm_split.js"].map((name) => join(work, name));

/** @param {string} name One of the splitter's modules. */
const pathOf = (name) => join(work, `${name}.wasm`);

/** @param {string} program @param {string[]} args */
const run = (program, ...args) => execFileSync(program, args, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"], maxBuffer: Infinity });

/** Repeats Trunk's build, which has nothing left to do, so that cargo says where its results are. */
function findCargoOutput() {
  const flags = ["--package=parity-lab", "--features=split", "--target=wasm32-unknown-unknown", `--profile=${profile === "release" ? "release" : "dev"}`];
  const lines = run("cargo", "build", "--quiet", "--offline", "--message-format=json", ...flags).trim().split("\n");
  const messages = lines.map((line) => JSON.parse(line)).filter(({ package_id }) => package_id?.includes("#parity-lab@"));
  /** These tables are from crates/app/build.rs. @type {Record<"needs" | "steps" | "draws", Record<string, string[]>>} */
  const tables = JSON.parse(readFileSync(join(messages.find((message) => message.out_dir).out_dir, "parts.json"), "utf8"));
  return { linked: messages.find((message) => message.executable).executable, ...tables };
}

/**
 * A "split" has one part's own code. A "chunk" is shared by the parts that the loader names above it.
 * @param {string} name
 */
function describe(name) {
  const comment = new RegExp(`/\\* (.*) \\*/\\nconst __${name} `);
  const parts = (name.match(/^split_(.*)/) ?? readFileSync(loader, "utf8").match(comment))?.[1].split(", ");
  if (!parts) throw new Error(`The splitter's loader does not say which parts use ${name}`);
  return { names: [name], bytes: statSync(pathOf(name)).size, parts };
}

/**
 * A stylesheet is packed like a module, for the parts that draw its screen. Its name has its place in the cascade.
 * @param {string} path
 * @param {number} index
 */
async function describeStyles(path, index) {
  const [screens, name] = [LATER.includes(path) ? screensOf(path) : Object.keys(draws), `styles_css${index}`];
  if (screens.length === 0 || screens.some((screen) => !draws[screen])) throw new Error(`Name web/styles/${path} for a screen's \`show\`, or import it in a screen's stylesheet`);
  const parts = [...new Set(screens.flatMap((screen) => draws[screen]))];
  const { contents } = await bundleStyles([path], profile === "release");
  writeFileSync(pathOf(name), contents);
  return { names: [name], bytes: contents.length, parts: parts.filter((part) => part !== "First") };
}

/** Joins the loader to wasm-bindgen's script. It gets its modules from web/boot/modules.js, which knows their addresses. */
async function bundleGlue() {
  const define = {
    fetch: "parityLabBoot.fetch",
    "WebAssembly.instantiateStreaming": "parityLabBoot.instantiate",
    "import.meta.url": '"file:///"',
  };
  await build({ entryPoints: [loader], outfile: loader, allowOverwrite: true, define });
  await build({ entryPoints: [glue], outfile: glue, allowOverwrite: true, bundle: true, format: "esm", logLevel: "error" });
}

const { linked, needs, steps, draws } = findCargoOutput();
run("wasm-split-cli", linked, work, "--out-name=app", "--target=web");
run("wasm-bindgen", join(work, "app.wasm"), `--out-dir=${work}`, "--target=web", "--no-typescript", "--no-demangle", "--keep-lld-exports");
const names = listFiles(work).flatMap((file) => file.match(/^(?:chunk|split)_.*(?=\.wasm$)/) ?? []);
if (profile === "release") run("bash", "scripts/lib/optimize-wasm", first, ...names.map(pathOf));
const firstBytes = PAGE_BYTES + gzipSync(readFileSync(first)).length;
const kindsOfLink = new Map([...Object.values(needs), ...Object.values(steps)].map((parts) => [parts.join(), { parts, room: budgetOf(parts) - firstBytes }])).values();
// The overrides are repeated, so that they still come last.
const modules = [...names.map(describe), ...(await Promise.all([...LATER, "overrides.css"].map(describeStyles)))];
/** @param {{ names: string[] }} pack */
const contentsOf = ({ names }) => writePack(names.map((name) => [name, readFileSync(pathOf(name))]));
const packs = fitPacks(modules, [...kindsOfLink].filter(({ parts }) => !parts.includes("First")), MOST_PACKS, (pack) => gzipSync(contentsOf(pack)).length);
const contents = packs.map(contentsOf);
await bundleGlue();

// One hash names every file, so that a page only ever gets files that were built together.
const hash = createHash("sha256").update(Buffer.concat([readFileSync(glue), readFileSync(first), ...contents])).digest("hex").slice(0, 16);
let page = readFileSync(join(site, "index.html"), "utf8");
for (const trunks of listFiles(site).filter((path) => /^parity-lab-.*\.(js|wasm)$/.test(path))) {
  const ours = trunks.replace(/(?<=^parity-lab-)[0-9a-f]+/, hash);
  rmSync(join(site, trunks));
  copyFileSync(trunks.endsWith(".js") ? glue : first, join(site, ours));
  page = page.replaceAll(trunks, ours);
}

mkdirSync(join(site, "parts"));
const list = packs.map(({ names, parts }, index) => {
  const path = `parts/${hash}-${index}.wasm`;
  writeFileSync(join(site, path), contents[index]);
  const [holds, links] = [names.map((name) => name.replace(/^\w+?_/, "")), Object.keys(needs).filter((link) => needs[link].some((part) => parts.includes(part)))];
  const styled = new Set(modules.filter((module) => module.names[0].startsWith("styles_") && names.includes(module.names[0])).flatMap((module) => module.parts));
  return `<data value="${holds.join(" ")}" data-file="${path}" data-needed-by="${links.join(" ")}" data-styles="${[...styled].join(" ")}"></data>`;
});
writeFileSync(join(site, "index.html"), replaceOne(page, /<template id="app-files"[^>]*>/, (start) => start + list.join("")));
