import { signal } from '@preact/signals-core';
import { expect, test } from 'vitest';
import { readPack } from '../../pack/read-pack.ts';
import { Session } from '../session.ts';
import { Narrator } from './narrator.ts';

function read(fields) {
  const proofs = [{ id: 'a', title: 'A', board: ['MIAU IS YOU . .', 'miau . box . .'], ...fields }];
  return readPack(JSON.stringify({ id: 'a', title: 'A', proofs }), 'a.json', undefined);
}

test('a sign shows while the player is on it or beside it, and is told on arrival', async () => {
  const { pack } = await read({ signs: [{ x: 2, y: 1, text: 'Keep\nout' }] });
  const narrator = new Narrator(new Session(pack, pack.proofs[0]), signal([]));
  const steps = ['R', 'R', 'R', 'R'].map((move) => {
    narrator.session.step(move);
    return [narrator.signs.value.length, narrator.speech.value.text.endsWith(' A sign says: Keep out.')];
  });
  expect(steps).toEqual([
    [1, true],
    [1, false],
    [1, false],
    [0, false],
  ]);
  for (const action of ['look', 'L', 'L']) narrator.perform(action);
  expect(narrator.speech.value.text).toContain('A sign says: Keep out.');
});

test('a sign off the board is a warning, and so is spelling an unknown noun', async () => {
  const { problems } = await read({ signs: [{ x: 5, y: 0, text: 'Far' }], spells: ['rock', 'ente=duck'] });
  expect(problems.map(({ code }) => code)).toEqual(['sign-off-board', 'spells-unknown-noun']);
  await expect(read({ signs: [{ x: -1, y: 0, text: 'Far' }] })).rejects.toThrow(
    'proofs[0].signs[0].x must be a whole number',
  );
});
