import { expect, test } from 'vitest';
import { checkPack } from '../check-pack.ts';
import { Checker } from '../checker.ts';
import { formatPath } from '../fault.ts';
import { mappedData } from '../testing/mapped-pack.ts';
import { playTrials } from '../trial.ts';

const TWO_FINDS = `
  MIAU  IS   YOU
  KEY   IS   BONUS
  miau  key  .
  LEVEL .    .
  .     IS   ROCK
`;
const FERRY = 'MIAU IS SELECT . / ROCK IS MOVE . / @a+miau . . @b:open';

function faultsOf(ofProof, ofMap = []) {
  const checker = new Checker();
  const maps = { map: { board: FERRY, discoveries: ofMap } };
  checkPack(mappedData(maps, { a: { board: TWO_FINDS, discoveries: ofProof } }), checker);
  const faults = [...checker.faults, ...playTrials(checker.trials, Infinity).faults];
  return faults.map(({ code, path }) => `${code} at ${formatPath(path)}`);
}

test('a discovery collects a bonus, changes the level, or rides what a level became to an icon', () => {
  expect(faultsOf([{ moves: 'R' }, { moves: 'D' }], [{ after: ['a'], moves: 'RRW' }])).toEqual([]);
});

test.each(['L', 'RR', 'DD'])('%s finds nothing on its last move', (moves) => {
  expect(faultsOf([{ moves }])).toEqual(['discovery-fails at proofs[0].discoveries[0].moves']);
});

test.each([
  ['that only has a bonus', 'a'],
  ['that has no discovery', 'b'],
  ['that the pack lacks', 'z'],
])('it cannot come after a level %s', (_, id) => {
  expect(faultsOf([{ moves: 'R' }], [{ after: [id], moves: 'W' }])).toEqual([
    'discovery-unchanged at maps[0].discoveries[0].after[0]',
  ]);
});

test.each([
  ['R', 'wrong-value at proofs[0].discoveries[0]'],
  [{}, 'missing-field at proofs[0].discoveries[0]'],
  [{ moves: ' ' }, 'wrong-value at proofs[0].discoveries[0].moves'],
  [{ moves: 'RQ' }, 'bad-moves at proofs[0].discoveries[0].moves'],
])('%j is refused', (discovery, fault) => {
  expect(faultsOf([discovery])).toEqual([fault]);
});
