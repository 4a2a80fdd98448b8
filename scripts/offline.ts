import { createCanvas, loadImage } from '@napi-rs/canvas';
import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { CAT_GLYPH } from '../src/pack/palette.ts';
import { ART_CACHE, OFFLINE_META, WORKER_FILE } from '../src/save/offline.ts';
import { notoArt } from './noto.ts';

const BACKGROUND = '#1b161e';
const MANIFEST_FILE = 'manifest.webmanifest';
const ICON_SIZES = [192, 512];
/** Small enough to survive any launcher's mask. */
const CAT_SHARE = 0.62;

async function drawIcon(cat: string, size: number): Promise<Buffer> {
  const side = Math.round(size * CAT_SHARE);
  const svg = cat.replace(/width="\d+" height="\d+"/, `width="${side}" height="${side}"`);
  const canvas = createCanvas(size, size);
  const context = canvas.getContext('2d');
  context.fillStyle = '#372e3b';
  context.fillRect(0, 0, size, size);
  context.drawImage(await loadImage(Buffer.from(svg)), (size - side) >> 1, (size - side) >> 1);
  return canvas.encode('png');
}

/** The manifest, its icons, and the tag that has the page start the service worker. */
export function installable(): Plugin {
  const iconFile = (size: number): string => `icons/cat-${size}.png`;
  return {
    name: 'miau:installable',
    apply: 'build',
    transformIndexHtml: () =>
      [
        { tag: 'meta', attrs: { name: OFFLINE_META } },
        { tag: 'link', attrs: { rel: 'manifest', href: MANIFEST_FILE } },
        { tag: 'link', attrs: { rel: 'apple-touch-icon', href: iconFile(ICON_SIZES[0]) } },
      ].map((tag) => ({ ...tag, injectTo: 'head' })),
    async generateBundle() {
      const cat = notoArt().get(CAT_GLYPH)!;
      for (const size of ICON_SIZES) {
        this.emitFile({ type: 'asset', fileName: iconFile(size), source: await drawIcon(cat, size) });
      }
      const manifest = {
        name: 'MIAU',
        description: 'An emoji puzzle game whose rules are words on the board.',
        start_url: './',
        scope: './',
        display: 'standalone',
        background_color: BACKGROUND,
        theme_color: BACKGROUND,
        icons: ICON_SIZES.flatMap((size) =>
          ['any', 'maskable'].map((purpose) => ({
            src: iconFile(size),
            sizes: `${size}x${size}`,
            type: 'image/png',
            purpose,
          })),
        ),
      };
      this.emitFile({ type: 'asset', fileName: MANIFEST_FILE, source: JSON.stringify(manifest) });
    },
  };
}

/** Lists whatever lies in the build's folder, so it belongs to the last build that writes there. */
export function serviceWorker(): Plugin[] {
  return VitePWA({
    filename: WORKER_FILE,
    manifest: false,
    injectRegister: false,
    // A new worker waits, since taking over deletes the files that open tabs have yet to load.
    registerType: 'prompt',
    workbox: {
      globPatterns: ['**/*'],
      globIgnores: ['emoji/**'],
      clientsClaim: true,
      inlineWorkboxRuntime: true,
      // Screens are named after the `#`, and other pages may be hosted beside the game.
      navigateFallback: null,
      ignoreURLParametersMatching: [/./],
      runtimeCaching: [
        {
          urlPattern: /\/emoji\/noto-[^/]+\/\d+\.json$/,
          handler: 'CacheFirst',
          options: { cacheName: ART_CACHE },
        },
      ],
    },
  });
}
