import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import subsetFont from 'subset-font';
import type { Plugin } from 'vite';

const MODULE = 'virtual:font-subsets';

function span(first: number, last: number): string {
  return String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, index) => first + index));
}

const LATIN = `${span(0x20, 0x7e)}${span(0xa0, 0xff)}ıŒœ–—‘’‚“”„•…‹›€™−`;
/** Each character adds some 150 bytes to the first load. A title that may be cut short asks for the ellipsis. */
const COMMON = `${span(0x30, 0x39)}${span(0x41, 0x5a)}${span(0x61, 0x7a)} \u00a0!,-./:;?·’…`;
const WEIGHTS = [400, 600];

function unicodeRange(characters: Iterable<string>): string {
  const runs: number[][] = [];
  for (const code of Array.from(new Set(characters), (each) => each.codePointAt(0)!).sort((a, b) => a - b)) {
    const run = runs.at(-1);
    if (run?.at(-1) === code - 1) run[1] = code;
    else runs.push([code]);
  }
  return runs.map((run) => `U+${run.map((code) => code.toString(16)).join('-')}`).join();
}

/** One variable font for both weights is smaller than two fixed ones. */
async function commonSubset(): Promise<Buffer> {
  const file = createRequire(import.meta.url).resolve(
    '@fontsource-variable/fredoka/files/fredoka-latin-wght-normal.woff2',
  );
  const [min, max] = WEIGHTS;
  return subsetFont(await readFile(file), COMMON, {
    targetFormat: 'woff2',
    keepFeatures: ['kern'],
    // The outlines' own variations give the same widths.
    dropTables: ['HVAR'],
    variationAxes: { wght: { min, max, default: min } },
  });
}

/** Cuts the font down to its common characters. Each weight's whole file serves for the others. */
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
      // Where nothing is fetched, a subset would save nothing.
      const subset =
        !isInline &&
        this.emitFile({ type: 'asset', name: 'fredoka-common.woff2', source: await commonSubset() });
      const lines: string[] = [];
      const faces: string[] = [];
      for (const weight of WEIGHTS) {
        const file = `@fontsource/fredoka/files/fredoka-latin-${weight}-normal.woff2`;
        lines.push(`import whole${weight} from '${file}?url';`);
        const face = (url: string, characters: Iterable<string>): number =>
          faces.push(`{ weight: ${weight}, url: ${url}, unicodeRange: '${unicodeRange(characters)}' }`);
        if (!subset) {
          face(`whole${weight}`, LATIN);
          continue;
        }
        face(`import.meta.ROLLUP_FILE_URL_${subset}`, COMMON);
        face(
          `whole${weight}`,
          Array.from(LATIN).filter((each) => !COMMON.includes(each)),
        );
      }
      return `${lines.join('\n')}\nexport default [${faces.join()}];`;
    },
  };
}
