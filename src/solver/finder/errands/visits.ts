import type { Agenda } from '../agenda.ts';
import type { Survey } from '../survey.ts';
import { GOAL, HAZARD, LIVELY } from '../terrain.ts';
import { driveOn, settle } from './finishing.ts';
import { purposeOf } from './purposes.ts';
import { BARRIER, SITE_SORTS, sitesAmong } from './sites.ts';

/** By room, one step from the floor into something lively, as a cell times four plus a heading. Plain hazards share room 0. */
function entrancesOf({ plan, opening, dice }: Survey): Map<number, number> {
  const { flags, offsets, reached, reachedCount } = plan;
  const entrances = new Map<number, number>();
  for (let index = 0; index < reachedCount; index++) {
    for (let heading = 0; heading < 4; heading++) {
      const next = reached[index] + offsets[heading];
      if ((flags[next] & (LIVELY | GOAL | HAZARD)) === 0 || plan.isReached(next)) continue;
      const room = (flags[next] & LIVELY) === 0 ? 0 : opening.rooms.at[next];
      if (!entrances.has(room) || dice.chance(0.3)) entrances.set(room, reached[index] * 4 + heading);
    }
  }
  return entrances;
}

/** Walking to each site, and stepping into whatever is lively. */
export function proposeVisits(survey: Survey, agenda: Agenda): void {
  const { hands, plan } = survey;
  const { kind } = hands.walker;
  for (const [site, cell] of sitesAmong(survey, plan.reached, plan.reachedCount)) {
    agenda.propose(
      purposeOf('visit', kind, site),
      site % SITE_SORTS <= BARRIER ? 'visitRoom' : 'visit',
      0,
      (look) => {
        hands.walkTo(cell, plan);
        look();
        if (survey.isRestless) settle(survey, look);
      },
    );
  }
  for (const [room, entrance] of entrancesOf(survey)) {
    agenda.propose(purposeOf('enter', kind, room), 'enter', 0, (look) => {
      if (!hands.walkTo(entrance >> 2, plan)) return;
      const mark = hands.mark();
      driveOn(survey, entrance & 3, look);
      hands.goBack(mark);
      hands.step(entrance & 3);
      settle(survey, look);
    });
  }
}
