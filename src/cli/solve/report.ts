import { Simulation, type Move, type Need } from '../../engine/index.ts';
import { formatMoves } from '../../pack/moves.ts';
import { describeNeed } from '../../pack/messages.ts';
import type { Proof } from '../../pack/types.ts';
import { describeChanges, describeUses, placeOf } from '../../solver/ideas/telling.ts';
import { explainWins, type Explanation, type Idea, type Shortcut } from '../../solver/index.ts';
import { FINE, PACK_AT_FAULT, UNDECIDED } from '../exit.ts';
import { MESSAGES, type Win } from '../messages.ts';
import { winsOf, type Finding, type Settings } from './finding.ts';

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

function explanationOf(finding: Finding, proof: Proof): Explanation {
  // Ctrl-C may leave thousands of proofs untouched.
  if (finding.result === 'interrupted') return { ideas: [], suggestedNeeds: [] };
  return finding.explanation ?? explainWins(new Simulation(proof.level), proof, winsOf(finding));
}

/** A lone idea needs none. */
function numberOf(index: number, ideas: readonly Idea[]): number | null {
  return ideas.length > 1 ? index + 1 : null;
}

function ideaLines(ideas: readonly Idea[], headlined: Finding['solution']): string[] {
  return ideas.flatMap(({ stored, wins: [{ solution, sentences }] }, index) => {
    const moves =
      solution.join() === headlined?.join() && ideas.length === 1
        ? null
        : MESSAGES.shortestKnown(winOf(solution));
    return [
      MESSAGES.idea(numberOf(index, ideas), stored, describeChanges(sentences)),
      ...[describeUses(sentences), moves].flatMap((line) => (line ? `  ${line}` : [])),
    ];
  });
}

/** The shortest win of an idea may meet the need that a longer one dodges, which then has its own moves shown. */
function outcomeOf({ result, solution }: Shortcut, ideas: readonly Idea[]): string {
  const place = solution && placeOf(ideas, solution);
  if (place) return MESSAGES.shortcutFound(winOf(solution), place.isShortest, numberOf(place.idea, ideas));
  return result === 'none' ? MESSAGES.shortcutRuledOut() : MESSAGES.shortcutUnknown();
}

function shortcutLines(shortcuts: Finding['shortcuts'], ideas: readonly Idea[]): string[] {
  if (shortcuts?.length === 0) return [MESSAGES.noShortcutSought()];
  return (shortcuts ?? []).map((shortcut) =>
    'avoid' in shortcut
      ? MESSAGES.dodge(describeNeed(shortcut.avoid), outcomeOf(shortcut, ideas))
      : MESSAGES.shortWin(shortcut.maxMoves, outcomeOf(shortcut, ideas)),
  );
}

/** As a pack of either format writes it. */
function sourceOf(need: Need): string {
  return JSON.stringify(need, null, 1).replace(/\n */g, ' ');
}

export function findingLines(finding: Finding, settings: Settings, proof: Proof): string[] {
  const { ideas, suggestedNeeds } = explanationOf(finding, proof);
  const details = [
    ...(finding.never ?? []).map(({ text }) => text),
    ...ideaLines(ideas, finding.solution),
    ...shortcutLines(finding.shortcuts, ideas),
    ...(suggestedNeeds.length > 0 ? [MESSAGES.suggestedNeeds(suggestedNeeds.map(sourceOf))] : []),
  ];
  return [headline(finding, settings), ...details.map((line) => `  ${line}`)];
}

export function findingJson(finding: Finding, proof: Proof): object {
  const { id, result, solution, shortest, states, seconds, shortcuts, never } = finding;
  const { ideas, suggestedNeeds } = explanationOf(finding, proof);
  const win = (moves: Finding['solution']): object => {
    const place = moves && placeOf(ideas, moves);
    return { solution: moves?.join('') ?? null, sentences: place?.sentences, idea: place?.idea };
  };
  return {
    id,
    result,
    ...win(solution),
    shortest,
    states,
    seconds: Number(seconds.toFixed(3)),
    shortcuts: shortcuts?.map((shortcut) => ({ ...shortcut, ...win(shortcut.solution) })),
    ideas: ideas.map(({ stored, wins: [best] }) => ({ stored, ...best, solution: best.solution.join('') })),
    suggestedNeeds,
    never,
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
