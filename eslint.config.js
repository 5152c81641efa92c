import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/", "test-results/", "static/module/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["static/scripts/**"], languageOptions: { globals: globals.browser } },
  {
    // These are joined into one script. The type checker knows the names that they share.
    files: ["static/worker/*.js"],
    languageOptions: { sourceType: "script" },
    rules: { "no-undef": "off", "no-unused-vars": ["error", { vars: "local" }] },
  },
  {
    // Tests run in Node and hand functions to the browser.
    ignores: ["static/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    // Playwright reads a fixture's needs from its first parameter, even where it has none.
    rules: { "no-empty-pattern": ["error", { allowObjectPatternsAsParameters: true }] },
  },
];
