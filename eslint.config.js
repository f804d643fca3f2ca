import eslint from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

export default defineConfig(
  { ignores: ["target", "dist", ".tools"] },
  {
    files: ["tests/**/*.{ts,js}", "*.config.ts", "web/app/*.js", "crates/*/*.js"],
    extends: [eslint.configs.recommended, typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { project: ["tsconfig.json", "tsconfig.workers.json"] } },
    rules: {
      // tsc knows each file's globals, in the JavaScript too.
      "no-undef": "off",
      "@typescript-eslint/explicit-module-boundary-types": "error",
      // Playwright reads a fixture's needs from its first parameter, even where there are none.
      "no-empty-pattern": ["error", { allowObjectPatternsAsParameters: true }],
    },
  },
  // JavaScript gives its types in comments, which tsc checks and this rule cannot read.
  { files: ["**/*.js"], rules: { "@typescript-eslint/explicit-module-boundary-types": "off" } },
  { files: ["web/too-old.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
);
