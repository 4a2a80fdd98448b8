import type { BlastEvent, DestroyCause, GameEvent, NoteEvent, Rule } from '../engine/index.ts';
import { STEPS } from './motion.ts';
import type { Area, Cell, Scene, Sprite } from './types.ts';

export type EffectKind =
  | 'push'
  | 'bump'
  | 'sink'
  | 'melt'
  | 'unlock'
  | 'defeat'
  | 'crumble'
  | 'transform'
  | 'depart'
  | 'arrive'
  | 'stuck'
  | 'blast'
  | 'rewind'
  | 'note'
  | 'confetti'
  | 'patting'
  | 'cheer'
  | 'fumes'
  | 'win'
  | 'made'
  | 'broken';

/** Something to show over some cells. */
export interface Effect extends Area {
  readonly kind: EffectKind;
  /** The way of a push, a bump or a rising note, in radians. */
  readonly angle: number;
  /** The sprites that join in, in order. */
  readonly ids: readonly number[];
}

/** More of one kind in a turn add cost and nothing for the eye. */
const MAX_OF_A_KIND = 16;
const DESTRUCTIONS: Record<DestroyCause, EffectKind | null> = {
  sink: 'sink',
  melt: 'melt',
  unlock: 'unlock',
  defeat: 'defeat',
  bonus: 'transform',
  transform: 'transform',
  back: 'rewind',
  weak: 'crumble',
  eat: 'crumble',
  done: 'crumble',
  boom: 'crumble',
  overflow: 'crumble',
  level: 'crumble',
  // It is seen drifting off the board.
  edge: null,
};
/** The ornaments that come alive at each turn. */
const MOODS = ['confetti', 'patting', 'cheer', 'fumes'] as const;

export function inCell(
  kind: EffectKind,
  { x, y }: Cell,
  way: Cell = STEPS.right,
  ids: number[] = [],
): Effect {
  return { kind, x, y, width: 1, height: 1, angle: Math.atan2(way.y, way.x), ids };
}

function blastOf({ at, reach }: BlastEvent, scene: Scene): Effect {
  const [x, y] = [Math.max(0, at.x - reach), Math.max(0, at.y - reach)];
  return {
    ...inCell('blast', { x, y }),
    width: Math.min(scene.width, at.x + reach + 1) - x,
    height: Math.min(scene.height, at.y + reach + 1) - y,
  };
}

/** It rises from its player, further right the later it comes in the scale. One with no body rises from the middle. */
function noteOf({ id, pitch }: NoteEvent, scene: Scene): Effect[] {
  const player = scene.sprites.find((sprite) => sprite.id === id);
  if (id !== null && (!player || player.hidden)) return [];
  const from = player ?? { x: (scene.width - 1) / 2, y: (scene.height - 1) / 2 };
  return [inCell('note', from, { x: (pitch % 12) - 5.5, y: -7 }, player && [player.id])];
}

function moodsOf({ sprites }: Scene): Effect[] {
  return sprites
    .filter(({ hidden, ornaments }) => ornaments.length > 0 && !hidden)
    .flatMap((sprite) =>
      MOODS.filter((mood) => sprite.ornaments.includes(mood)).map((mood) =>
        inCell(mood, sprite, undefined, [sprite.id]),
      ),
    );
}

function effectsOfEvent(event: GameEvent, scene: Scene): Effect[] {
  switch (event.kind) {
    case 'move': {
      const { from, to, cause } = event;
      if (cause === 'teleport') return [inCell('depart', from), inCell('arrive', to)];
      if (cause === 'back') return [inCell('rewind', from)];
      return cause === 'push' ? [inCell('push', to, { x: to.x - from.x, y: to.y - from.y })] : [];
    }
    case 'blocked':
      return event.cause === 'you' ? [inCell('bump', event.at, STEPS[event.heading])] : [];
    case 'stuck':
      return [inCell('stuck', event.at, STEPS[event.heading], [event.id])];
    case 'blast':
      return [blastOf(event, scene)];
    case 'note':
      return noteOf(event, scene);
    case 'destroy': {
      const kind = DESTRUCTIONS[event.cause];
      return kind ? [inCell(kind, event.at)] : [];
    }
    case 'transform':
      return [inCell('transform', event.at)];
    case 'status':
      if (event.status !== 'won') return [];
      return scene.sprites.filter(({ you }) => you).map((you) => inCell('win', you, undefined, [you.id]));
    default:
      return [];
  }
}

function keyOf({ text, tiles }: Rule): string {
  return `${text} ${tiles.join()}`;
}

function sentencesOnlyIn(scene: Scene, other: Scene): Rule[] {
  const shared = new Set(other.rules.map(keyOf));
  return scene.rules.filter((rule) => !shared.has(keyOf(rule))).slice(0, MAX_OF_A_KIND);
}

function around(tiles: readonly Sprite[]): Effect {
  const [xs, ys] = [tiles.map(({ x }) => x), tiles.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  const ids = tiles.map(({ id }) => id);
  return {
    ...inCell('made', { x, y }),
    width: Math.max(...xs) - x + 1,
    height: Math.max(...ys) - y + 1,
    ids,
  };
}

/** It compares scenes rather than reading events, so that an undo shows its sentences too. */
function effectsOfSentences(before: Scene, after: Scene): Effect[] {
  const [made, broken] = [sentencesOnlyIn(after, before), sentencesOnlyIn(before, after)];
  if (made.length + broken.length === 0) return [];
  const sprites = new Map(after.sprites.map((sprite) => [sprite.id, sprite]));
  const tilesOf = ({ tiles }: Rule): Sprite[] => tiles.flatMap((id) => sprites.get(id) ?? []);
  const reused = new Set(made.flatMap(({ tiles }) => tiles));
  const loosened = broken.flatMap(tilesOf).filter(({ id }) => !reused.has(id));
  return [
    ...loosened.map((tile) => inCell('broken', tile, undefined, [tile.id])),
    ...made.map((rule) => around(tilesOf(rule))),
  ];
}

/** What to show of a change: at most one effect of a kind in a place, but for a chord, and those nearest to the player first. */
export function effectsOf(before: Scene, after: Scene, events: readonly GameEvent[]): Effect[] {
  const player = after.sprites.findLast(({ you }) => you) ?? { x: 0, y: 0 };
  const distance = ({ x, y }: Cell): number => Math.abs(x - player.x) + Math.abs(y - player.y);
  const all = [
    ...(events.length > 0 ? moodsOf(after) : []),
    ...events.flatMap((event) => effectsOfEvent(event, after)),
    ...effectsOfSentences(before, after),
  ];
  const places = new Map<EffectKind, Set<string>>();
  return all
    .toSorted((a, b) => distance(a) - distance(b))
    .filter(({ kind, x, y, width, height, angle }) => {
      const taken = places.get(kind) ?? new Set();
      if (taken.size === MAX_OF_A_KIND) return false;
      const place = `${x} ${y} ${width} ${height} ${kind === 'note' ? angle : ''}`;
      return !taken.has(place) && places.set(kind, taken.add(place));
    });
}
