import js from '@eslint/js';
import { builtinModules } from 'node:module';
import tseslint from 'typescript-eslint';

const reachingIn = {
  group: ['**/packages/**', '**/apps/**', '../../*/src/**'],
  message: 'Import a package by name.',
};

/** Lets the source under `files` import only the named workspace packages. */
function mayImport(files, allowed, ...otherBans) {
  const regex = `^(kmeans-kit($|/)|@kmeans-kit/(?!(${allowed.join('|')})($|/)))`;
  const direction = { regex, message: 'Imports run one way: apps, then packages, then core.' };
  return {
    files,
    rules: { 'no-restricted-imports': ['error', { patterns: [direction, reachingIn, ...otherBans] }] },
  };
}

export default tseslint.config(
  { ignores: ['**/dist/', '**/*.generated.ts', '**/.cache/', 'docs/api/'] },
  js.configs.recommended,
  tseslint.configs.strict,
  {
    rules: {
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
    },
  },
  {
    files: ['src/**', '*/*/src/**'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  { files: ['**/test/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  {
    files: ['test/release/consumer/**'],
    rules: { 'no-undef': 'off', '@typescript-eslint/no-require-imports': 'off' },
  },
  mayImport(['packages/*/src/**'], ['core']),
  mayImport(['packages/core/src/**'], [], {
    regex: `^(node:.*|${builtinModules.join('|')})$`,
    message: 'Core runs anywhere, so it imports nothing from Node.',
  }),
);
