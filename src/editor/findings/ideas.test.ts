import { expect, test } from 'vitest';
import { Simulation } from '../../engine/index.ts';
import { parseMoves } from '../../pack/moves.ts';
import { explainUnsolvable, explainWins } from '../../solver/index.ts';
import { packWith } from '../testing/boards.ts';
import { findingsOf, storedFinding, winsIn } from './findings.ts';
import { explained, ideaFindings } from './ideas.ts';

test('each win names its idea, and only one that is longer than the idea’s best keeps a replay of its own', () => {
  const [plain] = packWith('MIAU IS YOU . ./FLAG IS WIN . ./ROCK IS . WIN miau/. . . rock flag').proofs;
  const proof = { ...plain, solution: parseMoves('LD'), needs: [{ make: 'ROCK IS WIN' }] };
  const shortcut = { avoid: proof.needs[0], result: 'found', solution: parseMoves('UDD') };
  const answers = { verdict: { result: 'solved', solution: ['D'] }, shortcuts: [shortcut] };
  const { ideas } = explainWins(new Simulation(proof.level), proof, winsIn(answers));
  expect(ideaFindings(ideas).map(({ text, notes }) => [text, ...notes])).toEqual([
    ['Idea 1, the stored solution’s, in 2 moves', 'Makes ROCK IS WIN', 'Uses MIAU IS YOU'],
    ['Idea 2, in 1 move', 'Needs no sentence made or broken', 'Uses MIAU IS YOU, FLAG IS WIN'],
  ]);
  const { verdict, others } = explained(findingsOf(proof, answers, storedFinding(proof)), ideas, []);
  expect([verdict, ...others].map(({ notes, isShownAsIdea }) => [...notes, isShownAsIdea])).toEqual([
    ['Idea 2', true],
    ['Idea 1', true],
    ['Idea 2', false],
  ]);
});

test('an unsolvable board gives its first reason at once', () => {
  const [proof] = packWith('MIAU IS YOU/miau . flag').proofs;
  const findings = findingsOf(proof, { verdict: { result: 'unsolvable' } }, storedFinding(proof));
  const { verdict, mostPressing } = explained(findings, [], explainUnsolvable(new Simulation(proof.level)));
  expect(mostPressing.text).toBe('No sentence ever makes anything WIN');
  expect(verdict.notes).toContain('MIAU IS YOU can never be broken');
});
