import type { Move } from '../../engine/index.ts';
import { formatMoves } from '../../pack/moves.ts';
import { describeNeed } from '../../pack/wording.ts';
import { count } from '../../text/index.ts';
import type { Shortcut } from '../../solver/index.ts';
import { FINE, PACK_AT_FAULT, UNDECIDED } from '../exit.ts';
import type { Finding, Settings } from './finding.ts';

const WITHOUT_A_WIN: Record<Exclude<Finding['result'], 'solved'>, string> = {
  unsolvable: 'unsolvable',
  timeout: 'time ran out',
  'out-of-memory': 'memory ran out',
  interrupted: 'interrupted',
};

function describeWin(moves: readonly Move[], remark = ''): string {
  return `in ${count(moves.length, 'move')}${remark}: ${formatMoves(moves)}`;
}

function shortcutLine(shortcut: Shortcut): string {
  const question =
    'avoid' in shortcut
      ? `a win that does not ${describeNeed(shortcut.avoid)}`
      : `a win in at most ${count(shortcut.maxMoves, 'move')}`;
  if (shortcut.solution) return `  ${question}: found, ${describeWin(shortcut.solution)}`;
  return `  ${question}: ${shortcut.result === 'none' ? 'none exists' : 'could not tell'}`;
}

export function findingLines(finding: Finding, settings: Settings): string[] {
  const { id, result, solution, shortest, states, shortcuts } = finding;
  const unproved = settings.shortest ? ', not proved shortest' : '';
  const headline =
    result === 'solved'
      ? `solved ${describeWin(solution ?? [], shortest ? ', the shortest' : unproved)}`
      : `${WITHOUT_A_WIN[result]}, after ${count(states, 'state')}`;
  const details =
    shortcuts?.length === 0
      ? ['  no shortcut to look for: it has no needs, and no stored win long enough to cut']
      : (shortcuts ?? []).map(shortcutLine);
  return [`${id}: ${headline}`, ...details];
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

export function effort(findings: readonly Finding[], seconds: number): string {
  const states = findings.reduce((sum, finding) => sum + finding.states, 0);
  const rate = count(Math.round(states / seconds), 'state');
  return `${count(states, 'state')} in ${seconds.toFixed(1)} s, ${rate} a second`;
}

export function exitStatus(findings: readonly Finding[], settings: Settings): number {
  const results = findings
    .flatMap((finding) => [finding, ...(finding.shortcuts ?? [])])
    .map(({ result }) => result);
  if (results.includes('unsolvable') || results.includes('found')) return PACK_AT_FAULT;
  const decided = results.every((result) => result === 'solved' || result === 'none');
  return decided && (!settings.shortest || findings.every(({ shortest }) => shortest)) ? FINE : UNDECIDED;
}
