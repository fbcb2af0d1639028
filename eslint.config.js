import js from '@eslint/js';
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript';
import importX from 'eslint-plugin-import-x';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const screens = ['next', 'next/*', 'server-only', 'react', 'react-dom', '@/app/*', '@/components/*'];
const database = ['pg', 'pg-*', '@prisma/*', '@/lib/server/*', '@/lib/cli/*', '@/lib/client/*'];
const engines = ['@/lib/formats/*', '@/lib/normalize/*', '@/lib/tagger/*'];
const codeMirror = ['@codemirror/*'];

/** Imports point toward `lib/core`: each layer lists what it must not know. */
const forbid = (files, group, ignores = []) => ({
  files,
  ignores,
  rules: { 'no-restricted-imports': ['error', { patterns: [{ group }] }] },
});

export default tseslint.config(
  { ignores: ['.next*/', 'dist/', 'lib/server/database/generated/', 'next-env.d.ts', 'test-results/'] },
  js.configs.recommended,
  tseslint.configs.recommendedTypeChecked,
  {
    languageOptions: { parserOptions: { projectService: true }, globals: globals.node },
    plugins: { 'import-x': importX, 'react-hooks': reactHooks },
    settings: {
      'import-x/resolver-next': [createTypeScriptImportResolver()],
      'import-x/extensions': ['.ts', '.tsx'],
      'import-x/parsers': { '@typescript-eslint/parser': ['.ts', '.tsx'] },
    },
    rules: {
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
    },
  },
  { files: ['**/*.js', '**/*.cjs'], ...tseslint.configs.disableTypeChecked },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  forbid(['app/**', 'components/**'], codeMirror, ['components/editor/**']),
  forbid(['lib/**'], [...screens, ...codeMirror]),
  forbid(['lib/{formats,normalize,tagger}/**'], [...screens, ...codeMirror, ...database]),
  forbid(['lib/{core,i18n}/**'], [...screens, ...codeMirror, ...database, ...engines, 'node:*']),
);
