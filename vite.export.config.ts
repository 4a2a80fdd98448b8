import { join } from 'node:path';
import { defineConfig } from 'vite';
import { dist } from './scripts/dist.ts';
import { exportTemplate, inlineWorkers } from './scripts/export-template.ts';
import { fontSubsets } from './scripts/font-subsets.ts';
import { notices } from './scripts/notices.ts';
import { serviceWorker } from './scripts/offline.ts';

/** Builds the template of an exported page, then the service worker. It runs after the game's build, which empties the folder. */
export default defineConfig({
  publicDir: false,
  logLevel: 'warn',
  plugins: [inlineWorkers(), fontSubsets(), notices(), exportTemplate(), serviceWorker()],
  build: {
    outDir: join(dist, 'web'),
    emptyOutDir: false,
    reportCompressedSize: false,
    assetsInlineLimit: () => true,
    cssCodeSplit: false,
    modulePreload: false,
    rolldownOptions: { input: 'src/web/app/exported.tsx', output: { codeSplitting: false } },
  },
});
