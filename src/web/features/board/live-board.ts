import { signal } from '@preact/signals';
import { artOf } from '../../../pack/palette.ts';
import { showsGlyph } from '../../../pack/terrain.ts';
import type { PaletteEntry } from '../../../pack/types.ts';
import type { Session, SessionChange } from '../../../play/session.ts';
import type { Point } from '../../../render/camera.ts';
import { cellUnder, FollowCamera } from '../../../render/follow-camera.ts';
import type { ThemeName } from '../../../render/theme.ts';
import type { View } from '../../../render/view.ts';
import type { Animator } from '../../../scene/animator.ts';
import { buildScene, type SceneOptions } from '../../../scene/scene.ts';
import { stillFrame } from '../../../scene/still-frame.ts';
import type { Cell, Frame, Scene } from '../../../scene/types.ts';
import type { Graphics } from '../../platform/graphics/graphics.ts';
import { onDemand } from '../../platform/on-demand.ts';
import type { Liveliness } from './liveliness.ts';
import { Surface } from './surface.ts';

/** In CSS pixels. A board whose cells are all this large has no use for zoom. */
const ROOMY_CELL = 40;

/** A proof can be played before this has come, or if it never does: things then move at once. */
export const animation = onDemand(() => import('./motion.ts'));

export interface BoardSettings extends SceneOptions {
  readonly session: Session;
  readonly theme: ThemeName;
  readonly reducedMotion: boolean;
  /** A cell to outline and keep in view. */
  readonly cursor?: Cell | null;
  /** A map as the player last saw it. The board unfolds from that. */
  readonly earlier?: Session;
  /** The board has been drawn with all its artwork. */
  readonly onDrawn?: () => void;
}

/** `possible` takes gestures and keys. `offered` shows buttons too. */
export type Zooming = 'needless' | 'possible' | 'offered';

/** Keeps a canvas showing a session. It asks for frames only while something moves, or its place has life. */
export class LiveBoard {
  readonly canvas: HTMLCanvasElement;
  readonly camera = new FollowCamera();
  readonly zooming = signal<Zooming>('needless');
  readonly whole = signal(true);
  #settings: BoardSettings;
  readonly #surface: Surface;
  readonly #unsubscribe: () => void;
  #scene: Scene;
  /** Only once something has moved with animation. */
  #animator: Animator | undefined;
  /** Once its code has come, unless motion is reduced. */
  #life: Liveliness | undefined;
  #isClosed = false;
  #drawn: { view: View; frame: Frame } | undefined;
  #frameRequest: number | undefined;

  constructor(graphics: Graphics, canvas: HTMLCanvasElement, settings: BoardSettings) {
    const { session } = settings;
    this.canvas = canvas;
    this.#settings = settings;
    this.#scene = buildScene(session, settings);
    this.#surface = new Surface(
      graphics,
      canvas,
      () => this.#draw(),
      () => void setTimeout(() => this.#afterWholePicture()),
    );
    if (settings.earlier && animation.value && !settings.reducedMotion) {
      this.#animator = new animation.value.Animator(this.#scene);
      this.#animator.unfoldFrom(buildScene(settings.earlier), performance.now());
    }
    this.#surface.prepare(glyphsNamedIn(session));
    this.#unsubscribe = session.subscribe((change) => this.#show(change));
  }

  /** Settings for another session are for the board that replaces this one. */
  update(settings: BoardSettings): void {
    const old = this.#settings;
    if (settings.session !== old.session) return;
    this.#settings = settings;
    const restyled =
      String(old.marked) !== String(settings.marked) || old.markYouHeading !== settings.markYouHeading;
    const pointed = old.cursor?.x !== settings.cursor?.x || old.cursor?.y !== settings.cursor?.y;
    if (restyled) {
      this.#scene = buildScene(settings.session, settings);
      this.#animator?.restyle(this.#scene);
    }
    if (settings.reducedMotion) this.#animator = undefined;
    if (old.reducedMotion !== settings.reducedMotion) this.#renewLife();
    if (pointed) this.camera.follow();
    if (restyled || pointed || old.theme !== settings.theme) this.#requestFrame();
  }

  cellUnder(point: Point): Cell | null {
    return this.#drawn ? cellUnder(this.#drawn.view, this.#drawn.frame, point) : null;
  }

  /** For after the camera has been moved. Its view is brought up to date at once, for the next step to start from. */
  look(): void {
    if (this.#drawn) {
      const { frame, view } = this.#drawn;
      this.camera.viewOf(frame, view.width, view.height, view.ratio);
    }
    this.#requestFrame();
  }

  #requestFrame(): void {
    this.#frameRequest ??= requestAnimationFrame(() => {
      this.#frameRequest = undefined;
      this.#draw();
    });
  }

  #renewLife(): void {
    const isWanted = this.#scene.place.life !== 'none' && !this.#settings.reducedMotion && !this.#isClosed;
    if (isWanted === Boolean(this.#life) || !animation.value) return;
    this.#life?.close();
    this.#life = isWanted ? new animation.value.Liveliness(() => this.#requestFrame()) : undefined;
    if (!this.#isClosed) this.#requestFrame();
  }

  close(): void {
    this.#isClosed = true;
    this.#renewLife();
    this.#unsubscribe();
    this.#surface.close();
    if (this.#frameRequest !== undefined) cancelAnimationFrame(this.#frameRequest);
  }

  /** What can wait is fetched only once the picture is on screen, and so takes nothing from it. */
  #afterWholePicture(): void {
    animation.load().then(
      () => {
        this.canvas.dataset['animation'] = 'loaded';
        this.#renewLife();
      },
      () => undefined,
    );
    this.#settings.onDrawn?.();
  }

  #show({ kind, events }: SessionChange): void {
    const { session, reducedMotion } = this.#settings;
    const scene = buildScene(session, this.#settings);
    if (!animation.value || reducedMotion || kind === 'reset') this.#animator = undefined;
    else {
      this.#animator ??= new animation.value.Animator(this.#scene);
      this.#animator.advance(scene, events, session, performance.now());
    }
    this.#scene = scene;
    this.#life?.noteMove();
    this.camera.follow();
    this.#requestFrame();
  }

  #draw(): void {
    const { size } = this.#surface;
    if (!size) return;
    const now = performance.now();
    const frame = {
      ...(this.#animator?.frameAt(now) ?? stillFrame(this.#scene)),
      cursor: this.#settings.cursor,
    };
    const view = this.camera.viewOf(frame, size.width, size.height, devicePixelRatio);
    const { theme } = this.#settings;
    this.#surface.paint(this.#life?.enliven(frame, theme, now) ?? frame, theme, view);
    // A board that was crowded only while a hint took its room does not keep the buttons.
    const hasGrown = view.height > (this.#drawn?.view.height ?? Infinity);
    this.#drawn = { view, frame };
    const { fit, crowded } = this.camera;
    this.whole.value = view === fit;
    if (crowded || view !== fit) this.zooming.value = 'offered';
    else if ((hasGrown || this.zooming.peek() === 'needless') && view.cell < ROOMY_CELL * view.ratio)
      this.zooming.value = 'possible';
    if (this.#animator?.isMoving(now)) this.#requestFrame();
    else this.#life?.schedule(now);
  }
}

/** Words count too, since a sentence can bring their objects about. */
function glyphsNamedIn({ pack, proof }: Session): string[] {
  return proof.level.pieces.flatMap(({ name }) => {
    const entry: PaletteEntry | undefined = pack.palette[name];
    return (entry && showsGlyph(entry) && artOf(entry)) || [];
  });
}
