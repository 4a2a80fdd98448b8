import { expect, test } from 'vitest';
import { play, sessionOf } from '../play/testing/play.ts';
import { withLife } from './life.ts';
import { buildScene } from './scene.ts';
import { stillFrame } from './still-frame.ts';

const ARROWS = '→↘↓↙←↖↑↗';
const spritesOf = (board, palette) => buildScene(sessionOf(board.replaceAll(' / ', '\n'), palette)).sprites;

function jointsOf({ figure, bed }) {
  const { joints, isLoose } = bed ?? figure;
  return isLoose
    ? 'loose'
    : Array.from(ARROWS)
        .filter((_, side) => joints & (1 << side))
        .join('');
}

test.each([
  ['water water / water .', ['→↓', '↑', '←']],
  ['water water / water water', ['→↘↓', '→↑↗', '↓↙←', '←↖↑']],
  ['. water / water .', ['', '']],
  ['water lava wall', ['', '', '']],
  ['tree tree', ['→', '←']],
  ['WALL IS PUSH / wall wall .', ['loose', 'loose']],
  ['WALL IS YOU / wall wall .', ['loose', 'loose']],
  ['water+wall water', ['→', '←', 'loose']],
])('terrain joins in %s', (board, joints) => {
  expect(
    spritesOf(board)
      .filter(({ figure }) => figure.kind !== 'tile')
      .map(jointsOf),
  ).toEqual(joints);
});

test.each(['wall+slab slab', 'slab+wall slab'])('paving lies beneath other terrain in %s', (board) => {
  const sprites = spritesOf(board, { SLAB: { glyph: '⬜', terrain: 'paving' } });
  expect(sprites.map((sprite) => `${sprite.figure.terrain} ${jointsOf(sprite)}`)).toEqual([
    'paving →',
    'paving ←',
    'wall loose',
  ]);
});

test.each([
  [{ glyph: '🌊', terrain: 'none' }, 'glyph'],
  [{ glyph: '🌊', faces: 'left' }, 'glyph'],
  [{ glyph: '💧' }, 'glyph'],
  [{ glyph: '💧', terrain: 'water' }, 'terrain'],
])('a noun written %j is drawn as %s', (entry, kind) => {
  expect(spritesOf('sea', { SEA: entry })[0].figure.kind).toBe(kind);
});

test('what stands on terrain keeps its size, and a tile lets the ground under it show', () => {
  const [, , floor, rock, wet, dry] = spritesOf('water+rock water+WIN daisy+WIN', {
    DAISY: { glyph: '🌼', floor: true },
  });
  expect([rock.pose.scale, dry.pose.scale, wet.pose.scale < 1, floor.peeps]).toEqual([1, 1, true, true]);
});

test.each(['water+wall', 'fence+pave', 'WALL IS PUSH / water+wall . .'])(
  'terrain that lies on other terrain lets it show, in %s',
  (board) => {
    const palette = { FENCE: { glyph: '🚧', terrain: 'fence' }, PAVE: { glyph: '⬜', terrain: 'paving' } };
    const [lower, upper] = spritesOf(board, palette).filter(({ figure }) => figure.kind === 'terrain');
    expect([lower.pose.scale, upper.pose.scale < 0.8]).toEqual([1, true]);
  },
);

test.each(['', 'R'])(
  'life after “%s” moves, and changes nothing of a sprite but the size of YOU',
  (moves) => {
    const frame = stillFrame(buildScene(play(sessionOf('MIAU IS YOU\nmiau . water'), moves)));
    const frames = Array.from({ length: 200 }, (_, step) =>
      withLife(frame, { time: step / 7, stillFor: step / 7, strength: 1, theme: 'dark' }),
    );
    const unsized = ({ actors }) =>
      actors.map((actor) => (actor.sprite.you ? { ...actor, pose: { ...actor.pose, scale: 1 } } : actor));
    for (const each of frames) expect(unsized(each)).toEqual(frame.actors);
    const scales = frames.map(({ actors }) => actors.at(-1).pose.scale);
    expect([Math.min(...scales), Math.max(...scales) > 1.02]).toEqual([1, true]);
    expect(new Set(frames.map(({ motes }) => JSON.stringify(motes))).size).toBe(frames.length);
  },
);
