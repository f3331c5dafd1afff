import js from "@eslint/js";
import globals from "globals";
import { scriptRules, styleRules } from "./support/oldest-safari.js";

export default [
  { files: ["**/*.js"], ...js.configs.recommended },
  { files: ["web/**/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["web/worker/*.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["tests/**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ["web/**/*.js"], ...scriptRules },
  { files: ["web/**/*.css"], ...styleRules },
];
