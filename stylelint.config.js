// Holds the style sheets to the browsers in .browserslistrc, by MDN's data.
// A newer feature can still be used inside `@supports`, where there is a rule for the browsers without it.

/** Finishing touches. A browser that lacks one skips that declaration or rule, and the page still works. */
const OPTIONAL = [
  "at-rules.page",
  "properties.-webkit-tap-highlight-color",
  "properties.-webkit-touch-callout",
  "properties.accent-color",
  "properties.forced-color-adjust",
  "properties.resize",
  "properties.scrollbar-color",
  "properties.scrollbar-width",
  "properties.text-size-adjust",
  "properties.text-wrap",
  "selectors.-moz-progress-bar",
  "selectors.-moz-range-thumb",
  "selectors.-webkit-progress-bar",
  "selectors.-webkit-progress-value",
  "selectors.-webkit-slider-thumb",
];

/** MDN counts these as partly supported: Safari 16.0 draws outlines square, and Chrome 97 orders paint in SVG alone. */
const PARTIAL = ["properties.outline", "properties.paint-order"];

export const ALLOWED = [...OPTIONAL, ...PARTIAL];

export default {
  plugins: ["stylelint-browser-compat"],
  reportDescriptionlessDisables: true,
  reportNeedlessDisables: true,
  rules: {
    "plugin/browser-compat": [true, { allow: { features: ALLOWED } }],
    // These are too new as well, but the plugin does not recognise them.
    "max-nesting-depth": 0,
    "function-disallowed-list": ["light-dark"],
    "unit-disallowed-list": ["cqw", "cqh", "cqi", "cqb", "cqmin", "cqmax", "lh", "rlh"],
    "declaration-property-value-disallowed-list": { "/^grid/": ["/subgrid/"] },
  },
};
