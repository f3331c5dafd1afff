import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import test from "node:test";
import { fileURLToPath } from "node:url";
import { Linter } from "eslint";

const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** Runs the build's step on a copy of the sources, with these files added. */
function bundleWith(context, files) {
  const folder = mkdtempSync(join(tmpdir(), "parity-lab-"));
  context.after(() => rmSync(folder, { recursive: true }));
  for (const path of ["scripts/lib", "scripts/package.json", "web/boot", "web/styles", "web/tsconfig.json", "web/worker"]) {
    cpSync(join(ROOT, path), join(folder, path), { recursive: true });
  }
  symlinkSync(join(ROOT, "scripts/node_modules"), join(folder, "scripts/node_modules"));
  const fromTrunk = { "site/index.html": readFileSync(join(ROOT, "index.html")), "site/parity-lab-0.js": "" };
  for (const [path, text] of Object.entries({ ...fromTrunk, ...files })) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  const site = join(folder, "site");
  const { status, stderr } = spawnSync(process.execPath, [join(folder, "scripts/lib/bundle.js"), site, "release"], { encoding: "utf8" });
  const output = (prefix) => readFileSync(join(site, readdirSync(site).find((name) => name.startsWith(prefix))), "utf8");
  return { status, stderr, output };
}

test("a new screen's stylesheet is found, in a subfolder too", (context) => {
  const { output } = bundleWith(context, { "web/styles/screens/zz/b.css": ".new-b { top: 1px }", "web/styles/screens/zz.css": ".new-a { top: 0 }" });
  assert.ok(output("styles-").includes(".new-a{top:0}.new-b{top:1px}"));
});

test("a stylesheet that nothing imports fails the build", (context) => {
  const { status, stderr } = bundleWith(context, { "web/styles/doors.css": ".doors { top: 0 }" });
  assert.equal(status, 1);
  assert.match(stderr, /Move web\/styles\/doors\.css into web\/styles\/screens/);
});

test("a syntax error in a stylesheet fails the build", (context) => {
  const { status, stderr } = bundleWith(context, { "web/styles/screens/doors.css": ".doors { top: 0" });
  assert.equal(status, 1);
  assert.match(stderr, /screens\/doors\.css/);
});

test("browsers that are too old for the app can parse the boot script", (context) => {
  // Safari 11 has ES2017 and `import()`, which ESLint counts as ES2020.
  const script = bundleWith(context, {}).output("boot-").replace(/\bimport\(/g, "load(");
  assert.deepEqual(new Linter().verify(script, { languageOptions: { ecmaVersion: 2017, sourceType: "script" } }), []);
});
