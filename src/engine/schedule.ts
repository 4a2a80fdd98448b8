import { NAMES } from './names.ts';
import type { Rulebook } from './sentences/rulebook.ts';
import type { Lexicon } from './sentences/lexicon.ts';
import type { Board } from './state/board.ts';
import { partnerOf, PLAY_WORDS, TRAITS, type PlayWordName } from './words/traits.ts';

type Run = (board: Board) => void;
type Need<Word> = Word | ((rules: Rulebook, lexicon: Lexicon) => boolean);

export interface Phase<Word extends PlayWordName = PlayWordName> {
  readonly run: Run;
  readonly needs: readonly Need<Word>[];
}

type Turn = readonly (readonly Phase[])[];

/** The words that no phase of a turn names, and that are not heeded elsewhere. */
export type Unimplemented<Phases extends Turn, Heeded extends PlayWordName> = Exclude<
  PlayWordName,
  Phases[number][number]['needs'][number] | Heeded
>;

/** A part of a turn, which runs if the rules meet any of `needs`. With none, it always runs. */
export function phase<const Word extends PlayWordName = never>(
  run: Run,
  ...needs: Need<Word>[]
): Phase<NoInfer<Word>> {
  return { run, needs };
}

/** For a phase that tidies up after a word, and so is needed for as long as the level has the word anywhere. */
export function written(word: PlayWordName): Need<never> {
  return (_, lexicon) => lexicon.written.has(NAMES[word]);
}

function isMet(need: Need<PlayWordName>, { rules, setting }: Board): boolean {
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
