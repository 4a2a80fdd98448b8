import { join } from 'node:path';
import { defineConfig, type Plugin } from 'vite';
import { bundledPacks, loadBundledPacks } from './scripts/bundled-packs.ts';
import { dist } from './scripts/dist.ts';
import { emojiArt } from './scripts/emoji-art.ts';
import { notices } from './scripts/notices.ts';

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

const packs = await loadBundledPacks();

export default defineConfig(({ command }) => ({
  base: './',
  plugins: [bundledPacks(packs), emojiArt(packs), notices(), contentPolicy],
  worker: { format: 'es' },
  // The build's list of files would run to hundreds of lines of artwork.
  logLevel: command === 'build' ? 'warn' : 'info',
  build: { outDir: join(dist, 'web'), emptyOutDir: true, reportCompressedSize: false },
}));
