import { join } from 'node:path';
import { defineConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };
import { dist } from './scripts/dist.ts';

/** An installed copy has none of these, so whatever is used of them is bundled. */
const notInstalled = Object.keys(manifest.devDependencies).filter(
  (name) => !(name in manifest.optionalDependencies),
);

export default defineConfig({
  publicDir: false,
  // Node takes as long to load all of zod's files as to start. Bundling keeps only the few parts in use.
  ssr: { noExternal: ['zod', 'iobuffer', ...notInstalled] },
  build: {
    license: { fileName: 'libraries.txt' },
    ssr: true,
    target: 'node20.19',
    outDir: join(dist, 'node'),
    // The engine's speed relies on V8 folding top-level constants, which it does not do for `var`.
    minify: false,
    rolldownOptions: {
      input: {
        index: 'src/index.ts',
        cli: 'src/cli/main.ts',
        'node-worker': 'src/sandbox/node-worker.ts',
        'solve-worker': 'src/solver/lanes/solve-worker.ts',
      },
      // Every file lies in one folder, so that the workers and the page are found from any chunk.
      output: { chunkFileNames: '[name]-[hash].js', topLevelVar: false },
    },
  },
});
