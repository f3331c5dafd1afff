import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import test from "node:test";
import css from "@eslint/css";
import { Linter } from "eslint";
import { DIST } from "./support/server.js";

const ROOT = join(DIST, "..");
const GLUE = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "wasm-bindgen/release/parity-lab.js");
const LAYOUT = ["comments", "end", "loc", "parent", "range", "start", "tokens"];

function compacted(name, text) {
  const folder = mkdtempSync(join(tmpdir(), "parity-lab-"));
  const file = join(folder, name);
  writeFileSync(file, text);
  execFileSync(join(ROOT, "scripts/lib/compact"), [file]);
  const result = readFileSync(file, "utf8");
  rmSync(folder, { recursive: true });
  return result;
}

/** The syntax tree, without what only describes the layout. */
function meaning(name, text) {
  const linter = new Linter();
  const faults = linter.verify(text, [{ files: ["*.css"], plugins: { css }, language: "css/css" }], { filename: name, allowInlineConfig: false });
  assert.deepEqual(faults, []);
  return JSON.stringify(linter.getSourceCode().ast, (key, value) => {
    if (LAYOUT.includes(key)) return undefined;
    // The parser leaves a custom property's value as text.
    return value?.type === "Raw" ? value.value.trim().replace(/\s+/g, " ").replaceAll(", ", ",") : value;
  });
}

test("compacting keeps the meaning of every shipped style and script", () => {
  const sources = readdirSync(join(ROOT, "web"), { recursive: true }).filter((name) => /\.(css|js)$/.test(name));
  for (const path of [GLUE, ...sources.map((name) => join(ROOT, "web", name))]) {
    const [name, text] = [basename(path), readFileSync(path, "utf8")];
    assert.ok(meaning(name, compacted(name, text)) === meaning(name, text), path);
  }
});

test("styles lose comments and spaces, except in strings, selectors and sums", () => {
  const styles = `a :is(b, i) {\n  /* It's a\n  note. */\n  content: "; /* a, b */";\n  top: calc(1px + 2%);\n}\n`;
  assert.equal(compacted("a.css", styles), `a :is(b,i){content:"; /* a, b */";top:calc(1px + 2%)}\n`);
});

test("scripts lose whole lines of comment, and nothing inside a line", () => {
  const script = `// One.\n/**\n * Two.\n */\n  /** @type {A} */ (a).go("//");\n\n/** Three. */\nb();\n`;
  assert.equal(compacted("a.js", script), `/** @type {A} */ (a).go("//");\nb();\n`);
});
