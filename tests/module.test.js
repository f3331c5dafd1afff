import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import test from "node:test";
import { fileURLToPath } from "node:url";
import { DIST } from "./support/server.js";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const modules = Buffer.concat(readdirSync(DIST, { recursive: true }).filter((name) => name.endsWith(".wasm")).map((name) => readFileSync(join(DIST, name))));

test("the module names its source files, for the messages of panics", () => {
  for (const folder of ["crates/app/src/", "cargo-home/registry/"]) assert.ok(modules.includes(folder), folder);
});

test("the module holds no folder of the computer that built it", () => {
  const folders = [
    join(ROOT, "crates"),
    join(ROOT, "target"),
    join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry"),
    join(execFileSync("rustc", ["--print", "sysroot"], { encoding: "utf8" }).trim(), "lib"),
  ];
  assert.deepEqual(folders.filter((folder) => modules.includes(folder)), []);
});
