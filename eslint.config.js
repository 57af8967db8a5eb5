import js from '@eslint/js';
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript';
import { importX } from 'eslint-plugin-import-x';
import { builtinModules } from 'node:module';
import tseslint from 'typescript-eslint';

/** Lets the source under `files` import only the named workspace packages. */
function mayImport(files, allowed, ...otherBans) {
  const regex = `^(kmeans-kit($|/)|@kmeans-kit/(?!(${allowed.join('|')})($|/)))`;
  const direction = { regex, message: 'Imports run one way: apps, then packages, then core.' };
  return {
    files,
    rules: { 'no-restricted-imports': ['error', { patterns: [direction, ...otherBans] }] },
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
    plugins: { 'import-x': importX },
    settings: {
      'import-x/resolver-next': [
        createTypeScriptImportResolver({
          conditionNames: ['kmeans-kit-source', 'types', 'import', 'default'],
        }),
      ],
    },
    rules: {
      'import-x/no-extraneous-dependencies': ['error', { includeInternal: true, includeTypes: true }],
      // The root's manifest has the version, and tests build on its settings.
      'import-x/no-relative-packages': [
        'error',
        { ignore: ['/package\\.json$', '/(tsup|vitest)\\.config$'] },
      ],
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
    rules: {
      'import-x/no-extraneous-dependencies': 'off',
      'no-undef': 'off',
      '@typescript-eslint/no-require-imports': 'off',
    },
  },
  mayImport(['packages/*/src/**'], ['core']),
  mayImport(['packages/tables/src/**'], ['core', 'model-selection']),
  mayImport(['packages/core/src/**'], [], {
    regex: `^(node:.*|${builtinModules.join('|')})$`,
    message: 'Core runs anywhere, so it imports nothing from Node.',
  }),
);
