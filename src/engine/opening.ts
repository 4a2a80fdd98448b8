import { HEADINGS } from './headings.ts';
import { unlessCollapsing } from './limits.ts';
import { Lexicon } from './sentences/lexicon.ts';
import { read } from './reading/read.ts';
import { RuleCache } from './sentences/rule-cache.ts';
import { Rulebook } from './sentences/rulebook.ts';
import { Scan } from './reading/scan.ts';
import { Board } from './state/board.ts';
import { Geometry } from './state/geometry.ts';
import { OPENING_STANDING, type Position } from './state/position.ts';
import { Thing } from './state/thing.ts';
import { settleOpening } from './turn.ts';
import type { Level } from './types.ts';

// An editor opens a level of the same size on every frame of a stroke.
let lastGeometry = new Geometry(1, 1);

function geometryOf({ width, height }: Level): Geometry {
  if (lastGeometry.width !== width || lastGeometry.height !== height)
    lastGeometry = new Geometry(width, height);
  return lastGeometry;
}

/** The board as it stands before the first input, and the position that brings it back. */
export function openBoard(level: Level, optimised = true): { board: Board; opening: Position } {
  const geometry = geometryOf(level);
  const lexicon = new Lexicon(level);
  const cache = new RuleCache(lexicon, optimised);
  // Age runs column by column. The sort is stable, so a stack stays lowest first.
  const things = level.pieces
    .toSorted((a, b) => a.x - b.x || a.y - b.y)
    .map(({ name, type, x, y, heading }, age) => {
      const cell = geometry.cellAt(x, y);
      return new Thing(
        age,
        lexicon.nameOf(name, type),
        type !== 'object',
        age,
        cell,
        HEADINGS.indexOf(heading),
      );
    });
  const unread: Position = {
    things,
    rules: cache.rulebook([], lexicon.openingCast),
    standing: OPENING_STANDING,
    idle: false,
    nextId: things.length,
    nextAge: things.length,
  };
  const board = new Board({ geometry, lexicon, cache, optimised }, unread);

  board.needsReading = true;
  const settled = unlessCollapsing(() => (read(board), true), false);
  if (!settled) {
    // Nothing dies before the first input. Until then the tiles alone give the rules, as far as they can.
    const { cast } = board.rules;
    const fromTiles = (): Rulebook =>
      new Rulebook(lexicon, new Scan(board, [], false).rules, cast, optimised);
    board.rules = unlessCollapsing(fromTiles, null) ?? new Rulebook(lexicon, [], cast, optimised);
    board.rules.restless = true;
  }
  const { mark } = board;
  unlessCollapsing(() => settleOpening(board), undefined);
  const opening = board.mark === mark ? { ...unread, rules: board.rules } : board.position();
  board.forgetHistory();
  return { board, opening };
}
