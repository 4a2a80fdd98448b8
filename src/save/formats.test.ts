import { describe, expect, test } from 'vitest';
import { loadPack } from '../pack/load-pack.ts';
import { Session } from '../play/session.ts';
import { faultOf } from './aside.ts';
import { boardFingerprint } from './fingerprint.ts';
import { formatOf, FORMATS } from './formats.ts';
import { settingsFormat } from './settings.ts';
import { sample } from './testing/samples.ts';
import { winFor } from './win.ts';

describe.each(Object.entries({ ...FORMATS, settings: settingsFormat }))('%s', (kind, format) => {
  const latest = () => sample(`${kind}-${format.version}`);

  test('the sample of its present version opens whole', () => {
    expect(format.parse(latest())).toMatchObject(latest());
  });

  test('a later version is not read', () => {
    const record = { ...latest(), format: format.version + 1 };
    expect(format.parse(record)).toBeNull();
    expect(faultOf(record, format.version)).toBe('newer');
  });

  test.each([[null], ['RR'], [7], [[]], [{}]])('%j is damaged', (record) => {
    expect(format.parse(record)).toBeNull();
    expect(faultOf(record, format.version)).toBe('damaged');
  });
});

test.each([
  ['wins', { best: [] }],
  ['wins', { best: [{ board: '0', moves: 'R?' }] }],
  ['attempts', { moves: 3 }],
  ['attempts', { moves: "W'" }],
  ['attempts', { moves: 'U+R' }],
  ['attempts', { time: 'noon' }],
  ['attempts', { earlier: [{ moves: 'R' }] }],
  ['packs', { source: null }],
  ['packs', { pack: { id: 'pond' } }],
  ['drafts', { source: null }],
  ['drafts', { time: 'noon' }],
  ['aside', { reason: 'lost' }],
])('a record of %s with %j is not read', (kind, damage) => {
  expect(formatOf(kind)!.parse({ ...sample(`${kind}-1`), ...damage })).toBeNull();
});

test.each(['wins-1', 'wins-1-full', 'attempts-1', 'attempts-1-full', 'settings-1-full', 'settings-1-music'])(
  'the sample %s opens whole',
  (name) => {
    const format = formatOf(name.split('-')[0]) ?? settingsFormat;
    expect(format.parse(sample(name))).toMatchObject(sample(name));
  },
);

test('a kind named like a property of every object is unknown', () => {
  expect(['constructor/a', '__proto__/a'].map(formatOf)).toEqual([undefined, undefined]);
});

test('the sample pack keeps its BOM and CRLF, and its cache is won by the sample win', async () => {
  const { file, source, pack } = FORMATS.packs.parse(sample('packs-1'))!;
  expect(source).toMatch(/^\uFEFF\/\/ Étang 🐸\r\n/u);
  const { board, moves } = winFor(sample('wins-1'), boardFingerprint(pack.proofs[0]));
  expect(boardFingerprint((await loadPack(source, file)).proofs[0])).toBe(board);
  const session = new Session(pack, pack.proofs[0]);
  for (const move of moves) session.step(move as 'R');
  expect(session.status).toBe('won');
});
