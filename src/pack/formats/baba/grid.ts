/** The `.l` file of a level. */
import type { Cell, Heading } from '../../../engine/index.ts';
import { sizeFault } from '../../board.ts';
import { inflate } from '../../inflate.ts';
import { MAX_BOARD_SIDE } from '../../limits.ts';
import { count } from '../../../text/index.ts';
import { assumed, leftOut, Unusable, type Warn } from './faults.ts';
import { MAX_LAYERS } from './limits.ts';

export const HEADINGS: readonly Heading[] = ['right', 'up', 'left', 'down'];
export const NOTHING = 0xffff;
export const BORDER = 0;

interface Placed extends Cell {
  /** As a `Slot` has it. */
  readonly position: number;
  readonly heading: Heading;
}

/** Without the border. */
export interface Grid {
  readonly width: number;
  readonly height: number;
  /** Layer by layer, so each stack has its oldest piece first. */
  readonly placed: readonly Placed[];
}

function damaged(cause: string): Unusable {
  return new Unusable(`its grid is damaged: ${cause}`);
}

class Bytes {
  readonly #bytes: Uint8Array;
  #at = 0;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  take(length: number): Uint8Array {
    if (this.#at + length > this.#bytes.length) throw damaged('the file ends too early');
    return this.#bytes.subarray(this.#at, (this.#at += length));
  }

  number(length: number): number {
    return this.take(length).reduceRight((sum, byte) => sum * 256 + byte, 0);
  }

  text(length: number): string {
    return String.fromCharCode(...this.take(length));
  }

  /** The zlib data of the part that must come next. */
  part(tag: string, skipped: number, most: number): Uint8Array {
    if (this.text(4) !== tag) throw damaged(`a layer lacks its ${tag} part`);
    this.take(skipped);
    const packed = this.take(this.number(4));
    const data = packed.length === 0 ? packed : inflate(packed, most);
    if (typeof data === 'string') throw damaged(`the ${tag} part of a layer cannot be unpacked`);
    return data;
  }
}

interface Layer {
  /** With the border. */
  readonly columns: number;
  readonly rows: number;
  readonly positions: Uint8Array;
  readonly headings: Uint8Array;
}

function readLayer(bytes: Bytes): Layer {
  const [columns, rows] = [bytes.number(4), bytes.number(4)];
  const fault = sizeFault(columns - 2, rows - 2);
  if (fault) throw new Unusable(fault.message);
  bytes.take(32);
  const parts = bytes.number(1);
  if (parts !== 1 && parts !== 2) throw damaged(`a layer has ${count(parts, 'part')}`);
  const positions = bytes.part('MAIN', 0, 2 * columns * rows);
  if (positions.length < 2 * columns * rows) throw damaged('a layer has too few cells');
  // Headings can be left over from another size of the level.
  const headings = parts === 2 ? bytes.part('DATA', 5, (MAX_BOARD_SIDE + 2) ** 2) : new Uint8Array();
  return { columns, rows, positions, headings };
}

function readLayers(file: Uint8Array): Layer[] {
  const bytes = new Bytes(file);
  if (file.length < 8 || bytes.text(8) !== 'ACHTUNG!')
    throw damaged("the file does not start as a level's does");
  bytes.take(2);
  while (bytes.text(4) !== 'LAYR') bytes.take(bytes.number(4));
  // The length of this last block is often wrong.
  bytes.take(4);
  const length = bytes.number(2);
  if (length < 1 || length > MAX_LAYERS) throw damaged(`it has ${count(length, 'layer')}`);
  return Array.from({ length }, () => readLayer(bytes));
}

/** It throws `Unusable`. */
export function readGrid(file: Uint8Array, warn: Warn): Grid {
  const layers = readLayers(file);
  const [{ columns, rows }] = layers;
  if (layers.some((layer) => layer.columns !== columns || layer.rows !== rows))
    throw damaged('its layers differ in size');
  const [width, height] = [columns - 2, rows - 2];
  const placed: Placed[] = [];
  let [outside, borders, unheaded] = [0, 0, 0];
  for (const { positions, headings } of layers) {
    for (let cell = 0; cell < columns * rows; cell++) {
      const position = positions[2 * cell] + 256 * positions[2 * cell + 1];
      if (position === NOTHING) continue;
      const [x, y] = [(cell % columns) - 1, Math.floor(cell / columns) - 1];
      const heading: Heading | undefined = HEADINGS[headings[cell]];
      if (x < 0 || y < 0 || x >= width || y >= height) outside += Number(position !== BORDER);
      else if (position === BORDER) borders++;
      else {
        placed.push({ x, y, position, heading: heading ?? 'right' });
        unheaded += Number(!heading);
      }
    }
  }
  if (outside > 0)
    warn(leftOut('what stands on the border', `the board has no cell for ${count(outside, 'piece')}`));
  if (borders > 0)
    warn(leftOut('the border inside the level', `it is open ground in ${count(borders, 'cell')}`));
  if (unheaded > 0)
    warn(assumed(`the grid has no heading for ${count(unheaded, 'piece')}`, 'right is taken'));
  return { width, height, placed };
}
