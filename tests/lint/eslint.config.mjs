import js from "@eslint/js";
import esx from "eslint-plugin-es-x";
import globals from "globals";
import typescript from "typescript-eslint";

const MODULES = ["static/kniffel/client.js"];

export default [
  { ignores: ["static/mace/build/"] },
  js.configs.recommended,
  {
    rules: {
      curly: ["error", "multi-line"],
      eqeqeq: "error",
      "max-lines": ["error", 400],
      "no-shadow": "error",
    },
  },
  {
    files: ["static/**/*.js"],
    ignores: MODULES,
    ...esx.configs["flat/restrict-to-es5"],
    // Aggressive mode also catches newer methods on values whose type is unknown.
    settings: { "es-x": { aggressive: true } },
    languageOptions: {
      ecmaVersion: 5,
      sourceType: "script",
      globals: { ...globals.browser, Bande: "readonly" },
    },
  },
  {
    files: ["static/**/*.js"],
    ignores: MODULES,
    rules: {
      strict: ["error", "function"],
      "no-unused-vars": ["error", { caughtErrors: "none" }],
      // These share their names with ES5's array methods, which aggressive mode cannot tell apart.
      ...Object.fromEntries(
        ["every", "filter", "foreach", "map", "reduce", "some"].map((name) => [
          `es-x/no-iterator-prototype-${name}`,
          "off",
        ]),
      ),
      // The project's own objects have an `at` and a `fill`. On a real array or string, tsc refuses them.
      "es-x/no-array-prototype-fill": "off",
      "es-x/no-array-prototype-at": "off",
      "es-x/no-string-prototype-at": "off",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Users' text must stay text: build elements and set textContent.",
        })),
      ],
    },
  },
  {
    files: MODULES,
    languageOptions: { ecmaVersion: 2022, sourceType: "module", globals: globals["shared-node-browser"] },
  },
  ...typescript.configs.recommended.map((config) => ({ ...config, files: ["game/mace/client/**/*.ts"] })),
  {
    files: ["tests/**/*.{js,cjs,mjs}", "bench/**/*.{js,cjs,mjs}"],
    languageOptions: { globals: { ...globals.node, ...globals.browser, Bande: "readonly" } },
  },
];
