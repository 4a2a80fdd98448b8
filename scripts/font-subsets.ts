import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import subsetFont from 'subset-font';
import type { Plugin } from 'vite';

const MODULE = 'virtual:font-subsets';

function span(first: number, last: number): string {
  return String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, index) => first + index));
}

const COMMON = `${span(0x20, 0x7e)}\u00a0·×–‘’“”…`;
const LATIN = `${COMMON}${span(0xa1, 0xff)}ıŒœ—‚„•‹›€™−`;
/** Tiles are bold capitals on a canvas, which is not drawn again when more of a font arrives. */
const FIRST_NEEDED = { 400: COMMON, 600: `${COMMON}${span(0xc0, 0xde)}Œ` };

function unicodeRange(characters: Iterable<string>): string {
  const runs: number[][] = [];
  for (const code of Array.from(new Set(characters), (each) => each.codePointAt(0)!).sort((a, b) => a - b)) {
    const run = runs.at(-1);
    if (run?.at(-1) === code - 1) run[1] = code;
    else runs.push([code]);
  }
  return runs.map((run) => `U+${run.map((code) => code.toString(16)).join('-')}`).join();
}

/** Cuts each weight of the font down to its common characters. The whole file serves for the others. */
export function fontSubsets(): Plugin {
  let isInline = false;
  return {
    name: 'miau:font-subsets',
    configResolved({ command, build }) {
      isInline = command === 'serve' || typeof build.assetsInlineLimit === 'function';
    },
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    async load(id) {
      if (id !== `\0${MODULE}`) return null;
      const lines: string[] = [];
      const faces: string[] = [];
      for (const [weight, text] of Object.entries(FIRST_NEEDED)) {
        const file = `@fontsource/fredoka/files/fredoka-latin-${weight}-normal.woff2`;
        lines.push(`import whole${weight} from '${file}?url';`);
        const face = (url: string, characters: Iterable<string>): number =>
          faces.push(`{ weight: ${weight}, url: ${url}, unicodeRange: '${unicodeRange(characters)}' }`);
        // Where nothing is fetched, a subset would save nothing.
        if (isInline) {
          face(`whole${weight}`, LATIN);
          continue;
        }
        const whole = await readFile(createRequire(import.meta.url).resolve(file));
        const source = await subsetFont(whole, text, { targetFormat: 'woff2', keepFeatures: ['kern'] });
        const subset = this.emitFile({ type: 'asset', name: `fredoka-common-${weight}.woff2`, source });
        face(`import.meta.ROLLUP_FILE_URL_${subset}`, text);
        face(
          `whole${weight}`,
          Array.from(LATIN).filter((each) => !text.includes(each)),
        );
      }
      return `${lines.join('\n')}\nexport default [${faces.join()}];`;
    },
  };
}
