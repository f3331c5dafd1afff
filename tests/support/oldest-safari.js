// ESLint's settings for what Safari 15.4, the oldest browser that the app supports, can read.
import css from "@eslint/css";

/** Every browser had these only after 2021, but Safari 15.4 has them. */
const IN_SAFARI = {
  properties: ["accent-color", "contain", "outline", "print-color-adjust", "rotate", "scale", "translate"],
  values: { "overflow-wrap": ["anywhere"], "font-family": ["ui-monospace"] },
  selectors: ["backdrop", "focus-visible", "has"],
  units: ["dvh"],
};

/** Safari ignores these, and loses nothing that matters or has a prefixed twin beside them. */
const HARMLESS = {
  properties: ["forced-color-adjust", "page", "resize", "text-size-adjust", "user-select"],
  atRules: ["page"],
  mediaConditions: ["forced-colors"],
};

const UNGUARDED = ':not(Atrule[name="supports"] *)';

export const styleRules = {
  plugins: { css },
  language: "css/css",
  rules: {
    "css/use-baseline": [
      "error",
      {
        available: 2021,
        allowProperties: [...IN_SAFARI.properties, ...HARMLESS.properties],
        allowPropertyValues: IN_SAFARI.values,
        allowSelectors: IN_SAFARI.selectors,
        allowUnits: IN_SAFARI.units,
        allowAtRules: HARMLESS.atRules,
        allowMediaConditions: HARMLESS.mediaConditions,
      },
    ],
    // What the rule above does not see. A custom property's value is Raw text to it.
    "no-restricted-syntax": [
      "error",
      { selector: "FeatureRange", message: "Safari 15.4 ignores range syntax. Use min-width or max-width." },
      { selector: `Dimension[unit=/^cq/i]${UNGUARDED}`, message: "Container units need @supports and a fallback." },
      { selector: `Raw[value=/\\dcq|color-mix/i]${UNGUARDED}`, message: "This value needs @supports and a fallback." },
    ],
  },
};

export const scriptRules = {
  languageOptions: { ecmaVersion: 2021 },
  rules: {
    "no-restricted-syntax": ["error", { selector: "Literal[regex.pattern=/\\(\\?<[=!]/]", message: "Safari 15.4 has no lookbehind." }],
  },
};
