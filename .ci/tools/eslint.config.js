"use strict";

const { configs } = require("@eslint/js");
const globals = require("globals");

const PAGE = "crates/avb-gui/web/*.js";
const rules = { eqeqeq: "error", "no-implied-eval": "error", "no-throw-literal": "error", strict: ["error", "global"] };

module.exports = [
  configs.recommended,
  { rules },
  {
    // Some of their functions run in the page.
    ignores: [PAGE],
    languageOptions: { sourceType: "commonjs", globals: { ...globals.node, ...globals.browser, ...globals.serviceworker } },
  },
  {
    // They share one scope, in which tsc finds the names that are not defined.
    files: [PAGE],
    languageOptions: { sourceType: "script" },
    rules: { "no-undef": "off", "no-unused-vars": ["error", { vars: "local" }] },
  },
  { files: ["crates/avb-gui/web/loader.js"], languageOptions: { sourceType: "module" } },
];
