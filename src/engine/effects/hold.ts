import { DOWN, LEFT, NO_HEADING, RIGHT, UP } from '../headings.ts';
import { motiveOf } from '../motives.ts';
import { motiveFor } from '../questions/causes.ts';
import { companions, holders, onOneLayer } from '../questions/facts.ts';
import { isStuck } from '../questions/hindrance.ts';
import type { Board } from '../state/board.ts';
import { NOBODY } from '../state/position.ts';
import { oldestFirst, type Thing } from '../state/thing.ts';
import { TRAITS } from '../words/traits.ts';

const HELD = motiveOf('HOLD', 'hold');

/** NO_HEADING off a straight line, and in one cell. */
function headingInLine({ geometry: { places } }: Board, from: Thing, to: Thing): number {
  const across = places[to.cell].x - places[from.cell].x;
  const down = places[to.cell].y - places[from.cell].y;
  if ((across === 0) === (down === 0)) return NO_HEADING;
  if (across === 0) return down > 0 ? DOWN : UP;
  return across > 0 ? RIGHT : LEFT;
}

export function hold(board: Board): void {
  const { grid } = board;
  const byId = new Map(holders(board, TRAITS.HOLD).map((holder) => [holder.id, holder]));
  const grips = new Map<Thing, Thing | undefined>();
  for (const thing of grid.thingsRemembering(({ holder }) => holder !== NOBODY))
    grips.set(thing, byId.get(thing.memory.holder));
  for (const holder of byId.values()) {
    if (grid.population[holder.cell] > 1)
      for (const thing of companions(board, holder)) grips.set(thing, holder);
  }

  for (const thing of oldestFirst([...grips.keys()])) {
    const holder = grips.get(thing);
    const comes = holder !== undefined && !isStuck(board, thing, headingInLine(board, thing, holder));
    if (comes && holder.cell !== thing.cell) board.move(thing, holder.cell, motiveFor(board, holder, HELD));
    const id = comes && onOneLayer(board, thing, holder) ? holder.id : NOBODY;
    if (id !== thing.memory.holder) board.remember(thing, { holder: id });
  }
}
