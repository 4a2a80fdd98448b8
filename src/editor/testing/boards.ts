import type { Level } from '../../engine/index.ts';
import { packOf } from '../../pack/testing/pack-of.ts';
import type { Pack } from '../../pack/types.ts';
import { stackAt, wholeOf } from '../painting/grid.ts';
import { cellsIn } from '../painting/shapes.ts';

/** Rows are parted by slashes. `tile` is a floor. */
export function packWith(rows: string): Pack {
  return packOf(rows.replaceAll('/', '\n'), { TILE: { glyph: '🟫', floor: true } });
}

export const { palette } = packWith('.');

export function levelOf(rows: string): Level {
  return packWith(rows).proofs[0].level;
}

export function rowsOf(level: Level): string {
  const cells = cellsIn(wholeOf(level)).map((cell) => {
    const stack = stackAt(level, cell).map(({ name, type, heading }) => {
      const text = { object: name.toLowerCase(), word: name, letter: `[${name}]` }[type];
      return heading === 'right' ? text : `${text}:${heading}`;
    });
    return (cell.x === 0 && cell.y > 0 ? '/ ' : '') + (stack.join('+') || '.');
  });
  return cells.join(' ');
}
