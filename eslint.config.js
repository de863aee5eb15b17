import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['dist', 'target', 'test-results'] },
  js.configs.recommended,
  // Tests and benchmarks run in Node.js, and hand some of their functions to the page.
  { files: ['tests/**', 'benches/**'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['static/service-worker.js'],
    languageOptions: { sourceType: 'script', globals: { ...globals.serviceworker, BUILD: 'readonly' } },
  },
  { files: ['static/editor/*.js', 'static/sandbox/frame.js'], languageOptions: { globals: globals.browser } },
  { files: ['static/sandbox/worker.js', 'static/sandbox/*/**/*.js'], languageOptions: { globals: globals.worker } },
  {
    files: ['static/start-worker.js'],
    languageOptions: { sourceType: 'script', globals: { ...globals.worker, wasm_bindgen: 'readonly' } },
  },
  // Browsers that are too old for the app must be able to parse it.
  {
    files: ['static/boot.js'],
    languageOptions: {
      ecmaVersion: 5,
      sourceType: 'script',
      globals: { ...globals.browser, Promise: 'readonly', wasm_bindgen: 'readonly' },
    },
  },
  // The listing is for readers to copy, so nothing here calls it.
  { files: ['src/lesson/listings/*.js'], rules: { 'no-unused-vars': ['error', { vars: 'local' }] }, languageOptions: { sourceType: 'script' } },
];
