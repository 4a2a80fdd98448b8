import { pixelArt } from './pixel-art.ts';

/** Five dots by five. Each digit, in base 32, is a row, from the top. */
const FONT: Readonly<Record<string, string>> = Object.fromEntries(
  `Aehvhh Buhuhu Cfgggf Duhhhu Evgugv Fvgugg Gfgjhf Hhhvhh Ie444e J111he Khisih Lggggv Mhrlhh
   Nhpljh Oehhhe Puhugg Qehlid Ruhuih Sfge1u Tv4444 Uhhhhe Vhhha4 Whhlrh Xha4ah Yha444 Zv248v
   0ejlpe 14c44e 2u1egv 3u1e1u 4iiv22 5vgu1u 6eguhe 7v1244 8ehehe 9ehf1e`
    .split(/\s+/)
    .map((entry) => [entry[0], entry.slice(1)]),
);

const SIDE = 36;
const DOT = { width: 2, height: 3 };
const RIM = 1.2;
const INK = '#2a2038';

/** How far a point lies outside each shape, from its middle. None is square, as a word's tile is. */
const SHAPES: readonly ((x: number, y: number) => number)[] = [
  (x, y) => Math.hypot(x, y) - 16,
  (x, y) => Math.max(Math.abs(y) - 15, Math.abs(x) * 0.87 + Math.abs(y) / 2 - 15.5),
  (x, y) => Math.max(-y - 12, Math.abs(x) - 15, (Math.abs(x) * 0.6 + y - 17.5) * 0.86),
  (x, y) => Math.max(y - 12, Math.abs(x) - 15, (Math.abs(x) * 0.6 - y - 17.5) * 0.86),
];

function isInk(letters: string, x: number, y: number): boolean {
  const column = Math.floor(x / DOT.width + letters.length * 3 - 0.5);
  const row = Math.floor(y / DOT.height + 2.5);
  const dots = parseInt(FONT[letters[Math.floor(column / 6)]]?.[row] ?? '0', 32);
  return (dots & (16 >> (column % 6))) !== 0;
}

/** A token with one or two capitals or digits on it, as a data URI. Any whole number picks its `shape`. */
export function badge(letters: string, color: string, shape: number): string {
  return pixelArt(SIDE, [INK, color], (x, y) => {
    const outside = SHAPES[shape % SHAPES.length](x, y);
    if (outside > 0) return 0;
    return outside > -RIM || isInk(letters, x - 0.5, y - 0.5) ? 1 : 2;
  });
}
