import type { Agenda } from '../agenda.ts';
import type { Survey } from '../survey.ts';
import { FIXED, LIVELY, MOVABLE } from '../terrain.ts';
import { settle } from './finishing.ts';
import { purposeOf } from './purposes.ts';

/** A tour recurses once for each step. */
const FARTHEST = 400;

/** Walks to every cell, and looks wherever the board does what the plan did not foresee. */
function tour({ hands, plan, dice }: Survey, look: () => void): void {
  const visited = new Uint8Array(plan.flags.length);
  const first = dice.below(4);
  const visit = (cell: number): void => {
    visited[cell] = 1;
    const mark = hands.mark();
    for (let turn = 0; turn < 4; turn++) {
      const heading = (first + turn) & 3;
      const next = cell + plan.offsets[heading];
      const isOnward = plan.isReached(next) && plan.distance[next] > plan.distance[cell];
      if (visited[next] === 1 || (plan.isReached(next) && !isOnward)) continue;
      if ((plan.flags[next] & (FIXED | LIVELY)) === FIXED || (plan.flags[next] & MOVABLE) !== 0) continue;
      const isThere = hands.step(heading);
      if (!isThere || !isOnward || hands.wasEventful || (hands.wasDisturbing && dice.chance(0.3))) look();
      if (isThere && isOnward && plan.distance[next] < FARTHEST) visit(next);
      hands.goBack(mark);
    }
  };
  visit(hands.walker.cell);
}

/** Runs of one input each. */
function fidget({ hands, dice, board }: Survey, look: () => void): void {
  for (let runs = 2 + dice.below(8); runs > 0; runs--) {
    const input = dice.among(board.inputs);
    for (let turns = 1 + dice.below(dice.chance(0.3) ? 14 : 3); turns > 0 && hands.press(input); turns--)
      if (hands.wasEventful) look();
    look();
  }
}

/** For boards that do more than a plan shows: things that move by themselves, crowds and conditions. */
export function proposeRoaming(survey: Survey, agenda: Agenda): void {
  const { isRestless, isCrowd, hasWalker } = survey;
  const { rules } = survey.board;
  const isOdd = rules.hasConditions || rules.concernsEmpty || rules.concernsLevel;
  if (isRestless) agenda.propose(purposeOf('wait'), 'wait', 0, (look) => settle(survey, look));
  if (hasWalker && (isRestless || isCrowd || isOdd))
    agenda.propose(purposeOf('tour'), 'tour', 0, (look) => tour(survey, look));
  const fidgets = isCrowd || rules.concernsEmpty ? 6 : isRestless || isOdd ? 2 : 0;
  for (let count = 0; count < fidgets; count++)
    agenda.propose(purposeOf('fidget', count), 'fidget', 0, (look) => fidget(survey, look));
}
