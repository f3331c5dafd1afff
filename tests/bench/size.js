// Where the download's bytes are. Functions have names only before wasm-opt, so that module is the one divided up.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "../support/server.js";

const NAMED_MODULE = join(DIST, "../target/wasm-bindgen/release/parity-lab_bg.wasm");
const [CODE, DATA, FUNCTION_NAMES] = [10, 11, 1];
// The first that fits a function's name claims it. A component's view is compiled into Yew's function for it.
const OWNERS = [
  ["screens and widgets", /parity_lab::|parity_lab\[/],
  ["activities and the core", /parity_(activities|core|words)/],
  ["Yew", /yew/],
  ["the standard library and the rest", /./],
];

const kilobytes = (...parts) => `${Math.round(gzipSync(Buffer.concat(parts)).length / 1000)} kB`;

class Reader {
  constructor(bytes) {
    this.bytes = Buffer.from(bytes);
    this.at = 0;
  }

  number() {
    let value = 0;
    for (let weight = 1; ; weight *= 128) {
      const byte = this.bytes[this.at++];
      value += (byte % 128) * weight;
      if (byte < 128) return value;
    }
  }

  /** Bytes that follow their length. */
  run() {
    const length = this.number();
    return this.bytes.subarray(this.at, (this.at += length));
  }

  list(read) {
    return Array.from({ length: this.number() }, read);
  }

  sections() {
    const sections = new Map();
    while (this.at < this.bytes.length) sections.set(this.number(), this.run());
    return sections;
  }
}

const sectionsOf = (module) => new Reader(module.subarray(8)).sections();

function codeByOwner(bytes) {
  const module = new WebAssembly.Module(bytes);
  const imported = WebAssembly.Module.imports(module).filter(({ kind }) => kind === "function").length;
  const named = new Reader(new Reader(WebAssembly.Module.customSections(module, "name")[0]).sections().get(FUNCTION_NAMES));
  const names = new Map(named.list(() => [named.number() - imported, named.run().toString()]));
  const code = new Reader(sectionsOf(bytes).get(CODE));
  const bodies = code.list((_, index) => ({ body: code.run(), owner: OWNERS.find(([, fits]) => fits.test(names.get(index) ?? "?"))[0] }));
  return OWNERS.map(([name]) => [name, gzipSync(Buffer.concat(bodies.filter(({ owner }) => owner === name).map(({ body }) => body))).length]);
}

export function measureSize() {
  const files = (pattern) => readdirSync(DIST, { recursive: true }).filter((name) => pattern.test(name));
  const read = (name) => readFileSync(join(DIST, name));
  const sections = sectionsOf(read(files(/\.wasm$/)[0]));
  console.log(`Gzipped: code ${kilobytes(sections.get(CODE))}, data with the English ${kilobytes(sections.get(DATA))}, styles ${kilobytes(...files(/\.css$/).map(read))}, page and scripts ${kilobytes(...files(/^index\.html$|\.js$/).map(read))}`);
  const owners = codeByOwner(readFileSync(NAMED_MODULE));
  const total = owners.reduce((sum, [, size]) => sum + size, 0);
  console.log(`  Code: ${owners.map(([name, size]) => `${name} ${Math.round((100 * size) / total)}%`).join(", ")}`);
  console.log(`  Languages: ${files(/^words.*\.txt$/).map((name) => `${name} ${kilobytes(read(name))}`).join(", ")}`);
}
