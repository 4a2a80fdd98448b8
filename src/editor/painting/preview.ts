import { signal } from '@preact/signals';
import type { Entity, Icon, Level, Piece, Rule } from '../../engine/index.ts';
import { placeNameOf } from '../../pack/places/built-in.ts';
import type { Pack } from '../../pack/types.ts';
import { hasWays } from '../../pack/world/ways.ts';
import { World } from '../../pack/world/world.ts';
import { Session } from '../../play/session.ts';
import { isSame } from '../../save/record.ts';
import { figureOf } from '../../scene/figure.ts';
import { buildScene } from '../../scene/scene.ts';
import { stillFrame } from '../../scene/still-frame.ts';
import type { Frame, Scene, Sprite } from '../../scene/types.ts';
import { hasMarks } from './grid.ts';
import type { Painting } from './painting.ts';

const HIDDEN_PATH_OPACITY = 0.4;

/** A board with its hidden icons and paths on it, which the engine would leave off, and its icons numbered. */
export function revealed(pack: Pack, level: Level): Level {
  if (!hasWays(level)) return level;
  const world = new World(pack);
  const pieces = level.pieces.map((piece): Piece => {
    const { icon, path } = piece;
    if (icon)
      return { ...piece, icon: { ...world.dressed(icon), state: icon.state === 'open' ? 'open' : 'closed' } };
    return path ? { ...piece, path: { ...path, state: path.gate ? 'shut' : 'open' } } : piece;
  });
  return { ...level, pieces };
}

/** An icon has its first state, and keeps its number beneath the cursor. */
function asIcon(sprite: Sprite, { state }: Icon, label: string | undefined): Sprite {
  const { figure, plaque } = sprite;
  if (plaque?.shape !== 'tag') return sprite;
  if (figure.kind !== 'way' || figure.way.shape !== 'plate')
    return { ...sprite, plaque: { ...plaque, state } };
  return {
    ...sprite,
    figure: { ...figure, way: { ...figure.way, state } },
    plaque: { ...plaque, state, label: figure.way.label === '' ? (label ?? null) : plaque.label },
  };
}

function headedAs(sprite: Sprite, piece: Piece, pack: Pack): Sprite {
  const { figure } = sprite;
  return figure.kind === 'glyph' && figure.turns !== undefined
    ? { ...sprite, figure: figureOf({ ...piece, reading: 'loose' }, pack, figure.tint) }
    : { ...sprite, marker: piece.heading };
}

/** With what is hidden told apart, and with the headings that the author gave, though FOLLOW turns things as a board is loaded. */
function asPainted(session: Session, level: Level): Scene {
  const scene = buildScene(session, { revealing: true });
  // Entities come oldest first, and age runs column by column.
  const pieces = level.pieces.toSorted((a, b) => a.x - b.x || a.y - b.y);
  const changes = new Map<number, [Entity, Piece]>();
  session.entities().forEach((entity, age) => {
    if (entity.heading !== pieces[age].heading || hasMarks(entity))
      changes.set(entity.id, [entity, pieces[age]]);
  });
  const sprites = scene.sprites.map((drawn) => {
    const [entity, piece] = changes.get(drawn.id) ?? [];
    if (!entity || !piece) return drawn;
    const sprite = entity.heading === piece.heading ? drawn : headedAs(drawn, piece, session.pack);
    if (piece.icon) return asIcon(sprite, piece.icon, entity.icon?.label);
    return piece.path?.state === 'hidden'
      ? { ...sprite, pose: { ...sprite.pose, opacity: HIDDEN_PATH_OPACITY } }
      : sprite;
  });
  return { ...scene, sprites };
}

/** An icon's number is its proof's place in the pack. */
function looksDiffer(a: Pack, b: Pack): boolean {
  const parts = ['palette', 'words', 'labels', 'lang', 'place', 'places'] as const;
  return parts.some((part) => a[part] !== b[part]) || a.proofs.some(({ id }, at) => id !== b.proofs[at]?.id);
}

/** How a painting would look as play begins. It is worked out only when asked for, so at most once a frame. */
export class Preview {
  /** As of the last frame. */
  readonly rules = signal<readonly Rule[]>([]);
  readonly #painting: Painting;
  #last: { level: Level; pack: Pack; place: string; frame: Frame } | undefined;

  constructor(painting: Painting) {
    this.#painting = painting;
  }

  frame(): Frame {
    const { pack, proof } = this.#painting.board.subject.value;
    const level = this.#painting.shown.value;
    const place = placeNameOf(pack, proof);
    if (this.#last?.level !== level || this.#last.place !== place || looksDiffer(this.#last.pack, pack)) {
      const session = new Session(pack, { ...proof, level: revealed(pack, level) });
      const frame = stillFrame(asPainted(session, level));
      this.#last = { level, pack, place, frame };
      // The tiles' IDs shift with every stroke, and the list does not show them.
      const rules = session.rules().map((rule) => ({ ...rule, tiles: [] }));
      if (!isSame(rules, this.rules.value)) this.rules.value = rules;
    }
    return this.#last.frame;
  }
}
