import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "test-results", "playwright-report"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: ["error", "smart"], "no-var": "error", "prefer-const": "error" },
  },
  // Refuses what a browser in package.json's `browserslist` lacks. tsconfig.json limits the built-ins.
  { ...compat.configs["flat/recommended"], files: ["static/js/**"], settings: { lintAllEsApis: true } },
  {
    files: ["tests/**", "*.config.js"],
    languageOptions: { globals: { ...globals.node, Nimtower: "readonly" } },
    // Playwright reads a fixture's needs from its first parameter, even when there are none.
    rules: { "no-empty-pattern": ["error", { allowObjectPatternsAsParameters: true }] },
  },
];
