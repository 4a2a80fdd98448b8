import { batch, computed, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import type { Cell, Level, Piece } from '../../engine/index.ts';
import type { Area } from '../../scene/types.ts';
import * as grid from './grid.ts';
import { PaintedBoard, type Subject } from './painted-board.ts';
import { addedKinds } from './piece-groups.ts';
import {
  editSelection,
  pasteSelected,
  selectedPieces,
  type AreaEdit,
  type Painted,
  type Selection,
} from './selection.ts';
import { areaBetween, contains } from './shapes.ts';
import { afterStroke, type Stroke } from './stroke.ts';
import type { Tool } from './tools.ts';
import { Typing } from './typing.ts';

/** It outlives a painting, so that a part of one pack can go into another. */
export type PieceClipboard = Signal<grid.Clip | null>;

const FIRST_BRUSH: grid.Brush = { name: 'WALL', type: 'object', heading: 'right' };

/** The tools in hand and the stroke in progress, for the pointer and the keyboard alike. */
export class Painting {
  readonly board: PaintedBoard;
  readonly typing: Typing;
  readonly clipboard: PieceClipboard;
  readonly tool = signal<Tool>('pen');
  readonly brush = signal(FIRST_BRUSH);
  readonly stacking = signal(false);
  readonly solid = signal(false);
  /** The icon or path whose form is open: one on the board, or the brush. */
  readonly inForm = signal<Piece | grid.Brush | undefined>(undefined);
  readonly #stroke = signal<Stroke | null>(null);
  readonly #selection = signal<Selection | undefined>(undefined);

  readonly #painted = computed((): Painted => {
    const { level, vocabulary } = this.board;
    return this.#stroke.value ? afterStroke(this.#stroke.value, level, vocabulary.palette) : { level };
  });

  /** The level with the stroke in progress. */
  readonly shown: ReadonlySignal<Level> = computed(() => {
    const { level } = this.#painted.value;
    return grid.limitFault(level) === undefined ? level : this.board.level;
  });

  readonly selected: ReadonlySignal<Area | undefined> = computed(
    () => (this.#painted.value.selection ?? this.#selection.value)?.area,
  );

  constructor(subject: Subject, clipboard: PieceClipboard) {
    this.board = new PaintedBoard(subject);
    this.typing = new Typing(this.board);
    this.clipboard = clipboard;
  }

  get isStroking(): boolean {
    return this.#stroke.value !== null;
  }

  /** Takes up the proof as it is now. A noun or a word that has just been added goes in hand. */
  show(subject: Subject): void {
    const before = this.board.subject.peek().pack;
    batch(() => {
      if (!this.board.follow(subject)) {
        this.typing.end();
        this.#letGo();
        this.inForm.value = undefined;
      }
      const added = addedKinds(before, subject.pack);
      if (added.length === 1) this.take(added[0]);
      else if (this.board.lackOf(this.brush.value)) this.brush.value = FIRST_BRUSH;
    });
  }

  use(tool: Tool): void {
    // A word that a sentence lacks is still named once its field has gone.
    if (!this.typing.textIn('sentence')) this.board.notice.value = '';
    if (tool !== this.tool.value) this.typing.end();
    this.#letGo();
    this.tool.value = tool;
  }

  /** Takes a piece in hand, and a tool that paints it. A heading stays with its kind, lest one turned piece turn every wall after it. */
  take(kind: Omit<grid.Brush, 'heading'>, heading?: grid.Brush['heading']): void {
    const held = this.brush.value;
    heading ??= grid.sameKind(kind, held) ? held.heading : 'right';
    this.brush.value = grid.brushOf({ ...kind, heading });
    if (!['line', 'rectangle', 'fill'].includes(this.tool.value)) this.use('pen');
  }

  pick(): void {
    const top = grid.stackAt(this.board.level, this.board.cursor.value).at(-1);
    if (top) this.take(top, top.heading);
  }

  /** Moves the cursor, and with it the end of any stroke. */
  moveTo(target: Cell): void {
    const { cursor, notice } = this.board;
    const cell = this.board.nearestCell(target);
    if (cell.x === cursor.value.x && cell.y === cursor.value.y) return;
    batch(() => {
      cursor.value = cell;
      notice.value = '';
      const stroke = this.#stroke.value;
      if (stroke) this.#stroke.value = { ...stroke, path: [...stroke.path, cell] };
      this.typing.followCursor();
    });
  }

  /** Puts the tool down at the cursor. */
  begin({ erasing = false, stacking = false } = {}): void {
    const { cursor, notice, subject } = this.board;
    const tool = this.tool.value;
    notice.value = '';
    if (tool === 'picker') return this.pick();
    if (tool === 'type' || tool === 'resize' || (tool !== 'select' && !this.board.mayEdit())) return;
    const selection = this.#selection.value;
    const grabs = selection && contains(selection.area, cursor.value) && !subject.value.readOnly;
    this.#stroke.value = {
      tool: tool === 'eraser' ? 'pen' : tool,
      brush: erasing || tool === 'eraser' ? null : this.brush.value,
      stacking: stacking || this.stacking.value,
      solid: this.solid.value,
      path: [cursor.value],
      carried: grabs ? selection : undefined,
    };
  }

  finish(): void {
    if (!this.isStroking) return;
    const { level, selection } = this.#painted.value;
    batch(() => {
      this.cancel();
      if (level === this.board.level || this.#commit(level)) this.#selection.value = selection;
    });
  }

  cancel(): void {
    this.#stroke.value = null;
  }

  select(area: Area | undefined): void {
    if (area && this.tool.value !== 'select') this.use('select');
    this.#selection.value = area && { area };
  }

  /** Turns what is selected, or else the brush. */
  turn(): void {
    const { heading } = this.brush.value;
    if (this.tool.value === 'select') this.#editTarget(grid.turn);
    else this.brush.value = { ...this.brush.value, heading: grid.CLOCKWISE[heading] };
  }

  clear(): void {
    this.#editTarget(grid.clear);
  }

  copy(): void {
    const clip = selectedPieces(this.board.level, this.#target());
    this.clipboard.value = clip;
    this.board.notice.value = `Copied ${clip.width} by ${clip.height}.`;
  }

  cut(): void {
    this.copy();
    this.clear();
  }

  paste(): void {
    const clip = this.clipboard.value;
    if (clip === null) return;
    const lack = clip.pieces.map((piece) => this.board.lackOf(piece)).find(Boolean);
    if (lack) {
      this.board.notice.value = `Not pasted: ${lack}.`;
      return;
    }
    const pasted = pasteSelected(this.board.level, clip, this.#target().area, this.stacking.value);
    if (!this.#commit(pasted.level)) return;
    this.use('select');
    this.#selection.value = pasted.selection;
  }

  /** The top icon or path in the selection, or else under the cursor, if only one cell there has any. */
  wayInTarget(): Piece | undefined {
    const { area } = this.#target();
    const ways = this.board.level.pieces.filter((piece) => grid.hasMarks(piece) && contains(area, piece));
    return ways.every(({ x, y }) => x === ways[0].x && y === ways[0].y) ? ways.at(-1) : undefined;
  }

  /** Opens the form of that one or, failing that, of the brush. */
  openForm(): void {
    const way = this.wayInTarget() ?? this.brush.value;
    if (!grid.hasMarks(way)) this.board.notice.value = 'There is no icon or path here.';
    else if (this.board.mayEdit()) this.inForm.value = way;
  }

  /** Changes whatever the form was opened on. */
  saveForm(brush: grid.Brush): void {
    const old = this.inForm.value;
    if (!old || !('x' in old)) return this.take(brush, this.brush.value.heading);
    // What a moved selection remembers would bring the old piece back.
    if (this.#commit(grid.replace(this.board.level, old, brush))) this.select(this.#selection.value?.area);
  }

  resize(edge: grid.Edge, by: number): void {
    this.#commit(grid.resize(this.board.level, edge, by));
  }

  #letGo(): void {
    this.cancel();
    this.#selection.value = undefined;
  }

  /** With nothing selected, the cell under the cursor stands in. */
  #target(): Selection {
    const cell = this.board.cursor.value;
    return this.#selection.value ?? { area: areaBetween(cell, cell) };
  }

  #editTarget(edit: AreaEdit): void {
    const { level, selection } = editSelection(this.board.level, this.#target(), edit);
    if (this.#commit(level) && this.#selection.value) this.#selection.value = selection;
  }

  #commit(level: Level): boolean {
    this.typing.end();
    return this.board.commit(level);
  }
}
