import css from "@eslint/css";
import js from "@eslint/js";
import globals from "globals";

/** The CSS that every browser had by 2023, and newer features that the app works without or that esbuild adds a prefix to. */
const baseline = {
  available: 2023,
  allowProperties: [
    ...["accent-color", "content-visibility", "forced-color-adjust", "page", "paint-order", "print-color-adjust"],
    ...["resize", "scrollbar-width", "text-size-adjust", "text-wrap", "user-select", "zoom"],
  ],
  allowSelectors: ["marker"],
  allowPropertyValues: { "align-content": ["safe"], "break-after": ["avoid"], "font-family": ["ui-monospace"] },
  allowAtRules: ["page"],
};

export default [
  { files: ["**/*.js"], ...js.configs.recommended },
  { files: ["web/boot/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["web/worker/**/*.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["scripts/**/*.js"], languageOptions: { globals: globals.node } },
  { files: ["tests/**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ["web/**/*.css"], plugins: { css }, language: "css/css", rules: { "css/use-baseline": ["error", baseline] } },
];
