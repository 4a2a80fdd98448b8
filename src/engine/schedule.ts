import type { Rulebook } from './sentences/rulebook.ts';
import type { Board } from './state/board.ts';
import { partnerOf, PLAY_WORDS, TRAITS, type PlayWordName } from './words/traits.ts';

type Run = (board: Board) => void;
type Need<Word> = Word | ((rules: Rulebook) => boolean);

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

function isMet(need: Need<PlayWordName>, rules: Rulebook): boolean {
  if (typeof need === 'function') return need(rules);
  const partner = partnerOf(PLAY_WORDS[TRAITS[need]]);
  return rules.gives(TRAITS[need]) && (partner === undefined || rules.gives(partner));
}

function plan(turn: Turn, rules: Rulebook): Run[][] {
  const runs = ({ needs }: Phase): boolean =>
    !rules.maySkip || needs.length === 0 || needs.some((need) => isMet(need, rules));
  return turn.map((group) => group.filter(runs).map(({ run }) => run));
}

/** By group, the phases that can do anything under these rules. So a board pays only for its own words. */
export function scheduleOf(turn: Turn, rules: Rulebook): readonly (readonly Run[])[] {
  return (rules.schedule ??= plan(turn, rules)) as Run[][];
}
