import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import svgpath from 'svgpath';

interface IconSet {
  readonly width: number;
  readonly height: number;
  readonly icons: Readonly<Record<string, { readonly body: string }>>;
}

/** Of every picture, in its own units. */
const SIDE = 128;

function readNoto<Content>(file: string): Content {
  return JSON.parse(
    readFileSync(createRequire(import.meta.url).resolve(`@iconify-json/noto/${file}`), 'utf8'),
  );
}

export function notoVersion(): string {
  return readNoto<{ version: string }>('package.json').version;
}

/** Every Noto emoji as an SVG document, by its glyph without U+FE0F. */
export function notoArt(): Map<string, string> {
  const { width, height, icons } = readNoto<IconSet>('icons.json');
  const opening =
    '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" ' +
    `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">`;
  return new Map(
    Object.entries(readNoto<Record<string, string>>('chars.json')).map(([codePoints, name]) => [
      String.fromCodePoint(...codePoints.split('-').map((hex) => parseInt(hex, 16))),
      `${opening}${icons[name].body}</svg>`,
    ]),
  );
}

/**
 * Moves each point of a picture's paths to a grid, which takes two fifths or more off its compressed size. Drawn
 * `side` pixels wide, no point has moved by more than half a pixel. `side` is 128 or 256.
 */
export function lighten(svg: string, side: number): string {
  const steps = side / SIDE;
  return svg.replace(/(?<= d=")[^"]+/g, (path) =>
    svgpath(path)
      .abs()
      .scale(steps)
      .round(0)
      .scale(1 / steps)
      .rel()
      .toString()
      .replace(/(?<!\d)0\./g, '.'),
  );
}
