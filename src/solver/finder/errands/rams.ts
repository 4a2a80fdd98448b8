import type { ThingView } from '../../../engine/search/index.ts';
import type { Agenda } from '../agenda.ts';
import { aimOf } from '../aims.ts';
import { NO_ROUTE } from '../routes.ts';
import type { Survey } from '../survey.ts';
import { FIXED, HAZARD, PUSHED } from '../terrain.ts';
import { purposeOf } from './purposes.ts';

const MOST_LOADS = 8;

/** For each aim within so many cells, as the aim times four plus a heading: one mouth that leads to it. */
export function mouthsOf({ board, plan, opening, dice }: Survey, length: number): Map<number, number> {
  const { flags, offsets, reached, reachedCount } = plan;
  const mouths = new Map<number, number>();
  for (let index = 0; index < reachedCount; index++) {
    const mouth = reached[index];
    for (let heading = 0; heading < 4; heading++) {
      const step = offsets[heading];
      if ((flags[mouth + step] & (HAZARD | FIXED)) !== HAZARD || (flags[mouth - step] & FIXED) !== 0)
        continue;
      const aim = aimOf(board, plan, opening.rooms, mouth, step, length) * 4;
      if (aim !== 0 && (!mouths.has(aim + heading) || dice.chance(0.3))) mouths.set(aim + heading, mouth);
    }
  }
  return mouths;
}

/** Pushes one more thing in, as far as the walker can go. Returns whether it went. */
function feed(
  { hands, plan }: Survey,
  load: ThingView,
  mouth: number,
  heading: number,
  look: () => void,
): boolean {
  const start = hands.mark();
  if (hands.haul(load, mouth) && hands.walkTo(mouth - plan.offsets[heading])) {
    for (let steps = 0; load.alive; steps++) {
      const mark = hands.mark();
      const isThere = hands.step(heading);
      look();
      if (isThere) continue;
      if (steps > 0) hands.goBack(mark);
      break;
    }
    if (hands.canSteer) return true;
  }
  hands.goBack(start);
  return false;
}

function ram(
  survey: Survey,
  head: ThingView,
  others: ThingView[],
  mouth: number,
  heading: number,
  look: () => void,
): void {
  const { dice, inSentences } = survey;
  // Objects mostly go first, and words that are at work last.
  const rest = dice
    .sample(others, MOST_LOADS - 1)
    .map((load) => ({
      load,
      order: dice.share() + (load.isTile ? 0.5 : 0) + (inSentences.has(load) ? 0.7 : 0),
    }))
    .sort((a, b) => a.order - b.order);
  if (feed(survey, head, mouth, heading, look))
    for (const { load } of rest) feed(survey, load, mouth, heading, look);
}

/** Pushing things one after another where the walker cannot follow: to reach over a hazard, or to bridge it. */
export function proposeRams(survey: Survey, agenda: Agenda): void {
  const loads = survey.loads.filter(
    (load) => survey.routesOf(load) && (survey.plan.flags[load.cell] & PUSHED) !== 0,
  );
  if (loads.length === 0) return;
  for (const [aim, mouth] of mouthsOf(survey, Math.min(loads.length, MOST_LOADS))) {
    for (const head of loads) {
      if (survey.routesOf(head)!.moves[mouth] === NO_ROUTE) continue;
      agenda.propose(purposeOf('ram', head.kind, aim), aim < 0 ? 'cross' : 'ram', 0, (look) =>
        ram(
          survey,
          head,
          loads.filter((load) => load !== head),
          mouth,
          aim & 3,
          look,
        ),
      );
    }
  }
}
