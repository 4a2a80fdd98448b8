import type { Cell } from '../types.ts';

/**
 * Numbers cells column by column, inside a border of edge cells. So a neighbour is one addition away
 * and needs no bounds check.
 */
export class Geometry {
  readonly width: number;
  readonly height: number;
  /** The number of cells, the border included. */
  readonly size: number;
  /** What to add to a cell to step each way, by heading. */
  readonly offsets: Int32Array;
  readonly isEdge: Uint8Array;
  /** The cells inside the border, in order. */
  readonly cells: number[] = [];
  /** Shared by all events, so that reporting a cell allocates nothing. */
  readonly places: Cell[] = [];
  private readonly stride: number;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.stride = height + 2;
    this.size = (width + 2) * this.stride;
    this.offsets = Int32Array.of(this.stride, 1, -this.stride, -1);
    this.isEdge = new Uint8Array(this.size);
    for (let x = -1; x <= width; x++) {
      for (let y = -1; y <= height; y++) {
        const cell = this.places.push(Object.freeze({ x, y })) - 1;
        if (x < 0 || y < 0 || x === width || y === height) this.isEdge[cell] = 1;
        else this.cells.push(cell);
      }
    }
  }

  contains(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  cellAt(x: number, y: number): number {
    return (x + 1) * this.stride + y + 1;
  }
}
