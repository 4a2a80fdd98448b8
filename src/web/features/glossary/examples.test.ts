import { expect, test } from 'vitest';
import { WORDS, wordInfo } from '../../../engine/index.ts';
import { packOf } from '../../../pack/testing/pack-of.ts';
import { buildScene } from '../../../scene/scene.ts';
import { exampleOf, LETTERS, startExample } from './examples.ts';

/** What an onlooker sees after each move, leaving out the sentences themselves. */
function film(example) {
  const session = startExample(example);
  const opening = new Set(session.entities().flatMap(({ word, id }) => (word ? [id] : [])));
  const inSentence = new Set(session.rules().flatMap(({ tiles }) => tiles));
  const shot = (events = []) => [
    session.status,
    ...events.flatMap(({ pitch }) => pitch ?? []),
    ...session
      .entities()
      .filter(({ id }) => !inSentence.has(id) || !opening.has(id))
      .map(({ id, name, type, x, y, properties, heading, headingMatters }) => {
        const looks = properties.filter((property) => wordInfo(property).look);
        return opening.has(id)
          ? looks.join()
          : `${name} ${type} ${x} ${y} ${looks.join()} ${headingMatters && heading}`;
      })
      .filter(Boolean),
  ];
  return [shot(), ...example.moves.map((move) => shot(session.step(move)))];
}

/** Takes the word out, with the noun that hangs on it, and closes the gap. */
function without(example, { name, class: wordClass }) {
  const length = wordClass === 'infix' || name === 'AND' ? 2 : 1;
  const rows = example.rows.map((row) => {
    const cells = row.split(' ');
    const at = cells.indexOf(name);
    return at < 0 ? row : [...cells.toSpliced(at, length), ...Array(length).fill('.')].join(' ');
  });
  return { ...example, rows };
}

test.each(WORDS)('the example of $name is tiny, and plays out differently without it', (word) => {
  const example = exampleOf(word.name);
  const { width, height } = startExample(example).proof.level;
  expect(width).toBeLessThanOrEqual(5);
  expect(height).toBeLessThanOrEqual(4);
  const shots = film(example);
  expect(new Set(shots.map(String)).size).toBeGreaterThan(1);
  expect(shots).not.toEqual(film(without(example, word)));
});

const KIN = [
  'YOU YOU2 3D',
  'MOVE AUTO CHILL',
  'NUDGERIGHT NUDGEUP NUDGELEFT NUDGEDOWN FALL FALLRIGHT FALLUP FALLLEFT',
  'STILL LOCKEDRIGHT LOCKEDUP LOCKEDLEFT LOCKEDDOWN',
  'TURN DETURN',
  'POWER POWER2 POWER3',
  'POWERED POWERED2 POWERED3',
  'OFTEN SELDOM',
  'IS BECOME',
  'ON NEAR NEXTTO FACING SEEING FACEDBY',
  'ABOVE BELOW BESIDELEFT BESIDERIGHT',
].map((words) => words.split(' '));

test.each(KIN.flatMap((kin) => kin.slice(1).map((name) => [name, kin])))(
  'the example of %s tells it from its kin',
  (name, kin) => {
    const example = exampleOf(name);
    const swapped = (other) =>
      example.rows.map((row) => row.replace(/\w+/g, (word) => (word === name ? other : word)));
    const shots = String(film(example));
    const alike = kin.filter((other) => String(film({ ...example, rows: swapped(other) })) === shots);
    expect(alike).toEqual([name]);
  },
);

test.each(LETTERS)('the example of %s plays out differently without it', (name) => {
  const example = exampleOf(name);
  expect(film(example)).not.toEqual(film(without(example, { name })));
});

test('the cat that goes BACK ends where it began', () => {
  const shots = film(exampleOf('BACK'));
  expect(shots.at(-1)).toEqual(shots[0]);
});

test("a pack's noun hides no word from the example of another", () => {
  const pack = { palette: { POWER: { glyph: '🔌' } } };
  const things = startExample(exampleOf('POWERED', pack), pack).entities();
  expect(things.find(({ name, word }) => name === 'BOX' && !word).properties).toEqual(['YELLOW']);
});

test("a pack's own noun walks in its own glyph", () => {
  const session = startExample(exampleOf('SNAIL'), { palette: { SNAIL: { glyph: '🐌' } } });
  session.step('R');
  expect(session.entities().find(({ word }) => !word)).toMatchObject({ name: 'SNAIL', x: 1 });
});

test.each([
  [
    ['THIS IS PUSH', 'THIS NEAR FIRE IS MELT AND HOT'],
    ['push', 'melt'],
  ],
  [['THIS IS DEFEAT'], ['defeat']],
  [
    ['THIS FOLLOW KEY', 'THIS IS AUTO', 'THIS EAT KEY'],
    ['auto', 'eat'],
  ],
  [['THIS FEAR MIAU'], ['fear']],
])("the example of a pack's word for %j shows %j", (rules, causes) => {
  const pack = packOf('.', {}, { WAXY: { meaning: 'Its own.', rules } });
  const example = exampleOf('WAXY', pack);
  const session = startExample(example, pack);
  const events = example.moves.flatMap((move) => session.step(move));
  expect(events.map(({ cause }) => cause)).toEqual(expect.arrayContaining(causes));
});

test('an example has no life, so one that is paused draws no frames', () => {
  expect(buildScene(startExample(exampleOf('PUSH', packOf('MIAU IS YOU miau')))).place.life).toBe('none');
});
