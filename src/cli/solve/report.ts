import type { Move } from '../../engine/index.ts';
import { formatMoves } from '../../pack/moves.ts';
import { describeNeed } from '../../pack/messages.ts';
import type { Shortcut } from '../../solver/index.ts';
import { FINE, PACK_AT_FAULT, UNDECIDED } from '../exit.ts';
import { MESSAGES, type Win } from '../messages.ts';
import type { Finding, Settings } from './finding.ts';
import type { Sentences } from './sentences.ts';

/** The sentences of a win, if they are wanted. */
export type Teller = (moves: readonly Move[]) => Sentences | undefined;

const WITHOUT_A_WIN = {
  unsolvable: MESSAGES.unsolvable,
  timeout: MESSAGES.outOfTime,
  'out-of-memory': MESSAGES.outOfMemory,
  interrupted: MESSAGES.interrupted,
};

function winOf(moves: readonly Move[]): Win {
  return { moves: moves.length, text: formatMoves(moves) };
}

function headline({ id, result, solution, shortest, states }: Finding, settings: Settings): string {
  if (result !== 'solved') return WITHOUT_A_WIN[result](id, states);
  const win = winOf(solution ?? []);
  if (shortest) return MESSAGES.solvedShortest(id, win);
  return settings.shortest ? MESSAGES.solvedUnproved(id, win) : MESSAGES.solved(id, win);
}

function shortcutLine(shortcut: Shortcut): string {
  const { result, solution } = shortcut;
  if ('avoid' in shortcut) {
    const need = describeNeed(shortcut.avoid);
    if (solution) return MESSAGES.dodgeFound(need, winOf(solution));
    return result === 'none' ? MESSAGES.dodgeRuledOut(need) : MESSAGES.dodgeUnknown(need);
  }
  const { maxMoves } = shortcut;
  if (solution) return MESSAGES.shortWinFound(maxMoves, winOf(solution));
  return result === 'none' ? MESSAGES.shortWinRuledOut(maxMoves) : MESSAGES.shortWinUnknown(maxMoves);
}

function sentenceLines(solution: Finding['solution'], tell: Teller): string[] {
  const lists: [string, readonly string[]][] = Object.entries((solution && tell(solution)) ?? {});
  return lists.flatMap(([verb, rules]) => (rules.length > 0 ? `  ${MESSAGES.sentences(verb, rules)}` : []));
}

export function findingLines(finding: Finding, settings: Settings, tell: Teller): string[] {
  const { shortcuts } = finding;
  const details =
    shortcuts?.length === 0
      ? [MESSAGES.noShortcutSought()]
      : (shortcuts ?? []).flatMap((shortcut) => [
          shortcutLine(shortcut),
          ...sentenceLines(shortcut.solution, tell),
        ]);
  return [
    headline(finding, settings),
    ...sentenceLines(finding.solution, tell),
    ...details.map((line) => `  ${line}`),
  ];
}

export function findingJson(
  { id, result, solution, shortest, states, seconds, shortcuts }: Finding,
  tell: Teller,
): object {
  const win = (moves: Finding['solution']): object => ({
    solution: moves?.join('') ?? null,
    sentences: moves ? tell(moves) : undefined,
  });
  return {
    id,
    result,
    ...win(solution),
    shortest,
    states,
    seconds: Number(seconds.toFixed(3)),
    shortcuts: shortcuts?.map((shortcut) => ({ ...shortcut, ...win(shortcut.solution) })),
  };
}

export function exitStatus(findings: readonly Finding[], settings: Settings): number {
  const results = findings
    .flatMap((finding) => [finding, ...(finding.shortcuts ?? [])])
    .map(({ result }) => result);
  if (results.includes('unsolvable') || results.includes('found')) return PACK_AT_FAULT;
  const decided = results.every((result) => result === 'solved' || result === 'none');
  return decided && (!settings.shortest || findings.every(({ shortest }) => shortest)) ? FINE : UNDECIDED;
}
