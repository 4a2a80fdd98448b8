import type { PaletteEntry } from '../../pack/types.ts';
import type { Session, SessionChange } from '../../play/session.ts';
import type { ThemeName } from '../../render/theme.ts';
import { Animator } from '../../scene/animator.ts';
import { buildScene, type SceneOptions } from '../../scene/scene.ts';
import { Surface } from './surface.ts';

export interface BoardSettings extends SceneOptions {
  readonly session: Session;
  readonly theme: ThemeName;
  readonly reducedMotion: boolean;
}

/** Keeps a canvas showing a session. It asks for frames only while something moves. */
export class LiveBoard {
  #settings: BoardSettings;
  readonly #surface: Surface;
  readonly #unsubscribe: () => void;
  #animator: Animator;
  #frameRequest: number | undefined;

  constructor(canvas: HTMLCanvasElement, settings: BoardSettings) {
    const { session } = settings;
    this.#settings = settings;
    this.#animator = new Animator(buildScene(session, settings));
    this.#surface = new Surface(canvas, () => this.#draw());
    this.#surface.prepare(glyphsNamedIn(session));
    this.#unsubscribe = session.subscribe((change) => this.#show(change));
  }

  mark(marked: readonly number[] | undefined): void {
    if (String(marked) === String(this.#settings.marked)) return;
    this.#settings = { ...this.#settings, marked };
    this.#animator.restyle(buildScene(this.#settings.session, this.#settings));
    this.#requestFrame();
  }

  close(): void {
    this.#unsubscribe();
    this.#surface.close();
    if (this.#frameRequest !== undefined) cancelAnimationFrame(this.#frameRequest);
  }

  #show({ kind, events }: SessionChange): void {
    const { session, reducedMotion } = this.#settings;
    const scene = buildScene(session, this.#settings);
    if (reducedMotion || kind === 'reset') this.#animator = new Animator(scene);
    else this.#animator.advance(scene, events, session, performance.now());
    this.#requestFrame();
  }

  #requestFrame(): void {
    this.#frameRequest ??= requestAnimationFrame(() => {
      this.#frameRequest = undefined;
      this.#draw();
    });
  }

  #draw(): void {
    const now = performance.now();
    this.#surface.paint(this.#animator.frameAt(now), this.#settings.theme);
    if (this.#animator.isMoving(now)) this.#requestFrame();
  }
}

/** Words count too, since a sentence can bring their objects about. */
function glyphsNamedIn({ pack, proof }: Session): string[] {
  return proof.level.pieces.flatMap(({ name }) => {
    const entry: PaletteEntry | undefined = pack.palette[name];
    return entry?.glyph ?? [];
  });
}
