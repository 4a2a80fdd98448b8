import type { Move } from '../../engine/index.ts';
import { formatMoves } from '../../pack/moves.ts';
import { describeNeed } from '../../pack/messages.ts';
import type { Shortcut } from '../../solver/index.ts';
import { FINE, PACK_AT_FAULT, UNDECIDED } from '../exit.ts';
import { MESSAGES, type Win } from '../messages.ts';
import type { Finding, Settings } from './finding.ts';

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

export function findingLines(finding: Finding, settings: Settings): string[] {
  const { shortcuts } = finding;
  const details =
    shortcuts?.length === 0 ? [MESSAGES.noShortcutSought()] : (shortcuts ?? []).map(shortcutLine);
  return [headline(finding, settings), ...details.map((line) => `  ${line}`)];
}

export function findingJson({ id, result, solution, shortest, states, seconds, shortcuts }: Finding): object {
  return {
    id,
    result,
    solution: solution?.join('') ?? null,
    shortest,
    states,
    seconds: Number(seconds.toFixed(3)),
    shortcuts: shortcuts?.map((shortcut) => ({ ...shortcut, solution: shortcut.solution?.join('') ?? null })),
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
