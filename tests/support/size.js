import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "./server.js";

/** Gzipped bytes of what a visit in English downloads to run. The one-file build is the same again, for saving. */
export function downloadSize() {
  const files = readdirSync(DIST, { recursive: true }).filter((name) => /\.(html|css|js|wasm)$/.test(name) && name !== "parity-lab.html");
  return files.reduce((total, name) => total + gzipSync(readFileSync(join(DIST, name))).length, 0);
}
