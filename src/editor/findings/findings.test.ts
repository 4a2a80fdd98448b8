import { expect, test } from 'vitest';
import { parseMoves } from '../../pack/moves.ts';
import type { Proof } from '../../pack/types.ts';
import type { Verdict } from '../../solver/index.ts';
import { packWith } from '../testing/boards.ts';
import { storableWin, storedFinding } from './findings.ts';

const [plain] = packWith('MIAU IS YOU ./FLAG IS WIN ./flag . . miau/ROCK IS . PUSH').proofs;
const proof: Proof = { ...plain, needs: [{ break: 'FLAG IS WIN' }] };
const walk = parseMoves('LLL');
const answers = { verdict: { solution: walk } as Partial<Verdict> as Verdict };

test('a win that misses a need is not offered as the solution', () => {
  expect(storableWin(plain, answers)).toEqual(walk);
  expect(storableWin(proof, answers)).toBeUndefined();
});

test('a stored solution that misses a need is a fault', () => {
  expect(storedFinding({ ...proof, solution: walk })).toMatchObject({
    tone: 'bad',
    text: 'The stored solution misses the need to break FLAG IS WIN',
  });
});
