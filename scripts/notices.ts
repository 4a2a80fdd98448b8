import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const FILES = [
  'LICENSE',
  'NOTICE.md',
  'licenses/noto-emoji.txt',
  'licenses/fredoka.txt',
  'licenses/emojibase.txt',
];

/** Ships the licences with the page, so that they go wherever it is hosted. */
export function notices(): Plugin {
  return {
    name: 'miau:notices',
    config: () => ({ build: { license: { fileName: 'licenses/libraries.txt' } } }),
    generateBundle() {
      for (const fileName of FILES) {
        const source = readFileSync(new URL(`../${fileName}`, import.meta.url));
        this.emitFile({ type: 'asset', fileName, source });
      }
    },
  };
}
