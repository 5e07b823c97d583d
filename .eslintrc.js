// The pages' scripts. Their syntax stays at ES2019, which older phones understand.
module.exports = {
  root: true,
  extends: "eslint:recommended",
  env: { browser: true, es6: true },
  parserOptions: { ecmaVersion: 2019, sourceType: "module" },
  rules: {
    "eqeqeq": "error",
    "max-len": ["error", 120],
    "no-implied-eval": "error",
    "no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
    "no-var": "error",
    "prefer-const": "error",
    "semi": "error",
  },
  // Names and words are text. Only the board of stages takes HTML, which the server has escaped.
  overrides: [
    {
      files: ["**/live/*.js", "**/pupil/*.js", "**/exercises/web/*.js", "**/home/web/*.js"],
      rules: {
        "no-restricted-properties": ["error", { property: "innerHTML" }, { property: "insertAdjacentHTML" }],
      },
    },
  ],
};
