import { ruleBehind } from '../questions/causes.ts';
import { firstIn, holders, is, onOneLayer, timesGiven, vacancies } from '../questions/facts.ts';
import type { Board } from '../state/board.ts';
import type { Thing } from '../state/thing.ts';
import { TRAITS } from '../words/traits.ts';
import { destroy } from './lifecycle.ts';

const { BOOM } = TRAITS;

/** All blasts happen together. */
function blowUp(board: Board, bombs: readonly Thing[]): void {
  const { geometry } = board;
  const rules = new Map<Thing, string | null>();
  for (const bomb of bombs) {
    const reach = timesGiven(board, bomb, BOOM) - 1;
    const rule = ruleBehind(board, bomb, BOOM);
    const at = geometry.places[bomb.cell];
    board.events?.push({ kind: 'blast', at, reach, rule });
    for (let x = Math.max(at.x - reach, 0); x <= Math.min(at.x + reach, geometry.width - 1); x++) {
      for (let y = Math.max(at.y - reach, 0); y <= Math.min(at.y + reach, geometry.height - 1); y++) {
        board.countLook();
        for (let thing = firstIn(board, geometry.cellAt(x, y)); thing; thing = thing.below) {
          if (!rules.has(thing) && onOneLayer(board, bomb, thing)) rules.set(thing, rule);
        }
      }
    }
  }
  destroy(board, [...rules.keys()], 'boom', (victim) => rules.get(victim)!);
}

export function explode(board: Board): void {
  blowUp(board, holders(board, BOOM));
}

export function explodeVacancies(board: Board): void {
  blowUp(
    board,
    vacancies(board, BOOM).filter((cell) => is(board, cell, BOOM)),
  );
}
