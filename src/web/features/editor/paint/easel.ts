import { signal } from '@preact/signals';
import type { Cell, Level, Rule } from '../../../../engine/index.ts';
import type { Palette } from '../../../../pack/types.ts';
import { Session } from '../../../../play/session.ts';
import {
  dragged,
  showing,
  steppedCell,
  viewThrough,
  visibleArea,
  type Camera,
  type Point,
} from '../../../../render/camera.ts';
import { fitView, type View } from '../../../../render/view.ts';
import { isSame } from '../../../../save/record.ts';
import { stillFrame } from '../../../../scene/still-frame.ts';
import { changedArea } from '../../../../scene/changed-area.ts';
import { buildScene } from '../../../../scene/scene.ts';
import type { Frame } from '../../../../scene/types.ts';
import { Surface } from '../../board/surface.ts';
import { theme } from '../../../platform/storage/settings.ts';
import type { Workbench } from './workbench.ts';

/** Keeps a canvas showing a workbench's level. It reads the board at most once a frame, and paints what changed. */
export class Easel {
  readonly view = signal<View | undefined>(undefined);
  readonly rules = signal<readonly Rule[]>([]);
  /** Null shows the whole board. */
  readonly camera = signal<Camera | null>(null);
  readonly #bench: Workbench;
  #read: { level: Level; palette: Palette; frame: Frame } | undefined;
  #painted: { frame: Frame; view: View; theme: string } | undefined;

  constructor(bench: Workbench) {
    this.#bench = bench;
  }

  /** Returns the function that lets the canvas go. */
  mount(canvas: HTMLCanvasElement): () => void {
    let request: number | undefined;
    const surface: Surface = new Surface(canvas, () => {
      this.#painted = undefined;
      this.#draw(surface);
    });
    const requestFrame = (): void => {
      request ??= requestAnimationFrame(() => {
        request = undefined;
        this.#draw(surface);
      });
    };
    const sources = [this.#bench.shown, this.#bench.subject, this.camera, theme];
    const stops = sources.map((source) => source.subscribe(requestFrame));
    return () => {
      for (const stop of stops) stop();
      surface.close();
      if (request !== undefined) cancelAnimationFrame(request);
    };
  }

  /** Zooms a step in or out, towards the cursor. */
  zoom(direction: 1 | -1): void {
    const view = this.view.value;
    if (!view) return;
    const { x, y } = this.#bench.cursor.value;
    const point = { x: view.left + (x + 0.5) * view.cell, y: view.top + (y + 0.5) * view.cell };
    this.drag(view, steppedCell(view, direction), point, point);
  }

  drag(view: View, cell: number, from: Point, to: Point): void {
    this.camera.value = dragged(view, cell, from, to);
  }

  reveal(cell: Cell): void {
    if (this.camera.value && this.view.value) this.camera.value = showing(this.view.value, cell);
  }

  #frame(): Frame {
    const { pack, proof } = this.#bench.subject.value;
    const level = this.#bench.shown.value;
    if (this.#read?.level !== level || this.#read.palette !== pack.palette) {
      const session = new Session(pack, { ...proof, level });
      this.#read = {
        level,
        palette: pack.palette,
        frame: stillFrame(buildScene(session, { revealing: true })),
      };
      // The tiles' IDs shift with every stroke, and the list does not show them.
      const rules = session.rules().map((rule) => ({ ...rule, tiles: [] }));
      if (!isSame(rules, this.rules.value)) this.rules.value = rules;
    }
    return this.#read.frame;
  }

  #draw(surface: Surface): void {
    const frame = this.#frame();
    const { size } = surface;
    if (!size) return;
    const fit = fitView(frame.scene, size.width, size.height, devicePixelRatio);
    if (this.camera.value && this.camera.value.cell <= fit.cell) this.camera.value = null;
    const view = this.camera.value ? viewThrough(this.camera.value, fit, frame.scene) : fit;
    if (!isSame(view, this.view.value)) this.view.value = view;

    const old = this.#painted;
    const area =
      old?.theme === theme.value && isSame(old.view, view)
        ? changedArea(old.frame.scene, frame.scene)
        : 'all';
    if (area) surface.paintArea(frame, theme.value, view, area === 'all' ? visibleArea(view) : area);
    this.#painted = { frame, view, theme: theme.value };
  }
}
