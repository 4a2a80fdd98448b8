import { HEADINGS, NO_HEADING } from './headings.ts';
import { unlessCollapsing } from './limits.ts';
import { NAMES, type Name } from './names.ts';
import { isOnBoard, Lexicon } from './sentences/lexicon.ts';
import { read } from './reading/read.ts';
import { RuleCache } from './sentences/rule-cache.ts';
import { Rulebook } from './sentences/rulebook.ts';
import { Scan } from './reading/scan.ts';
import { Board, type Setting } from './state/board.ts';
import { Geometry } from './state/geometry.ts';
import { memoryWith, NOBODY, OPENING_STANDING, type Position } from './state/position.ts';
import { NO_ID, Thing } from './state/thing.ts';
import { settleOpening } from './turn.ts';
import type { Level } from './types.ts';

const LEVEL_KIND = NAMES.LEVEL.id * 2;

// An editor opens a level of the same size on every frame of a stroke.
let lastGeometry = new Geometry(1, 1);

function geometryOf({ width, height }: Level): Geometry {
  if (lastGeometry.width !== width || lastGeometry.height !== height)
    lastGeometry = new Geometry(width, height);
  return lastGeometry;
}

/** Age runs column by column. The sort is stable, so a stack stays lowest first. */
function thingsOf({ pieces }: Level, lexicon: Lexicon, geometry: Geometry): Thing[] {
  const order = [...pieces.keys()].filter((index) => isOnBoard(pieces[index]));
  order.sort((a, b) => pieces[a].x - pieces[b].x || pieces[a].y - pieces[b].y);
  return order.map((role, age) => {
    const { name, type, x, y, heading, icon, path } = pieces[role];
    const thing = new Thing(
      age,
      lexicon.nameOf(name, type),
      type !== 'object',
      age,
      geometry.cellAt(x, y),
      HEADINGS.indexOf(heading),
    );
    // An icon that has become something reverts to a level object.
    const origin = icon && thing.kind !== LEVEL_KIND ? LEVEL_KIND : NOBODY;
    if (icon ?? path) thing.memory = memoryWith(thing.memory, { role, origin });
    return thing;
  });
}

function outsideOf({ surroundings }: Level, lexicon: Lexicon): Setting['outside'] {
  if (!surroundings) return null;
  const standIn = (name: Name, isTile: boolean): Thing =>
    new Thing(NO_ID, name, isTile, NO_ID, 0, NO_HEADING);
  const cells = surroundings.cells.map((kinds) => {
    if (kinds?.length === 0) return [standIn(NAMES.EMPTY, false)];
    return (kinds ?? []).map(({ name, type }) =>
      type === 'object' ? standIn(lexicon.nameOf(name, type), false) : standIn(NAMES.TEXT, true),
    );
  });
  return { cells, heading: HEADINGS.indexOf(surroundings.heading) };
}

/** The board as it stands before the first input, and the position that brings it back. */
export function openBoard(level: Level, optimised = true): { board: Board; opening: Position } {
  const geometry = geometryOf(level);
  const lexicon = new Lexicon(level);
  const cache = new RuleCache(lexicon, optimised);
  const things = thingsOf(level, lexicon, geometry);
  const unread: Position = {
    things,
    rules: cache.rulebook([], lexicon.openingCast),
    standing: OPENING_STANDING,
    idle: false,
    nextId: things.length,
    nextAge: things.length,
  };
  const board = new Board(
    { geometry, lexicon, cache, pieces: level.pieces, outside: outsideOf(level, lexicon), optimised },
    unread,
  );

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
