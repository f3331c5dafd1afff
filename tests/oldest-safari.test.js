import assert from "node:assert/strict";
import test from "node:test";
import { ESLint } from "eslint";
import { scriptRules, styleRules } from "./support/oldest-safari.js";
import { DIST } from "./support/server.js";

const eslint = new ESLint({
  cwd: DIST,
  overrideConfigFile: true,
  overrideConfig: [
    { files: ["**/*.css"], ...styleRules },
    { files: ["**/*.js"], ...scriptRules },
  ],
  allowInlineConfig: false,
});

const complaints = (results) => results.flatMap(({ filePath, messages }) => messages.map(({ message }) => `${filePath}: ${message}`));

test("Safari 15.4 can read the styles and scripts as they are shipped", async () => {
  assert.deepEqual(complaints(await eslint.lintFiles(["**/*.css", "**/*.js"])), []);
});

for (const [filePath, text, complaint] of [
  ["range.css", "@media (width < 50rem) { a { top: 0; } }", /range syntax/],
  ["range.css", "@media screen and (50rem <= width < 76rem) { a { top: 0; } }", /range syntax/],
  ["unit.css", "a { width: 100cqw; }", /@supports/],
  ["unit.css", "a { font-size: min(100cqh / var(--rows), 1rem); }", /@supports/],
  ["unit.css", "a { --width: 100cqw; }", /@supports/],
  ["query.css", "@container (min-width: 1px) { a { top: 0; } }", /container/],
  ["colour.css", "a { color: color-mix(in srgb, var(--ink), red); }", /color-mix/],
  ["nesting.css", "a { & b { top: 0; } }", /nesting/],
  ["block.js", "class A { static {} }", /Parsing error/],
  ["lookbehind.js", "/(?<=a)b/.test('');", /lookbehind/],
]) {
  test(`the check refuses ${text}`, async () => {
    assert.match(complaints(await eslint.lintText(text, { filePath })).join(), complaint);
  });
}
