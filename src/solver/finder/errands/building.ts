import type { ThingView } from '../../../engine/search/index.ts';
import { NO_ROUTE } from '../routes.ts';
import type { Survey } from '../survey.ts';
import { FIXED, MOVABLE } from '../terrain.ts';
import { settle } from './finishing.ts';

/** What it adds to a word's moves that it must push something out of its place. */
const OUSTING_COST = 4;
const FREE_TRIES = 6;

/** Words or letters, in the order that they are to stand in. */
export type Phrase = readonly ThingView[];

/** Where a phrase starts, the step to its next word, and about how many moves it takes. */
export interface Placing {
  readonly start: number;
  readonly step: number;
  readonly cost: number;
}

/** It is infinite if a word cannot get there. */
function costOf(survey: Survey, phrase: Phrase, start: number, step: number): number {
  const { flags } = survey.plan;
  let cost = 0;
  for (let index = 0; index < phrase.length; index++) {
    const cell = start + index * step;
    if (phrase[index].cell === cell) continue;
    if (cell < 0 || cell >= flags.length || (flags[cell] & FIXED) !== 0) return Infinity;
    const moves = survey.routesOf(phrase[index])?.moves[cell] ?? NO_ROUTE;
    if (moves === NO_ROUTE) return Infinity;
    cost += moves + ((flags[cell] & MOVABLE) === 0 ? 0 : OUSTING_COST);
  }
  return cost;
}

/** The ways to form a phrase around one of its words, from `first` to `last`, which stays where it is. */
export function placingsAround(survey: Survey, phrase: Phrase, first: number, last: number): Placing[] {
  const placings: Placing[] = [];
  for (let way = 0; way < 2; way++) {
    const step = survey.plan.offsets[way];
    for (let index = first; index <= last; index++) {
      const start = phrase[index].cell - index * step;
      const cost = costOf(survey, phrase, start, step);
      if (cost > 0 && cost < Infinity) placings.push({ start, step, cost });
    }
  }
  return placings;
}

/** A random way to form it somewhere else. */
export function freePlacing(survey: Survey, phrase: Phrase): Placing | null {
  const { dice } = survey;
  for (let tries = 0; tries < FREE_TRIES; tries++) {
    const index = dice.below(phrase.length);
    const routes = survey.routesOf(phrase[index]);
    if (!routes || routes.endCount === 0) return null;
    const step = survey.plan.offsets[dice.below(2)];
    const start = routes.someEnd(dice) - index * step;
    const cost = costOf(survey, phrase, start, step);
    if (cost > 0 && cost < Infinity) return { start, step, cost };
  }
  return null;
}

/** Takes words to a row of cells, mostly the nearest first. Returns whether all got there. */
function lineUp(survey: Survey, words: Phrase, start: number, step: number): boolean {
  const { hands, dice } = survey;
  const known = words.map((word) => survey.routesOf(word));
  const felt = known.map((routes, index) => (routes?.moves[start + index * step] ?? 0) * dice.share());
  const order = [...words.keys()].sort((a, b) => felt[a] - felt[b]);
  // A word may be in another's way, or be pushed out of its place, so they are gone over twice.
  for (let turn = 0; turn < 2 * words.length && hands.canSteer; turn++) {
    const index = order[turn % words.length];
    const cell = start + index * step;
    const isLastChance = turn >= words.length;
    if (!isLastChance && words.some((other, at) => at !== index && other.cell === cell)) continue;
    if (!hands.haul(words[index], cell, known[index]) && isLastChance) return false;
  }
  return true;
}

/** Words that join on at one end may be lined up further off, and pushed home together. Returns by how many cells. */
function runUpOf(survey: Survey, words: Phrase, start: number, step: number, away: number): number {
  const { plan, dice } = survey;
  const rear = away > 0 ? start + (words.length - 1) * step : start;
  let [best, least] = [0, Infinity];
  for (let cells = 0; (plan.flags[rear + (cells + 1) * away] & FIXED) === 0; cells++) {
    const felt =
      costOf(survey, words, start + cells * away, step) + (cells > 0 ? cells + 2 : 0) + 6 * dice.share();
    if (felt < least) [best, least] = [cells, felt];
  }
  return best;
}

export function build(survey: Survey, phrase: Phrase, { start, step }: Placing, look: () => void): void {
  const { hands, dice, plan } = survey;
  const isAstray = (word: ThingView, index: number): boolean => word.cell !== start + index * step;
  const mayRunUp = dice.chance(0.6);
  const from = mayRunUp ? phrase.findIndex(isAstray) : 0;
  const words = phrase.slice(from, mayRunUp && from === 0 ? phrase.findLastIndex(isAstray) + 1 : undefined);
  const [home, away] = [start + from * step, from > 0 ? step : -step];
  const runUp = mayRunUp && words.length > 1 ? runUpOf(survey, words, home, step, away) : 0;
  if (lineUp(survey, words, home + runUp * away, step) && runUp > 0) {
    const rear = words[away > 0 ? words.length - 1 : 0];
    const heading = plan.offsets.indexOf(-away);
    if (hands.walkTo(rear.cell + away)) for (let cells = 0; cells < runUp && hands.step(heading); cells++);
  }
  look();
  settle(survey, look);
}
