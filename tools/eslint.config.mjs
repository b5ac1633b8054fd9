import js from '@eslint/js'
import globals from 'globals'

export default [
  { ignores: ['dist/', 'bin/', '**/.dsh-testkit/'] },
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: { eqeqeq: ['error', 'smart'], 'no-unused-vars': ['error', { argsIgnorePattern: '^_' }] },
  },
  // Test plugins are written as their authors would, faults included.
  { files: ['**/testdata/**'], rules: { 'no-unused-vars': 'off', 'no-empty': 'off' } },
]
