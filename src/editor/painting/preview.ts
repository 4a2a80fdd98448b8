import { signal } from '@preact/signals';
import type { Heading, Level, Rule } from '../../engine/index.ts';
import type { Palette } from '../../pack/types.ts';
import { Session } from '../../play/session.ts';
import { isSame } from '../../save/record.ts';
import { buildScene } from '../../scene/scene.ts';
import { stillFrame } from '../../scene/still-frame.ts';
import type { Frame, Scene } from '../../scene/types.ts';
import type { Painting } from './painting.ts';

/** With the headings that the author gave, though FOLLOW turns things as a board is loaded. */
function asPainted(session: Session): Scene {
  const scene = buildScene(session, { revealing: true });
  // Entities come oldest first, and age runs column by column.
  const pieces = session.proof.level.pieces.toSorted((a, b) => a.x - b.x || a.y - b.y);
  const turned = new Map<number, Heading>();
  session.entities().forEach(({ id, heading }, age) => {
    if (heading !== pieces[age].heading) turned.set(id, pieces[age].heading);
  });
  const sprites = scene.sprites.map((sprite) =>
    turned.has(sprite.id) ? { ...sprite, marker: turned.get(sprite.id)! } : sprite,
  );
  return { ...scene, sprites };
}

/** How a painting would look as play begins. It is worked out only when asked for, so at most once a frame. */
export class Preview {
  /** As of the last frame. */
  readonly rules = signal<readonly Rule[]>([]);
  readonly #painting: Painting;
  #last: { level: Level; palette: Palette; frame: Frame } | undefined;

  constructor(painting: Painting) {
    this.#painting = painting;
  }

  frame(): Frame {
    const { pack, proof } = this.#painting.board.subject.value;
    const level = this.#painting.shown.value;
    if (this.#last?.level !== level || this.#last.palette !== pack.palette) {
      const session = new Session(pack, { ...proof, level });
      const frame = stillFrame(asPainted(session));
      this.#last = { level, palette: pack.palette, frame };
      // The tiles' IDs shift with every stroke, and the list does not show them.
      const rules = session.rules().map((rule) => ({ ...rule, tiles: [] }));
      if (!isSame(rules, this.rules.value)) this.rules.value = rules;
    }
    return this.#last.frame;
  }
}
