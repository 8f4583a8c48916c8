const js = require('@eslint/js');
const officeAddins = require('eslint-plugin-office-addins');
const reactHooks = require('eslint-plugin-react-hooks');
const globals = require('globals');
const tseslint = require('typescript-eslint');

const SOURCE = ['{src,functions,taskpane,preview,cli,scripts}/**/*.{ts,tsx}'];
const OUTSIDE_ADDIN = ['preview', 'cli', 'scripts', 'tests'];
const SRC_LAYERS = {
  dice: [],
  rules: ['dice'],
  i18n: ['dice', 'rules'],
  cells: ['dice', 'rules', 'i18n'],
  schema: ['dice', 'rules', 'i18n', 'cells'],
  play: ['dice', 'rules', 'i18n', 'cells', 'schema'],
  exchange: ['dice', 'rules', 'i18n', 'cells', 'schema', 'play'],
  workbook: ['dice', 'rules', 'i18n', 'cells', 'schema', 'play'],
};

/** Forbids `files` to import from the named folders or packages. */
function layer(files, folders, packages = []) {
  const patterns = [
    { regex: `^(\\.\\./)+(src/)?(${folders.join('|')})(/|$)`, message: 'Imports run one way: docs/architecture.md.' },
    ...packages.map((name) => ({ group: [name], message: 'This layer may not use that package.' })),
  ];
  return { files: [files], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

const srcLayers = Object.entries(SRC_LAYERS).map(([name, allowed]) => {
  const above = Object.keys(SRC_LAYERS).filter((other) => other !== name && !allowed.includes(other));
  return layer(`src/${name}/**`, [...above, 'functions', 'taskpane', ...OUTSIDE_ADDIN], ['react*', '@fluentui/*']);
});

module.exports = tseslint.config(
  { ignores: ['dist', 'build', '.cache'] },
  js.configs.recommended,
  { files: ['**/*.js'], languageOptions: { sourceType: 'commonjs', globals: globals.node } },
  { files: ['tests/**/*.ts'], extends: [tseslint.configs.recommended] },
  {
    files: SOURCE,
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: __dirname } },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  ...srcLayers,
  layer('functions/**', ['taskpane', 'schema', 'play', 'exchange', 'workbook', ...OUTSIDE_ADDIN], ['react*']),
  layer('taskpane/**', ['functions', ...OUTSIDE_ADDIN]),
  {
    files: ['{src,functions,taskpane}/**'],
    ignores: ['src/workbook/**', 'functions/index.ts', 'taskpane/index.tsx'],
    rules: { 'no-restricted-globals': ['error', 'Excel', 'Office', 'OfficeExtension', 'CustomFunctions'] },
  },
  {
    files: ['src/workbook/**'],
    plugins: { 'office-addins': officeAddins },
    rules: { 'office-addins/no-empty-load': 'error', 'office-addins/no-navigational-load': 'error' },
  },
  {
    files: ['taskpane/**'],
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
);
