import { signal } from '@preact/signals';
import type { Cell } from '../../engine/index.ts';
import { dragged, showing, steppedCell, viewThrough, type Camera, type Point } from '../../render/camera.ts';
import type { View } from '../../render/view.ts';
import { isSame } from '../../save/record.ts';
import type { Scene } from '../../scene/types.ts';

/** Which part of the board is on show while it is painted. */
export class Viewport {
  /** Where the board was last laid out, if it has been. */
  readonly view = signal<View | undefined>(undefined);
  /** Null shows the whole board. */
  readonly camera = signal<Camera | null>(null);

  /** Gives the view to draw, from the one that would fit the whole scene. */
  layOut(scene: Scene, fit: View): View {
    if (this.camera.value && this.camera.value.cell <= fit.cell) this.showWhole();
    const view = this.camera.value ? viewThrough(this.camera.value, fit, scene) : fit;
    if (!isSame(view, this.view.value)) this.view.value = view;
    return view;
  }

  showWhole(): void {
    this.camera.value = null;
  }

  /** Zooms a step in or out, towards a cell. */
  zoom(direction: 1 | -1, { x, y }: Cell): void {
    const view = this.view.value;
    if (!view) return;
    const point = { x: view.left + (x + 0.5) * view.cell, y: view.top + (y + 0.5) * view.cell };
    this.drag(view, steppedCell(view, direction), point, point);
  }

  drag(view: View, cell: number, from: Point, to: Point): void {
    this.camera.value = dragged(view, cell, from, to);
  }

  reveal(cell: Cell): void {
    if (this.camera.value && this.view.value) this.camera.value = showing(this.view.value, cell);
  }
}
