// For all of the project's JavaScript and TypeScript. tools/lint runs ESLint from the root, so patterns start there.

import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';

export default [
  js.configs.recommended,
  { languageOptions: { globals: globals.browser }, rules: { eqeqeq: 'error', 'prefer-const': 'error' } },
  ...typescript.configs.recommended.map((config) => ({ ...config, files: ['**/*.{ts,tsx}'] })),
  { files: ['tests/**', 'tools/npm/{cli,packing}/**', 'tools/maker/scripts/**'], languageOptions: { globals: globals.node } },
];
