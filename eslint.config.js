import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/", "pkg/", "target/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["www/**"], languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } } },
  // Tests and scripts run in Node, and hand functions to the page.
  { ignores: ["www/**"], languageOptions: { globals: { ...globals.browser, ...globals.node } } },
];
