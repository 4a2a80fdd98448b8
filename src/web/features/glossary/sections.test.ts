import { expect, test } from 'vitest';
import { WORDS } from '../../../engine/index.ts';
import { packOf } from '../../../pack/testing/pack-of.ts';
import { Session } from '../../../play/session.ts';
import { play, sessionOf } from '../../../play/testing/play.ts';
import { LETTERS } from './examples.ts';
import { glossarySections } from './sections.ts';

const everyWord = [...WORDS.map(({ name }) => name), ...LETTERS];
const listed = (sections) => sections.flatMap(({ names }) => names);

test('away from a board, every word is listed once', () => {
  expect(listed(glossarySections()).sort()).toEqual(everyWord.toSorted());
});

test("a board's words come first, loose and spelled ones too, and are not repeated", () => {
  const sections = glossarySections(sessionOf('MIAU IS [W] [I] [N] . SINK rock'));
  expect(sections[0]).toEqual({ title: 'On this board', names: ['IS', 'WIN', 'SINK', 'MIAU'], met: true });
  expect(listed(sections).sort()).toEqual([...everyWord, 'MIAU'].sort());
});

test('a destroyed board still lists its words', () => {
  const [first] = glossarySections(play(sessionOf('LEVEL IS WEAK'), 'W'));
  expect(first.names).toEqual(['LEVEL', 'IS', 'WEAK']);
});

test('the words of proofs played count as met, and no others', () => {
  const sections = glossarySections(sessionOf('MIAU IS YOU'), [sessionOf('ROCK IS PUSH').proof]);
  expect(listed(sections.filter(({ met }) => met))).toEqual(['IS', 'YOU', 'MIAU', 'PUSH']);
  expect(listed(sections).sort()).toEqual([...everyWord, 'MIAU'].sort());
});

test("a pack's own word brings those that define it, and a noun stands in for the word that it hides", () => {
  const words = {
    WAXY: { meaning: 'Slides.', rules: ['THIS NEAR POWER IS PUSH'] },
    SLY: { meaning: 'Sly.', rules: [] },
  };
  const pack = packOf('WAXY', { POWER: '🔌' }, words);
  const sections = glossarySections(new Session(pack, pack.proofs[0]));
  expect(sections[0].names).toEqual(['WAXY', 'IS', 'PUSH', 'NEAR', 'POWER']);
  expect(listed(sections).sort()).toEqual([...everyWord, 'WAXY', 'SLY'].sort());
});
