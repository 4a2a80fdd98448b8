import { signal } from '@preact/signals-core';
import { expect, test } from 'vitest';
import { packOf } from '../pack/testing/pack-of.ts';
import { readCell } from './explain/inspection.ts';
import { Narrator } from './explain/narrator.ts';
import { readOverview, readRules } from './explain/overview.ts';
import { splitAtLabels, withLabels } from './labels.ts';
import { Session } from './session.ts';

const pack = {
  ...packOf(
    `NEKO IS YOU  .
     neko .  ROCK .
     rock .  IS   .
     .    .  STOP .`,
    { NEKO: { glyph: '🐈', label: '猫' } },
  ),
  labels: { IS: 'IST', YOU: 'DU', ROCK: 'STEIN', STOP: 'HALT' },
};
const marked = (text) =>
  splitAtLabels(text)
    .map((part, index) => (index % 2 ? `<${part}>` : part))
    .join('');

test('all that is said of a board uses its labels', () => {
  const session = new Session(pack, pack.proofs[0]);
  const narrator = new Narrator(session, signal([]));
  const said = Array.from('DRR', (move) => {
    session.step(move);
    return marked(narrator.speech.value.text);
  });
  expect(said[0]).toBe('Blocked by <STEIN> because <STEIN> <IST> <HALT>.');
  expect(said[2]).toContain('Pushed one <STEIN> tile. Broken: <STEIN> <IST> <HALT>.');
  expect(marked(readRules(session))).toBe('Rules: <猫> <IST> <DU>.');
  expect(marked(readCell(session, { x: 2, y: 1 }))).toContain('<猫> is <DU> because <猫> <IST> <DU>.');
  expect(marked(readCell(session, { x: 0, y: 0 }))).toContain('Word <猫>: Every <猫> on the board.');
  expect(readOverview(session)).not.toMatch(/neko|rock/i);
});

test('in prose, only a whole word in capitals is a name', () => {
  expect(marked(withLabels('A rock IS no ROCKET, constructor: STOP.', pack))).toBe(
    'A rock <IST> no ROCKET, constructor: <HALT>.',
  );
});
