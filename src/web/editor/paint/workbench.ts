import { batch, computed, signal, type Signal } from '@preact/signals';
import { wordInfo, type Cell, type Level } from '../../../engine/index.ts';
import type { Pack, Palette, Proof } from '../../../pack/types.ts';
import { quote } from '../../../pack/wording.ts';
import type { Area } from '../../../scene/types.ts';
import * as grid from './grid.ts';
import { write } from './sentence.ts';
import { clamp } from '../../../render/camera.ts';
import { areaBetween, contains } from './shapes.ts';
import { outcomeOf, type Floating, type Outcome, type Stroke } from './stroke.ts';
import type { Tool } from './tools.ts';

export interface Subject {
  readonly pack: Pack;
  readonly proof: Proof;
  readonly readOnly: boolean;
  readonly onChange: (level: Level) => void;
}

const FIRST_BRUSH: grid.Brush = { name: 'WALL', type: 'object', heading: 'right' };

/** Outlives a workbench, so that a piece of one proof can go into another. */
export const clipboard = signal<grid.Clip | null>(null);

/** The tools in hand and the edit in progress, for the pointer and the keyboard alike. */
export class Workbench {
  readonly subject: Signal<Subject>;
  readonly tool = signal<Tool>('pen');
  readonly brush = signal(FIRST_BRUSH);
  readonly stacking = signal(false);
  readonly solid = signal(false);
  readonly cursor = signal<Cell>({ x: 0, y: 0 });
  readonly sentence = signal('');
  readonly down = signal(false);
  /** Why the last edit was refused, or what it did unseen. */
  readonly notice = signal('');
  readonly #stroke = signal<Stroke | null>(null);
  readonly #selection = signal<Floating | undefined>(undefined);
  /** The level that the last edit handed over. Any other came from outside, as by an undo. */
  #handed: Level | undefined;

  readonly #outcome = computed((): Outcome => {
    const { level, palette } = this;
    if (this.#stroke.value) return outcomeOf(this.#stroke.value, level, palette);
    if (this.tool.value !== 'type' || this.sentence.value === '') return { level };
    return write(level, this.sentence.value, this.cursor.value, this.down.value, palette);
  });

  /** The level with the edit in progress. */
  readonly shown = computed((): Level => {
    const { level } = this.#outcome.value;
    return grid.limitFault(level) === undefined ? level : this.level;
  });

  readonly selection = computed(
    (): Area | undefined => (this.#outcome.value.selection ?? this.#selection.value)?.area,
  );

  constructor(subject: Subject) {
    this.subject = signal(subject);
  }

  get level(): Level {
    return this.subject.value.proof.level;
  }

  get palette(): Palette {
    return this.subject.value.pack.palette;
  }

  get isStroking(): boolean {
    return this.#stroke.value !== null;
  }

  show(subject: Subject): void {
    const before = this.subject.peek();
    const { level } = subject.proof;
    batch(() => {
      this.subject.value = subject;
      if (level !== before.proof.level && !grid.sameBoard(level, this.#handed ?? before.proof.level)) {
        this.#handed = undefined;
        this.cancel();
        this.#selection.value = undefined;
      }
      this.cursor.value = this.#onBoard(this.cursor.value);
      const added = Object.keys(this.palette).filter((noun) => !Object.hasOwn(before.pack.palette, noun));
      if (added.length === 1) this.take({ name: added[0], type: 'object' });
      else if (!this.#knows(this.brush.value)) this.brush.value = FIRST_BRUSH;
    });
  }

  use(tool: Tool): void {
    this.cancel();
    this.#selection.value = undefined;
    this.notice.value = '';
    this.tool.value = tool;
  }

  /** Takes a piece in hand, and a tool that paints it. */
  take(kind: grid.Kind, heading = this.brush.value.heading): void {
    this.brush.value = { name: kind.name, type: kind.type, heading };
    if (!['line', 'rectangle', 'fill'].includes(this.tool.value)) this.use('pen');
  }

  pick(): void {
    const top = grid.stackAt(this.level, this.cursor.value).at(-1);
    if (top) this.take(top, top.heading);
  }

  /** Moves the cursor, and with it the end of any stroke. */
  moveTo(target: Cell): void {
    const cell = this.#onBoard(target);
    if (cell.x === this.cursor.value.x && cell.y === this.cursor.value.y) return;
    batch(() => {
      this.cursor.value = cell;
      this.notice.value = '';
      const stroke = this.#stroke.value;
      if (stroke) this.#stroke.value = { ...stroke, path: [...stroke.path, cell] };
    });
  }

  /** Puts the tool down at the cursor. */
  begin({ erasing = false, stacking = false } = {}): void {
    const tool = this.tool.value;
    this.notice.value = '';
    if (tool === 'picker') return this.pick();
    if (tool === 'type' || tool === 'resize' || (tool !== 'select' && !this.#mayEdit())) return;
    const selection = this.#selection.value;
    const grabs = selection && contains(selection.area, this.cursor.value) && !this.subject.value.readOnly;
    this.#stroke.value = {
      tool: tool === 'eraser' ? 'pen' : tool,
      brush: erasing || tool === 'eraser' ? null : this.brush.value,
      stacking: stacking || this.stacking.value,
      solid: this.solid.value,
      path: [this.cursor.value],
      carried: grabs ? selection : undefined,
    };
  }

  finish(): void {
    if (!this.isStroking) return;
    const { level, selection } = this.#outcome.value;
    batch(() => {
      this.cancel();
      if (level === this.level || this.#commit(level)) this.#selection.value = selection;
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
    const clip = grid.copy(this.level, this.#target());
    clipboard.value = clip;
    this.notice.value = `Copied ${clip.width} by ${clip.height}.`;
  }

  cut(): void {
    this.copy();
    this.clear();
  }

  /** Pastes at the selection or the cursor, or as near as fits, and selects the result so that it can be moved. */
  paste(): void {
    const { level } = this;
    const clip = clipboard.value;
    if (clip === null) return;
    const stranger = clip.pieces.find((piece) => !this.#knows(piece));
    if (stranger) {
      this.notice.value = `Not pasted: the palette has no noun ${quote(stranger.name)}.`;
      return;
    }
    const target = this.#target();
    const x = clamp(target.x, 0, level.width - clip.width);
    const y = clamp(target.y, 0, level.height - clip.height);
    if (!this.#commit(grid.paste(level, clip, { x, y }, this.stacking.value))) return;
    this.use('select');
    const area = { x, y, width: clip.width, height: clip.height };
    this.#selection.value = { area, lifted: { beneath: level, clip } };
  }

  resize(edge: grid.Edge, by: number): void {
    this.#commit(grid.resize(this.level, edge, by));
  }

  /** Leaves the typed sentence on the board, and goes on to the next line. */
  place(): void {
    const [{ x, y }, down] = [this.cursor.value, this.down.value];
    const { level, fault } = write(this.level, this.sentence.value, { x, y }, down, this.palette);
    if (fault !== undefined) this.notice.value = `Not placed: ${fault}`;
    else if (this.#commit(level)) {
      this.sentence.value = '';
      this.moveTo(down ? { x: x + 1, y } : { x, y: y + 1 });
    }
  }

  #knows({ name, type }: grid.Kind): boolean {
    return type === 'letter' || Object.hasOwn(this.palette, name) || wordInfo(name) !== undefined;
  }

  #onBoard({ x, y }: Cell): Cell {
    return { x: clamp(x, 0, this.level.width - 1), y: clamp(y, 0, this.level.height - 1) };
  }

  #target(): Area {
    return this.#selection.value?.area ?? areaBetween(this.cursor.value, this.cursor.value);
  }

  #editTarget(edit: (level: Level, area: Area) => Level): void {
    this.#commit(edit(this.level, this.#target()));
    this.select(this.#selection.value?.area);
  }

  #mayEdit(): boolean {
    const { readOnly } = this.subject.value;
    if (readOnly) this.notice.value = 'This board cannot be painted now.';
    return !readOnly;
  }

  /** Returns false if the edit is refused. */
  #commit(level: Level): boolean {
    if (!this.#mayEdit()) return false;
    const fault = grid.limitFault(level);
    this.notice.value = fault === undefined ? '' : `Not done, since then ${fault}.`;
    if (fault === undefined && !grid.sameBoard(level, this.level)) {
      this.#handed = level;
      this.subject.value.onChange(level);
    }
    return fault === undefined;
  }
}
