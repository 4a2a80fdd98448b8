import type { Survey } from '../survey.ts';

const MOST_STEPS = 32;
export const MOST_WAITS = 40;

/** Waits a random few turns. */
export function dawdle({ hands, dice }: Survey, mostTurns: number, look: () => void): void {
  for (let turns = 1 + dice.below(mostTurns); turns > 0 && hands.wait(); turns--)
    if (hands.wasEventful) look();
}

/** Goes on in a line, with all that is ahead, until something stops it. */
export function driveOn(survey: Survey, heading: number, look: () => void): void {
  const { hands, dice } = survey;
  for (let steps = 1; steps <= MOST_STEPS && hands.canSteer; steps++) {
    if (!hands.step(heading)) return look();
    if (steps <= 2 || hands.wasEventful || dice.chance(0.3)) look();
    if (!hands.wasDisturbing && steps > 1 && dice.chance(0.5)) return;
    // What a step has set going may need some time before the next.
    if (hands.wasEventful && dice.chance(0.5)) dawdle(survey, 4, look);
  }
}

/** Waits for what moves by itself to do what it will. */
export function settle({ hands }: Survey, look: () => void): void {
  let wasDisturbing = false;
  let turns = 0;
  for (; turns < MOST_WAITS && hands.wait(); turns++) {
    if (hands.wasEventful || wasDisturbing !== hands.wasDisturbing) look();
    ({ wasDisturbing } = hands);
  }
  if (turns > 0) look();
}
