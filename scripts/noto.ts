import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

interface IconSet {
  readonly width: number;
  readonly height: number;
  readonly icons: Readonly<Record<string, { readonly body: string }>>;
}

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
