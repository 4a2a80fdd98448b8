import { expect, test } from 'vitest';
import { objectsNamed, play, sessionOf } from '../play/testing/play.ts';
import { Animator } from './animator.ts';
import { stillFrame } from './still-frame.ts';
import { buildScene } from './scene.ts';

function stage(board) {
  const session = sessionOf(board);
  const animator = new Animator(buildScene(session));
  const [{ id }] = objectsNamed(session, 'MIAU');
  let now = 0;
  session.subscribe(({ events }) => animator.advance(buildScene(session), events, session, now));
  const cats = (time) => animator.frameAt(time).actors.filter(({ sprite }) => sprite.id === id);
  return {
    animator,
    cats,
    x: (time) => cats(time)[0].pose.x,
    still: () => stillFrame(buildScene(session)),
    playAt: (time, moves) => {
      now = time;
      play(session, moves);
    },
  };
}

const CORRIDOR = 'MIAU IS YOU . . . .\nmiau . . . . . .';

test('a step is eased and soon over, and a turn that changes nothing asks for no frames', () => {
  const { animator, playAt, x } = stage(CORRIDOR);
  playAt(0, 'R');
  expect(x(0)).toBe(0);
  expect(x(55)).toBeCloseTo(0.75);
  expect(x(110)).toBe(1);
  expect([animator.isMoving(100), animator.isMoving(200)]).toEqual([true, false]);
  playAt(300, 'W');
  expect(animator.isMoving(300)).toBe(false);
});

test('quick moves go on from where the cat is drawn, and end one step after the last', () => {
  const { animator, playAt, x, still } = stage(CORRIDOR);
  for (let time = 0; time <= 50; time += 10) {
    const before = x(time);
    playAt(time, 'R');
    expect(x(time)).toBe(before);
  }
  expect(animator.frameAt(160)).toEqual(still());
});

test('a cat that walks and is carried back is seen to go there and back', () => {
  const { playAt, x } = stage('MIAU IS YOU\nICE IS SHIFT\nmiau ice:left .');
  playAt(0, 'R');
  expect(x(32)).toBeGreaterThan(0.9);
  expect(x(110)).toBe(0);
});

test('a blocked step bumps, without a turn or a squash', () => {
  const { playAt, cats } = stage('MIAU IS YOU\n. . miau');
  playAt(0, 'R');
  expect(cats(30)).toMatchObject([{ sprite: { mirrored: false }, squash: 1 }]);
  expect(cats(30)[0].pose.x).toBeGreaterThan(2);
});

test('a teleport does not cross the cells between', () => {
  const { playAt, x } = stage('STAR IS TELE . .\nstar+miau . . . star');
  playAt(0, 'W');
  expect(x(10)).toBeCloseTo(4, 0);
});

test('a cat that sinks arrives, facing the way it went, before it goes', () => {
  const { animator, playAt, cats } = stage('MIAU IS YOU\nWATER IS SINK\nmiau water .');
  playAt(0, 'R');
  expect(cats(100)).toMatchObject([{ sprite: { mirrored: true }, pose: { x: 1 } }]);
  expect(animator.frameAt(100).particles).not.toEqual([]);
  expect(cats(200)).toEqual([]);
});

test('an undo during an exit shows the entity once', () => {
  const { playAt, cats } = stage('MIAU IS YOU\nWATER IS SINK\nmiau water .');
  playAt(0, 'R');
  playAt(20, 'Z');
  expect(cats(30)).toHaveLength(1);
});
