import { describeChanges, describeUses, placeOf } from '../../solver/ideas/telling.ts';
import type { Idea, Never } from '../../solver/index.ts';
import { capitalised, count } from '../../text/index.ts';
import type { Finding, Findings } from './findings.ts';

/** One idea, with its shortest known win. */
export type IdeaFinding = Pick<Finding, 'text' | 'notes' | 'moves'>;

function nameOf(index: number, ideas: readonly Idea[]): string {
  return ideas.length > 1 ? `Idea ${index + 1}` : 'The idea';
}

export function ideaFindings(ideas: readonly Idea[]): IdeaFinding[] {
  return ideas.map(({ stored, wins: [{ solution, sentences }] }, index) => ({
    text: `${nameOf(index, ideas)}${stored ? ', the stored solution’s' : ''}, in ${count(solution.length, 'move')}`,
    notes: [describeChanges(sentences), describeUses(sentences)].flatMap((note) =>
      note ? capitalised(note) : [],
    ),
    moves: solution,
  }));
}

/** Each win names its idea, and an unsolvable verdict gives its reasons. */
export function explained(findings: Findings, ideas: readonly Idea[], never: readonly Never[]): Findings {
  const withIdea = (finding: Finding): Finding => {
    const place = finding.moves && placeOf(ideas, finding.moves);
    if (!place) return finding;
    return {
      ...finding,
      notes: ideas.length > 1 ? [nameOf(place.idea, ideas)] : [],
      isShownAsIdea: place.isShortest,
    };
  };
  const reasons = never.map(({ text }) => text);
  const verdict = reasons.length > 0 ? { ...findings.verdict, notes: reasons } : withIdea(findings.verdict);
  const mostPressing: Finding =
    reasons.length > 0 && findings.mostPressing.tone !== 'bad'
      ? { tone: 'bad', text: reasons[0] }
      : findings.mostPressing;
  return { verdict, others: findings.others.map(withIdea), mostPressing };
}
