import type { ThingView } from '../../../engine/search/index.ts';
import type { Agenda } from '../agenda.ts';
import { mix } from '../dice.ts';
import type { Routes } from '../routes.ts';
import type { Survey } from '../survey.ts';
import { HAZARD, LIVELY, MOVABLE, PUSHED, SOLID } from '../terrain.ts';
import type { Sort } from '../weights.ts';
import { dawdle, driveOn, settle } from './finishing.ts';
import { purposeOf } from './purposes.ts';
import { BARRIER, SITE_SORTS, sitesAmong } from './sites.ts';

/** By sort of site. */
const THING_SORTS: readonly Sort[] = ['thingRoom', 'thingBarrier', 'thingLively', 'thingOn', 'thingBump'];
const WORD_SORTS: readonly Sort[] = ['wordRoom', 'wordBarrier', 'wordLively', 'wordOn', 'wordBump'];

function proposeShoves(survey: Survey, agenda: Agenda, load: ThingView): void {
  const { plan, hands, board, dice } = survey;
  const { cell, kind } = load;
  for (let heading = 0; heading < 4; heading++) {
    if (!survey.canBudge(cell, heading)) continue;
    const step = plan.offsets[heading];
    const isPush = (plan.flags[cell] & PUSHED) !== 0 && plan.isReached(cell - step);
    const ahead = (plan.flags[cell + step] & SOLID) === 0 ? 0 : (board.top[cell + step]?.kind ?? 0);
    const sort = survey.vital.includes(load)
      ? 'shoveVital'
      : ahead !== 0
        ? 'shoveRow'
        : load.isTile
          ? 'shoveWord'
          : 'shoveThing';
    agenda.propose(
      purposeOf('shove', kind * 4 + heading, mix(ahead, survey.opening.rooms.at[cell])),
      sort,
      0,
      (look) => {
        if (!hands.walkTo(isPush ? cell - step : cell + step, plan)) return;
        if (survey.isRestless && dice.chance(0.3)) dawdle(survey, 15, look);
        driveOn(survey, heading, look);
      },
    );
  }
}

function haul(survey: Survey, load: ThingView, routes: Routes, cell: number, look: () => void): void {
  const { hands, plan } = survey;
  const isThere = hands.haul(load, cell, routes);
  look();
  if (!isThere) return;
  const mark = hands.mark();
  if ((plan.flags[cell] & (LIVELY | MOVABLE | HAZARD)) !== 0) driveOn(survey, routes.lastHeading[cell], look);
  hands.goBack(mark);
  if (survey.isRestless) settle(survey, look);
}

/** Taking one thing along a whole route to each site that it can reach, and pushing or pulling it in a line. */
export function proposeHauls(survey: Survey, agenda: Agenda): void {
  for (const load of survey.loads) {
    proposeShoves(survey, agenda, load);
    const routes = survey.routesOf(load);
    if (!routes || routes.endCount === 0) continue;
    const propose = (purpose: number, sort: Sort, cell: number): void =>
      agenda.propose(purpose, sort, routes.moves[cell], (look) => haul(survey, load, routes, cell, look));
    const home = survey.opening.rooms.at[load.cell];
    for (const [site, cell] of sitesAmong(survey, routes.ends, routes.endCount)) {
      const sort = site % SITE_SORTS;
      if (sort <= BARRIER && site - sort === home * SITE_SORTS) continue;
      propose(purposeOf('haul', load.kind, site), (load.isTile ? WORD_SORTS : THING_SORTS)[sort], cell);
    }
    propose(
      purposeOf('park', load.kind),
      load.isTile ? 'wordPark' : 'thingPark',
      routes.someEnd(survey.dice),
    );
  }
}
