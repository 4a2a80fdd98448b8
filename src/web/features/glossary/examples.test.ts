import { expect, test } from 'vitest';
import { WORDS, wordInfo } from '../../../engine/index.ts';
import { exampleOf, startExample } from './examples.ts';

/** What an onlooker sees after each move, leaving out the sentences themselves. */
function film(example) {
  const session = startExample(example);
  const opening = new Set(session.entities().flatMap(({ word, id }) => (word ? [id] : [])));
  const inSentence = new Set(session.rules().flatMap(({ tiles }) => tiles));
  const shot = () => [
    session.status,
    ...session
      .entities()
      .filter(({ id }) => !inSentence.has(id) || !opening.has(id))
      .map(({ id, name, type, x, y, properties }) => {
        const looks = properties.filter((property) => wordInfo(property).look);
        return opening.has(id) ? looks.join() : `${name} ${type} ${x} ${y} ${looks.join()}`;
      })
      .filter(Boolean),
  ];
  return [shot(), ...example.moves.map((move) => (session.step(move), shot()))];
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

test("a pack's own noun walks in its own glyph", () => {
  const session = startExample(exampleOf('SNAIL'), { palette: { SNAIL: { glyph: '🐌' } } });
  session.step('R');
  expect(session.entities().find(({ word }) => !word)).toMatchObject({ name: 'SNAIL', x: 1 });
});
