import { join } from 'node:path';
import { defineConfig } from 'vite';
import { bundledPacks, loadBundledPacks } from './scripts/bundled-packs.ts';
import { dist } from './scripts/dist.ts';
import { emojiArt } from './scripts/emoji-art.ts';
import { notices } from './scripts/notices.ts';

const packs = await loadBundledPacks();

export default defineConfig(({ command }) => ({
  base: './',
  plugins: [bundledPacks(packs), emojiArt(packs), notices()],
  // The build's list of files would run to hundreds of lines of artwork.
  logLevel: command === 'build' ? 'warn' : 'info',
  build: { outDir: join(dist, 'web'), emptyOutDir: true, reportCompressedSize: false },
}));
