import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build", "dist", ".tools"] },
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, TUSI_WASM_BYTES: "readonly" } },
    rules: {
      eqeqeq: ["error", "smart"],
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-new-func": "error",
      "no-var": "error",
      "prefer-const": ["error", { destructuring: "all" }],
    },
  },
  { files: ["tests/**", "tools/**"], languageOptions: { globals: globals.node } },
  {
    // Emscripten's library files run inside its module.
    files: ["src/platform/**"],
    languageOptions: { globals: { addToLibrary: "readonly", Module: "readonly" } },
  },
];
