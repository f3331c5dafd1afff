// Downloads and compiles the WebAssembly modules: the first part of the app, and the others that the build split off.

const appFiles = /** @type {HTMLTemplateElement} */ (document.getElementById("app-files"));

/** The addresses of the first module and of wasm-bindgen's script for it. In the one-file version they are `data:` URLs. */
export const { glue = "", wasm = "" } = appFiles.dataset;

export const isOneFile = glue.startsWith("data:");

/**
 * Each pack holds some of the other modules and stylesheets, and lists the links that need it and the parts that it styles. 
 * A build that was not split has none.
 */
const packs = [...appFiles.content.querySelectorAll("data")].map(({ value, dataset }) => ({
  address: dataset.file ?? "",
  holds: value.split(" "),
  neededBy: dataset.neededBy?.split(" ") ?? [],
  styles: dataset.styles?.split(" ") ?? [],
}));

/** @type {Map<string, Promise<WebAssembly.Module>>} */
const compiled = new Map();
/** @type {Set<string>} */
const failed = new Set();

/** @param {string} address */
async function download(address) {
  // After a failure, the browser's cache may hold a web filter's block page.
  const response = await fetch(address, { cache: failed.has(address) ? "reload" : "default" });
  // Compiling while it downloads needs the right MIME type, which some hosts do not send.
  // From a `data:` URL it would put the whole module into each line of a stack trace.
  const canStream = !isOneFile && response.headers.get("content-type") === "application/wasm";
  return canStream ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer());
}

/**
 * Downloads a module once, or again if that failed.
 * @param {string} address
 */
export function compile(address) {
  const module = compiled.get(address) ?? download(address);
  compiled.set(address, module);
  module.catch(() => {
    failed.add(address);
    if (compiled.get(address) === module) compiled.delete(address);
  });
  return module;
}

/**
 * Starts on the packs that a link needs. This reads the link only roughly: the app asks for any that it misses.
 * @param {string} link
 */
export function compileForLink(link) {
  /** @param {string} name */
  const parameter = (name) => link.match(new RegExp(`[#?&;]${name}=([\\w-]*)`, "i"))?.[1].toLowerCase();
  const implied = parameter("piles") !== undefined ? "nim" : parameter("check") !== undefined ? "assignment" : "board";
  const shown = parameter("show") ?? implied;
  const screen = shown === "assignment" && parameter("up-to") !== undefined ? "path-homework" : shown;
  // crates/app/build.rs writes these keys.
  const keys = parameter("set") !== undefined ? [screen] : [screen, `${screen}:${parameter("lesson") ?? ""}`];
  const needed = packs.filter(({ neededBy }) => keys.some((key) => neededBy.includes(key)));
  for (const { address } of needed) compile(address);
}

/** The stylesheets that have arrived, each at its place in the cascade. @type {CSSStyleSheet[]} */
const sheets = [];

/** @param {(typeof packs)[0]} pack */
async function adoptStyles({ address, holds }) {
  const pack = await compile(address);
  for (const place of holds.flatMap((id) => id.match(/^css(\d+)$/)?.[1] ?? []).map(Number)) {
    if (sheets[place]) continue;
    sheets[place] = new CSSStyleSheet();
    sheets[place].replaceSync(new TextDecoder().decode(WebAssembly.Module.customSections(pack, `styles_css${place}`)[0]));
    document.adoptedStyleSheets = sheets.filter(Boolean);
  }
}

/** What the splitter's loader calls in place of `fetch` and `instantiateStreaming`. See scripts/lib/split. */
export const loader = {
  /** @param {URL} file */
  async fetch({ pathname }) {
    const [, name, id] = pathname.match(/(\w+?_(\w+))\.wasm$/) ?? [];
    const styling = packs.filter(({ styles }) => styles.includes(id)).map(adoptStyles);
    const [pack] = await Promise.all([compile(packs.find(({ holds }) => holds.includes(id))?.address ?? ""), ...styling]);
    return WebAssembly.Module.customSections(pack, name)[0];
  },
  /** @type {(bytes: Promise<ArrayBuffer>, imports: WebAssembly.Imports) => Promise<unknown>} */
  instantiate: async (bytes, imports) => WebAssembly.instantiate(await bytes, imports),
};
