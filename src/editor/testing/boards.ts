import type { Level } from '../../engine/index.ts';
import { parseBoard } from '../../pack/board.ts';
import { withMarks } from '../../pack/roles.ts';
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
  return parseBoard(rows.replaceAll('/', '\n'), { palette }).level!;
}

export function rowsOf(level: Level): string {
  const cells = cellsIn(wholeOf(level)).map((cell) => {
    const stack = stackAt(level, cell).map((piece) => {
      const { name, type } = piece;
      const text = { object: name.toLowerCase(), word: name, letter: `[${name}]` }[type];
      return withMarks(text, piece);
    });
    return (cell.x === 0 && cell.y > 0 ? '/ ' : '') + (stack.join('+') || '.');
  });
  return cells.join(' ');
}
