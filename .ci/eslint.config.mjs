import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  { files: ["**/loader.js"], languageOptions: { sourceType: "script" } },
  { files: ["**/*.cjs", "**/_kits/js/*.js", "**/_starters/**/*.js"], languageOptions: { globals: globals.node } },
  { files: ["**/_kits/js/*.js", "**/_starters/**/*.js"], rules: { "no-unused-vars": ["error", { args: "none" }] } },
];
