import { NAMES } from './names.ts';
import type { Rulebook } from './sentences/rulebook.ts';
import type { Lexicon } from './sentences/lexicon.ts';
import type { Board } from './state/board.ts';
import { partnerOf, PLAY_WORDS, TRAITS, type PlayWordName } from './words/traits.ts';

type Run = (board: Board) => void;
type Test = (rules: Rulebook, lexicon: Lexicon) => boolean;
type Need = PlayWordName | Test;

export interface Phase<Needs extends readonly Need[] = readonly Need[]> {
  readonly run: Run;
  readonly needs: Needs;
}

type Turn = readonly (readonly Phase[])[];

/** The words that no phase of a turn names. */
export type WithoutPhase<Phases extends Turn> = Exclude<
  PlayWordName,
  Phases[number][number]['needs'][number]
>;

/** A part of a turn, which runs if the rules meet any of `needs`. With none, it always runs. */
export function phase<const Needs extends readonly Need[]>(run: Run, ...needs: Needs): Phase<Needs> {
  return { run, needs };
}

/** For a phase that tidies up after a word, and so is needed for as long as the level has the word anywhere. */
export function written(word: PlayWordName): Test {
  return (_, lexicon) => lexicon.written.has(NAMES[word]);
}

function isMet(need: Need, { rules, setting }: Board): boolean {
  if (typeof need === 'function') return need(rules, setting.lexicon);
  if (!setting.optimised) return true;
  // Asking who has the word can settle POWERED or start a loop, even with nothing for it to touch.
  const partner = rules.hasConditions ? undefined : partnerOf(PLAY_WORDS[TRAITS[need]]);
  return rules.gives(TRAITS[need]) && (partner === undefined || rules.gives(partner));
}

function plan(turn: Turn, board: Board): Run[][] {
  const runs = ({ needs }: Phase): boolean => needs.length === 0 || needs.some((need) => isMet(need, board));
  return turn.map((group) => group.filter(runs).map(({ run }) => run));
}

/** Runs the phases of one group that can do anything under the present rules. So a board pays only for its own words. */
export function runGroup(turn: Turn, group: number, board: Board): void {
  const phases = ((board.rules.schedule ??= plan(turn, board)) as Run[][])[group];
  for (let index = 0; index < phases.length; index++) phases[index](board);
}
