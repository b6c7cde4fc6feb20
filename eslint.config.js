import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "test-results", "playwright-report"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: ["error", "smart"], "no-var": "error", "prefer-const": "error" },
  },
  {
    files: ["tests/**", "*.config.js"],
    languageOptions: { globals: { ...globals.node, Nimtower: "readonly" } },
    // Playwright reads a fixture's needs from its first parameter, even when there are none.
    rules: { "no-empty-pattern": ["error", { allowObjectPatternsAsParameters: true }] },
  },
];
