import { expect, test } from 'vitest';
import { play, sessionOf } from '../play/testing/play.ts';
import { buildScene } from '../scene/scene.ts';
import { stillFrame } from '../scene/still-frame.ts';
import { padded } from '../scene/testing/padded.ts';
import { cellUnder, FollowCamera } from './follow-camera.ts';
import { fitView, placeUnder, sightOf } from './view.ts';

const frameOf = (session) => stillFrame(buildScene(session));
const long = (word) => sessionOf(padded(`MIAU IS YOU\nLEVEL IS ${word}\nmiau ${'. '.repeat(59)}`));

test('a board that reads well is shown whole', () => {
  const frame = frameOf(sessionOf('MIAU IS YOU\nmiau . .'));
  expect(new FollowCamera().viewOf(frame, 400, 300, 1)).toEqual(fitView(frame.scene, 400, 300, 1));
});

test.each(['RIGHT', 'UP', 'LEFT', 'DOWN'])(
  'the player and the cursor stay in view with LEVEL IS %s',
  (word) => {
    const [session, camera] = [long(word), new FollowCamera()];
    for (let x = 1; x < 60; x++) {
      const frame = frameOf(play(session, 'R'));
      const view = camera.viewOf(frame, 801, 601, 2);
      expect(view.cell).toBe(56);
      expect(Math.abs(placeUnder(view, frame, { x: 400, y: 300 }).x - x - 0.5)).toBeLessThan(
        x > 8 && x < 52 ? 3 : 7,
      );
      expect(camera.viewOf(frame, 801, 601, 2)).toEqual(view);
    }
    const frame = { ...frameOf(session), cursor: { x: 3, y: 0 } };
    const inSight = sightOf(camera.viewOf(frame, 801, 601, 2), frame);
    expect([inSight(frame.cursor), inSight({ x: 59, y: 2 })]).toEqual([true, false]);
  },
);

test('a view that the player has moved stays until the camera follows again', () => {
  const [frame, camera] = [frameOf(long('RIGHT')), new FollowCamera()];
  const middle = () => cellUnder(camera.viewOf(frame, 400, 300, 1), frame, { x: 200, y: 150 }).x;
  camera.hold({ cell: 40, x: 30.5, y: 1 });
  expect(middle()).toBe(30);
  camera.follow();
  expect(middle()).toBe(4);
});

test('pointing undoes a quarter turn clockwise, and finds nothing off the board', () => {
  const frame = frameOf(play(sessionOf('LEVEL IS LEFT\nMIAU IS YOU\nmiau . .'), 'R'));
  expect(frame.levelPose.quarterTurns).toBe(1);
  const view = fitView(frame.scene, 400, 300);
  expect(cellUnder(view, frame, { x: view.left + 5, y: view.top + 5 })).toEqual({ x: 0, y: 2 });
  expect(cellUnder(view, frame, { x: 1, y: 150 })).toBeNull();
});
