import { join } from 'node:path';
import { defineConfig, type Plugin } from 'vite';
import { bundledPacks, loadBundledPacks } from './scripts/bundled-packs.ts';
import { dist } from './scripts/dist.ts';
import { emojiArt } from './scripts/emoji-art.ts';
import { fontSubsets } from './scripts/font-subsets.ts';
import { lateWords } from './scripts/late-words.ts';
import { notices } from './scripts/notices.ts';
import { installable } from './scripts/offline.ts';

const CONTENT_POLICY = [
  "default-src 'none'",
  // The sandbox for mods is WebAssembly.
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self'",
  "style-src 'self'",
  // Emoji are decoded from their SVG text.
  "img-src 'self' data:",
  "font-src 'self'",
  "connect-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** In the page itself, so that it holds on any host. The development server needs inline styles. */
const contentPolicy: Plugin = {
  name: 'miau:content-policy',
  apply: 'build',
  transformIndexHtml: () => [
    {
      tag: 'meta',
      attrs: { 'http-equiv': 'Content-Security-Policy', content: CONTENT_POLICY },
      injectTo: 'head-prepend',
    },
  ],
};

/** GitHub Pages leaves out a file whose name starts with `_` or `.`, as that of a virtual module's chunk would. */
const output = {
  chunkFileNames: ({ name }: { name: string }) => `assets/${name.replace(/^[\W_]+/, '')}-[hash].js`,
  // The first load lists every stylesheet, so they share one name.
  assetFileNames: ({ names: [name] }: { names: string[] }) =>
    `assets/${name?.endsWith('.css') ? 'style' : '[name]'}-[hash][extname]`,
};

/** unzipit reaches this import only when it runs in Node. */
const external = (id: string, importer = ''): boolean =>
  id === 'node:worker_threads' && importer.includes('unzipit');

const packs = await loadBundledPacks();

export default defineConfig(({ command }) => ({
  base: './',
  plugins: [
    bundledPacks(packs),
    emojiArt(packs),
    fontSubsets(),
    lateWords(),
    notices(),
    installable(),
    contentPolicy,
  ],
  worker: { format: 'es', rolldownOptions: { output, external } },
  // The build's list of files would run to hundreds of lines of artwork.
  logLevel: command === 'build' ? 'warn' : 'info',
  build: {
    outDir: join(dist, 'web'),
    emptyOutDir: true,
    reportCompressedSize: false,
    // A browser without preloading only fetches a little later.
    modulePreload: {
      polyfill: false,
      // The list of what to preload is itself in the first load, so it serves only what follows the first board.
      resolveDependencies: (file, dependencies) => (/motion|explainer/.test(file) ? dependencies : []),
    },
    rolldownOptions: { output, external },
  },
}));
