import type { ThingView } from '../../../engine/search/index.ts';
import type { Agenda } from '../agenda.ts';
import { aimOf, mouthAhead, moversOn } from '../aims.ts';
import { mix } from '../dice.ts';
import { NO_ROUTE } from '../routes.ts';
import type { Survey } from '../survey.ts';
import { FIXED } from '../terrain.ts';
import { settle } from './finishing.ts';
import { purposeOf } from './purposes.ts';
import { mouthsOf } from './rams.ts';

/** An object heads the way that it was last pushed or pulled. */
function proposeAims(survey: Survey, agenda: Agenda, objects: readonly ThingView[]): void {
  const { plan, dice, hands } = survey;
  for (const [aim, mouth] of mouthsOf(survey, Infinity)) {
    const heading = aim & 3;
    const step = plan.offsets[heading];
    for (const load of objects) {
      const routes = survey.routesOf(load)!;
      const cells: number[] = [];
      for (let cell = mouth; (plan.flags[cell] & FIXED) === 0; cell -= step)
        if (routes.arrives(cell, heading)) cells.push(cell);
      if (cells.length === 0) continue;
      agenda.propose(purposeOf('aim', load.kind, aim), 'aim', 0, (look) => {
        const cell = dice.among(cells);
        if (hands.haul(load, cell - step, routes) && hands.walkTo(routes.isPull ? cell : cell - 2 * step))
          hands.step(heading);
        look();
        settle(survey, look);
      });
    }
  }
}

function proposeCargo(survey: Survey, agenda: Agenda, mover: ThingView, loads: readonly ThingView[]): void {
  const { plan, dice, hands, board, opening } = survey;
  const step = plan.offsets[mover.heading];
  const mouth = mouthAhead(plan, mover.cell, step);
  if (mouth === 0 || aimOf(board, plan, opening.rooms, mouth, step, Infinity) === 0) return;
  for (const load of loads) {
    const routes = survey.routesOf(load)!;
    const cells: number[] = [];
    for (let cell = mouth; cell !== mover.cell; cell -= step)
      if (plan.isReached(cell) && routes.moves[cell] !== NO_ROUTE) cells.push(cell);
    if (load === mover || cells.length === 0) continue;
    agenda.propose(purposeOf('cargo', load.kind, mix(mouth, mover.kind)), 'cargo', 0, (look) => {
      hands.haul(load, dice.among(cells), routes);
      look();
      settle(survey, look);
    });
  }
}

/** Turning a thing that may come to move towards what is out of reach, and putting loads in its way. */
export function proposeLaunches(survey: Survey, agenda: Agenda): void {
  const loads = survey.loads.filter((load) => survey.routesOf(load));
  const objects = loads.filter((load) => !load.isTile);
  if (objects.length > 0) proposeAims(survey, agenda, objects);
  for (const mover of moversOn(survey.board)) proposeCargo(survey, agenda, mover, loads);
}
