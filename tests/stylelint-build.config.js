// The rules for the built style sheets, which have lost their comments.

import config, { ALLOWED } from "../stylelint.config.js";

/** What a `stylelint-disable` comment excuses in web/styles. `npm run lint` holds each to its own line. */
const EXCUSED = ["properties.color-scheme.only_light", "selectors.has"];

export default {
  ...config,
  rules: { ...config.rules, "plugin/browser-compat": [true, { allow: { features: [...ALLOWED, ...EXCUSED] } }] },
};
