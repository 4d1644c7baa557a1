import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';

const forbidImports = (files, regex, message) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
});
const pureLayer = (layer, mayUse) =>
  forbidImports(
    [`lib/${layer}/**`],
    `^(node:|next|react|@prisma|@/(?!lib/(${[layer, 'collections', 'detach', 'errors', 'limits', ...mayUse].join('|')})(/|$)))`,
    `lib/${layer} is pure, so that it can run in a browser.`,
  );

export default defineConfig(
  globalIgnores(['.next', 'dist', 'lib/generated', 'test-results', 'playwright-report', 'next-env.d.ts']),
  js.configs.recommended,
  tseslint.configs.strict,
  {
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/consistent-type-imports': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  {
    files: ['{app,components,lib,scripts}/**/*.{ts,tsx}'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  { files: ['{app,components}/**'], extends: [reactHooks.configs.flat.recommended] },
  { files: ['tests/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  { files: ['**/*.{js,mjs}'], languageOptions: { globals: { process: 'readonly', console: 'readonly' } } },
  forbidImports(['lib/**'], '^@/(app|components)/', 'Pages and components depend on lib, never the reverse.'),
  pureLayer('tflog', []),
  pureLayer('redact', []),
  pureLayer('diagnosis', ['tflog', 'catalogue/schema']),
);
