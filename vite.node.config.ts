import { join } from 'node:path';
import { defineConfig } from 'vite';
import { dist } from './scripts/dist.ts';

export default defineConfig({
  publicDir: false,
  // Node takes as long to load all of zod's files as to start. Bundling keeps only the few parts in use.
  ssr: { noExternal: ['zod', 'fflate', 'emojibase-data', 'fast-png', 'iobuffer', 'unzipit'] },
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
