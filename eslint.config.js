import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target"] },
  js.configs.recommended,
  // Tests and benchmarks run in Node, and send functions to the browser.
  { ignores: ["assets/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: [
      "assets/boot.js",
      "assets/early-board.js",
      "assets/language.js",
      "assets/relay-loader.js",
      "assets/release.js",
    ],
    languageOptions: { sourceType: "script", globals: globals.browser },
  },
  { files: ["assets/relay.js"], languageOptions: { globals: globals.browser } },
  { files: ["assets/**/*worker*.js"], languageOptions: { globals: globals.serviceworker } },
  { languageOptions: { globals: { wasm_bindgen: "readonly", RELEASE: "readonly", FILES: "readonly" } } },
];
