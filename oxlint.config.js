// In JavaScript, since the linter reads a TypeScript config only on Node 22.18 or later.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig } from 'oxlint';

const NO_DOM = [
  'window',
  'document',
  'navigator',
  'location',
  'history',
  'addEventListener',
  'matchMedia',
  'indexedDB',
  'localStorage',
];
const NO_COMPONENTS = {
  regex: '^(preact|@preact/signals$)',
  message: 'This layer draws nothing. Its signals come from @preact/signals-core.',
};

const BELOW_PLAY = ['engine', 'text', 'pack'];
const BELOW_THE_PAGE = [...BELOW_PLAY, 'solver', 'play', 'scene', 'render', 'save', 'campaign'];

/**
 * The folders of src, as docs/architecture.md describes them. A layer may import `uses`, and no other.
 * `imports` and `globals` are forbidden besides.
 */
const LAYERS = {
  engine: {
    uses: [],
    imports: [{ regex: '^[^.]', message: 'The engine has no dependencies.' }],
    globals: ['window', 'document', 'Date', 'performance', 'process', 'crypto'],
    rules: { 'no-restricted-properties': ['error', { object: 'Math', property: 'random' }] },
  },
  text: { uses: [], imports: [{ regex: '^[^.]', message: 'Text has no dependencies.' }] },
  sandbox: { uses: ['text'] },
  pack: { uses: ['engine', 'text', 'sandbox'] },
  solver: {
    uses: ['engine', 'text'],
    imports: [
      {
        group: ['**/engine/**', '!**/engine/search/index.ts'],
        message: 'The solver knows only the search interface.',
      },
    ],
  },
  play: {
    uses: [...BELOW_PLAY, 'solver'],
    imports: [
      NO_COMPONENTS,
      {
        regex: '^(\\.\\./)+solver/',
        allowTypeImports: true,
        message: "Play is handed a solver, so that the page's own thread never loads one.",
      },
    ],
    globals: NO_DOM,
  },
  scene: { uses: [...BELOW_PLAY, 'play'] },
  render: { uses: ['text', 'scene'] },
  save: { uses: ['engine', 'text', 'pack', 'play'] },
  campaign: { uses: [...BELOW_PLAY, 'play', 'save'], imports: [NO_COMPONENTS], globals: [...NO_DOM, 'Date'] },
  editor: {
    uses: BELOW_THE_PAGE,
    imports: [{ regex: '^preact', message: 'This layer draws nothing.' }],
    globals: NO_DOM,
  },
  web: { uses: [...BELOW_THE_PAGE, 'sandbox', 'editor'] },
  cli: { uses: [...BELOW_THE_PAGE, 'sandbox'] },
};

/** The folders within a folder of src. Each may import only those before it, and all must be listed. */
const ORDERS = {
  engine: ['words', 'sentences', 'state', 'questions', 'reading', 'effects', 'movement', 'search'],
  web: ['platform', 'ui', 'features', 'pages', 'app'],
  'web/platform': ['storage', 'shelf', 'input', 'sound', 'graphics', 'workers', 'offline'],
  'web/features': [
    'board',
    'rules',
    'replay',
    'glossary',
    'explain',
    'hints',
    'play',
    'progress',
    'map',
    'share',
    'backup',
    'mods',
    'settings',
    'top-bar',
    'editor',
  ],
  'web/features/editor': [
    'status',
    'forms',
    'nouns',
    'words',
    'painting',
    'source',
    'trial',
    'export',
    'frame',
  ],
};

const SRC = join(import.meta.dirname, 'src');

function foldersIn(folder) {
  return readdirSync(join(SRC, folder), { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && entry.name !== 'testing')
    .map(({ name }) => name);
}

/** Forbids the folders that lie so many steps up. The count tells `src/play` from `src/web/features/play`. */
function forbid(steps, folders) {
  const regex = `^(\\.\\./){${steps}}(${folders.join('|')})/`;
  return folders.length > 0 ? [{ regex, message: 'See the layers in docs/architecture.md.' }] : [];
}

/** What a folder may not import, by the rule of each folder above it. */
function forbiddenTo(path) {
  return path.flatMap((name, depth) => {
    const parent = path.slice(0, depth).join('/');
    const steps = path.length - depth;
    const order = parent === '' ? Object.keys(LAYERS) : ORDERS[parent];
    if (!order) return [];
    if (!order.includes(name)) throw new Error(`Give src/${path.join('/')} its place in oxlint.config.js.`);
    const allowed = parent === '' ? LAYERS[name].uses : order.slice(0, order.indexOf(name));
    return forbid(
      steps,
      order.filter((other) => other !== name && !allowed.includes(other)),
    );
  });
}

/** One for the folder's own files, and those for the folders within it. */
function overridesOf(path) {
  const { imports = [], globals = [], rules } = LAYERS[path[0]] ?? {};
  const own = {
    files: [`src/${path.join('/')}/*`],
    rules: {
      'no-restricted-imports': ['error', { patterns: [...forbiddenTo(path), ...imports] }],
      'no-restricted-globals': ['error', ...globals],
      ...rules,
    },
  };
  return [own, ...foldersIn(path.join('/')).flatMap((name) => overridesOf([...path, name]))];
}

export default defineConfig({
  plugins: ['typescript', 'import', 'unicorn', 'oxc', 'vitest'],
  categories: { correctness: 'error' },
  rules: {
    'import/no-cycle': 'error',
    'vitest/expect-expect': [
      'error',
      { assertFunctionNames: ['expect', 'expect*', '**.shows', 'fc.assert'] },
    ],
    'vitest/no-standalone-expect': 'off',
    'vitest/valid-title': 'off',
    eqeqeq: 'error',
    'no-eval': 'error',
    'no-new-func': 'error',
    'prefer-const': 'error',
    'typescript/no-explicit-any': 'error',
  },
  overrides: [
    ...foldersIn('').flatMap((layer) => overridesOf([layer])),
    { files: ['**/*.test.ts', '**/*.test.tsx'], rules: { 'no-restricted-imports': 'off' } },
  ],
});
