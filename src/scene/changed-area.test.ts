import { expect, test } from 'vitest';
import { packOf } from '../pack/testing/pack-of.ts';
import { Session } from '../play/session.ts';
import { changedArea } from './changed-area.ts';
import { buildScene } from './scene.ts';

function sceneOf(board: string) {
  const pack = packOf(board);
  return buildScene(new Session(pack, pack.proofs[0]), { revealing: true });
}

test('the area holds the changed cell and its neighbours, whatever became of the IDs', () => {
  expect(changedArea(sceneOf('. . rock'), sceneOf('. . rock'))).toBeNull();
  expect(changedArea(sceneOf('. . rock'), sceneOf('key . rock'))).toEqual({
    x: -1,
    y: -1,
    width: 3,
    height: 3,
  });
});

test('a new rule changes its words and its subjects', () => {
  const area = changedArea(sceneOf('ROCK IS . . rock'), sceneOf('ROCK IS YOU . rock'));
  expect(area).toMatchObject({ x: -1, width: 7 });
});

test('a new size changes everything', () => {
  expect(changedArea(sceneOf('.'), sceneOf('. .'))).toBe('all');
});

test('an author sees what is hidden, and headings that no rule uses', () => {
  const rock = sceneOf('ROCK IS HIDE rock:up').sprites.find(({ x }) => x === 3);
  expect(rock).toMatchObject({ hidden: false, marker: 'up', pose: { opacity: 0.4 } });
});
