import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

// dependency-cruiser keeps the imports within their boundaries. These keep the network behind its one door.
const NETWORK_GLOBALS = ['fetch', 'XMLHttpRequest', 'WebSocket', 'EventSource'];

// Text that reads as words: it starts like a sentence, or has two words in a row.
const PROSE = '/^[A-Z][a-z]+(\\W|$)|[a-z]{2} [a-z]{2}/';
const NOT_SHOWN = [
  '[value=/^@(media|container) /]',
  "CallExpression[callee.name='makeStyles'] *",
  'JSXAttribute[name.name=/^(style|d|transform|preserveAspectRatio)$/] *',
  'NewExpression[callee.name=/Error$/] *',
].join(', ');
const SPOKEN_ATTRIBUTE = 'JSXAttribute[name.name=/^(aria-(label|valuetext|description)|alt|label|title)$/]';
const USE_THE_CATALOG = 'What a visitor reads comes from messages/, through useWords().';

export default defineConfig(
  globalIgnores(['out', 'dist', 'test-results']),
  js.configs.recommended,
  { files: ['**/*.{js,cjs}'], languageOptions: { globals: globals.node } },
  { files: ['tests/**/*.ts', '*.config.ts'], extends: [typescript.configs.recommended] },
  {
    files: ['tests/**/*.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            "ExpressionStatement > CallExpression[callee.object.name='fc'][callee.property.name='assert']",
          message: 'Await it, or the test passes whatever the property finds.',
        },
      ],
    },
  },
  {
    files: ['src-*/**/*.{ts,tsx}', 'scripts/**/*.ts'],
    extends: [typescript.configs.strictTypeChecked, typescript.configs.stylisticTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  { files: ['src-renderer/**/*.{ts,tsx}'], extends: [reactHooks.configs.flat.recommended] },

  {
    files: ['src-renderer/**', 'src-main/core/**'],
    // These two fetch, but only from the page's own origin.
    ignores: ['src-renderer/data/http-bridge.ts', 'src-renderer/ui/map/forecast/lake-mesh-worker.ts'],
    rules: { 'no-restricted-globals': ['error', ...NETWORK_GLOBALS] },
  },
  {
    files: ['src-renderer/features/kiosk/**'],
    ignores: ['src-renderer/features/kiosk/{staff/**,messages/**,kiosk-setup-page.tsx}'],
    rules: {
      'no-restricted-syntax': [
        'error',
        ...[
          'JSXText[value=/[A-Za-z]/]',
          ':matches(JSXElement, JSXFragment) > JSXExpressionContainer > Literal[value=/[A-Za-z]/]',
          ':matches(JSXElement, JSXFragment) > JSXExpressionContainer > :matches(LogicalExpression, ConditionalExpression) > Literal[value=/[A-Za-z]/]',
          `${SPOKEN_ATTRIBUTE} > Literal[value=/[A-Za-z]/]`,
          `:matches(Literal[value=${PROSE}], TemplateElement[value.raw=${PROSE}]):not(${NOT_SHOWN})`,
          'MemberExpression[property.name=/^toLocale/]',
        ].map((selector) => ({ selector, message: USE_THE_CATALOG })),
      ],
      // The rest of the app's helpers for text, which speak only English.
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: '^#',
              importNamePattern: '^(format(?!Utc)[A-Z].*|plural|humanize|listNames|.+Title|.+_TITLES)$',
              message: USE_THE_CATALOG,
            },
          ],
        },
      ],
    },
  },
);
