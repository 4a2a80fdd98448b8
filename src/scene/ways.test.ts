import { expect, test } from 'vitest';
import { mappedPack } from '../pack/testing/mapped-pack.ts';
import { NO_OUTCOMES } from '../pack/world/outcomes.ts';
import { World } from '../pack/world/world.ts';
import { Session } from '../play/session.ts';
import { sessionOf } from '../play/testing/play.ts';
import { Animator } from './animator.ts';
import { buildScene } from './scene.ts';

const pack = mappedPack({ map: 'MIAU IS SELECT / @a+miau ~line ~line / . . @b' });
const sceneAfter = (...won) =>
  buildScene(new Session(pack, new World(pack, { ...NO_OUTCOMES, won: new Set(won) }).standing('map')));
const trailsOf = (sprites) => sprites.filter(({ figure }) => figure.way?.shape === 'trail');

test('a trail joins the ways beside it', () => {
  expect(trailsOf(sceneAfter('a').sprites).map(({ figure }) => figure.way.joints)).toEqual([
    ['right', 'left'],
    ['down', 'left'],
  ]);
});

test('a pack’s own LINE is drawn with its own glyph', () => {
  expect(buildScene(sessionOf('line', { LINE: '📏' })).sprites[0].figure).toMatchObject({
    kind: 'glyph',
    glyph: '📏',
  });
});

test('a path unfolds outwards, cell by cell, and then rests', () => {
  const animator = new Animator(sceneAfter('a'));
  animator.unfoldFrom(sceneAfter(), 0);
  const shown = new Set();
  let now = 0;
  for (; animator.isMoving(now); now += 16) {
    const visible = animator.frameAt(now).actors.filter(({ pose }) => pose.opacity > 0.5);
    shown.add(
      trailsOf(visible.map(({ sprite }) => sprite))
        .map(({ x }) => x)
        .join(),
    );
  }
  expect([...shown]).toEqual(['', '1', '1,2']);
  expect(now).toBeLessThan(1500);
});
