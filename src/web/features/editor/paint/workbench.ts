import { batch, computed, signal, type Signal } from '@preact/signals';
import { wordInfo, type Cell, type Level } from '../../../../engine/index.ts';
import type { Pack, Palette, Proof } from '../../../../pack/types.ts';
import { quote } from '../../../../text/index.ts';
import type { Area } from '../../../../scene/types.ts';
import * as grid from './grid.ts';
import { write } from './sentence.ts';
import { clamp } from '../../../../render/camera.ts';
import { areaBetween, contains } from './shapes.ts';
import { outcomeOf, setDown, type Floating, type Outcome, type Stroke } from './stroke.ts';
import type { Tool } from './tools.ts';

export interface Subject {
  readonly pack: Pack;
  readonly proof: Proof;
  readonly readOnly: boolean;
  /** Edits in a row with one gesture are one step of undo. It returns false if the edit is refused. */
  readonly onChange: (level: Level, gesture?: unknown) => boolean;
}

export type Dimension = 'width' | 'height';

/** Text in a field. Each key edits the board at once, afresh from what it was before the first. */
interface Typing {
  readonly field: 'sentence' | Dimension;
  readonly text: string;
  readonly start: { readonly level: Level };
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
  readonly down = signal(false);
  /** Why the last edit was refused, or what it did unseen. */
  readonly notice = signal('');
  readonly #stroke = signal<Stroke | null>(null);
  readonly #selection = signal<Floating | undefined>(undefined);
  readonly #typing = signal<Typing | undefined>(undefined);
  /** The level that the last edit handed over. Any other came from outside, as by an undo. */
  #handed: Level | undefined;

  readonly #outcome = computed((): Outcome => {
    const { level, palette } = this;
    return this.#stroke.value ? outcomeOf(this.#stroke.value, level, palette) : { level };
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
      const isExpected =
        level === before.proof.level || grid.sameBoard(level, this.#handed ?? before.proof.level);
      if (!isExpected || subject.proof.id !== before.proof.id) {
        this.endTyping();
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
    // A word that a sentence lacks is still named once its field has gone.
    if (!this.typed('sentence')) this.notice.value = '';
    if (tool !== this.tool.value) this.endTyping();
    this.cancel();
    this.#selection.value = undefined;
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
      this.#rewrite();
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
    const clip = this.#selection.value?.lifted?.clip ?? grid.copy(this.level, this.#target());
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
    const area = { x, y, width: clip.width, height: clip.height };
    const pasted = setDown(level, area, { beneath: level, clip, stacking: this.stacking.value });
    if (!this.#commit(pasted.level)) return;
    this.use('select');
    this.#selection.value = pasted.selection;
  }

  resize(edge: grid.Edge, by: number): void {
    this.#commit(grid.resize(this.level, edge, by));
  }

  /** What is being typed in a field, if anything is. */
  typed(field: Typing['field']): string | undefined {
    const typing = this.#typing.value;
    return typing?.field === field ? typing.text : undefined;
  }

  /** The sentence is on the board from its first word, and follows the cursor until it is placed. */
  typeSentence(text: string): boolean {
    const start = this.#beginTyping('sentence', text);
    const { level, fault } = write(start, text, this.cursor.value, this.down.value, this.palette);
    if (!this.#commitTyping(level)) return false;
    if (fault !== undefined) this.notice.value = `Not placed: ${fault}`;
    return fault === undefined;
  }

  turnSentence(): void {
    this.down.value = !this.down.value;
    this.#rewrite();
  }

  /** Leaves the typed sentence where it is, and goes on to the next line. */
  place(): void {
    if (!this.typeSentence(this.typed('sentence') ?? '')) return;
    const { x, y } = this.cursor.value;
    this.endTyping();
    this.moveTo(this.down.value ? { x: x + 1, y } : { x, y: y + 1 });
  }

  /** Rows and columns that one digit cuts off come back with the next. */
  typeSize(dimension: Dimension, text: string): void {
    const level = this.#beginTyping(dimension, text);
    const wanted = text === '' ? level[dimension] : Math.round(Number(text));
    const edge = dimension === 'width' ? 'right' : 'bottom';
    this.#commitTyping(grid.resize(level, edge, wanted - level[dimension]));
  }

  /** What was typed stays on the board. */
  endTyping(): void {
    this.#typing.value = undefined;
  }

  /** What was typed leaves the board. */
  cancelTyping(): void {
    const typing = this.#typing.value;
    if (typing) this.#commit(typing.start.level, typing.start);
    this.endTyping();
  }

  #beginTyping(field: Typing['field'], text: string): Level {
    const typing = this.#typing.value;
    const start = typing?.field === field ? typing.start : { level: this.level };
    this.#typing.value = { field, text, start };
    return start.level;
  }

  /** Text that is refused leaves nothing of its earlier keys behind. */
  #commitTyping(level: Level): boolean {
    const { start } = this.#typing.value!;
    if (grid.limitFault(level) !== undefined) this.#commit(start.level, start);
    return this.#commit(level, start);
  }

  #rewrite(): void {
    const sentence = this.typed('sentence');
    if (sentence) this.typeSentence(sentence);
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

  /** Of a selection that was moved or pasted, only its own pieces change, and not what it covers. */
  #editTarget(edit: <Board extends grid.Clip>(board: Board, area: Area) => Board): void {
    const { area, lifted } = this.#selection.value ?? {};
    if (!area || !lifted) return void this.#commit(edit(this.level, this.#target()));
    const clip = edit(lifted.clip, grid.wholeOf(lifted.clip));
    const { level, selection } = setDown(this.level, area, { ...lifted, clip });
    if (this.#commit(level)) this.#selection.value = clip.pieces.length > 0 ? selection : { area };
  }

  #mayEdit(): boolean {
    const { readOnly } = this.subject.value;
    if (readOnly) this.notice.value = 'This board cannot be painted now.';
    return !readOnly;
  }

  /** Returns false if the edit is refused. */
  #commit(level: Level, gesture?: Typing['start']): boolean {
    if (!gesture) this.endTyping();
    if (!this.#mayEdit()) return false;
    const fault = grid.limitFault(level);
    this.notice.value = fault === undefined ? '' : `Not done, since then ${fault}.`;
    if (fault !== undefined) return false;
    if (grid.sameBoard(level, this.level)) return true;
    this.#handed = level;
    return this.subject.value.onChange(level, gesture);
  }
}
