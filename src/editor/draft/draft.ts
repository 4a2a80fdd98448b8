import { batch, computed, signal, type ReadonlySignal } from '@preact/signals';
import { isBoardComputed } from '../../pack/edit/boards.ts';
import { setFieldText, type FieldPlace } from '../../pack/edit/field-text.ts';
import { isKekeSource, plainSource } from '../../pack/edit/plain.ts';
import { ComputedRefusal, Refusal, sameData, type WrittenPack } from '../../pack/edit/written-pack.ts';
import { complaint } from '../../pack/messages.ts';
import { fileProblem } from '../../pack/pack-error.ts';
import type { Pack, Problem } from '../../pack/types.ts';
import { following, reuse, type DraftState } from './draft-state.ts';
import { DraftHistory } from './history.ts';
import { LatestJob } from './latest-job.ts';
import { commonJsName } from './new-sources.ts';
import { samePlace, type RefusedText } from './refused-text.ts';

/** Why an edit was not made, as a sentence for the author. Undefined when it was made. */
export type Reason = string | undefined;

interface Reading {
  readonly pack?: Pack;
  readonly problems: readonly Problem[];
  /** The first error for which the game would refuse the file. With some, such as a key written twice, a pack is still read. */
  readonly blocker?: Problem;
}

/** Reads a text in the sandbox. */
export type ReadSource = (source: string, file: string, signal: AbortSignal) => Promise<Reading>;

/** What the last reading found. While the draft is `checking`, it may be out of date. */
export interface Check extends Omit<Reading, 'pack'> {
  /** The text that was read. */
  readonly source?: string;
  /** It gave no pack, so the draft's is from an earlier text. */
  readonly isPackOld?: boolean;
  /** The reader itself failed, as when its code could not be fetched. */
  readonly hasFailed?: boolean;
}

/** An undo or a redo. */
export interface Travel {
  readonly from: DraftState;
  readonly to: DraftState;
}

const READ_DELAY = 300;
/** A pause this long starts a new step of undo. */
const TYPING_PAUSE = 800;
const STILL_READING = 'The source is still being read. Try again in a moment.';

/** A reader that fails says nothing against a text that is known to be good. */
function failedReading({ pack, status }: DraftState, file: string): Reading {
  const problem = fileProblem(file, complaint('not-checked'));
  return { problems: [problem], ...(status === 'good' && pack ? { pack } : { blocker: problem }) };
}

/**
 * A pack being edited. Its source text is the one truth: an edit rewrites the text and updates `pack` at
 * once, and the sandbox reads the text again a moment later. Edits in a row that pass the same `gesture`
 * (any value, compared by identity) are one step of undo, and each takes the place of the one before.
 */
export class Draft {
  readonly #history: DraftHistory<DraftState>;
  readonly #reading: LatestJob<Reading>;
  readonly #file = signal('');
  readonly #check = signal<Check>({ problems: [] });
  readonly #travel = signal<Travel | undefined>(undefined);
  readonly #computedSource = signal<string | null>(null);
  #typing = { at: -Infinity };
  #wasEverRead = false;

  /** It changes only when a Keke level set is opened, which becomes a plain `.cjs` copy. */
  readonly file: ReadonlySignal<string> = this.#file;
  readonly source: ReadonlySignal<string> = computed(() => this.#history.current.source);
  /** The last pack that loaded, or null if none has yet. */
  readonly pack: ReadonlySignal<Pack | null> = computed(() => this.#history.current.pack);
  readonly refused: ReadonlySignal<readonly RefusedText[]> = computed(() => this.#history.current.refused);
  readonly step: ReadonlySignal<symbol> = computed(() => this.#history.current.step);
  readonly lastTravel: ReadonlySignal<Travel | undefined> = this.#travel;
  readonly lastCheck: ReadonlySignal<Check> = this.#check;
  /** The source has changed since it was last read. */
  readonly checking: ReadonlySignal<boolean> = computed(() => this.#check.value.source !== this.source.value);
  /** `pack` is known to be what the source loads as. */
  readonly isPackCurrent: ReadonlySignal<boolean> = computed(() => this.#history.current.status === 'good');
  /** The game would refuse the source as it is now. */
  readonly broken: ReadonlySignal<boolean> = computed(() => this.#history.current.status === 'broken');
  /** An edit of this very text was refused for touching something computed, so `makePlain` would help. */
  readonly needsPlain: ReadonlySignal<boolean> = computed(
    () => this.#computedSource.value === this.source.value,
  );
  readonly canUndo: ReadonlySignal<boolean> = computed(() => this.#history.canUndo);
  readonly canRedo: ReadonlySignal<boolean> = computed(() => this.#history.canRedo);

  constructor(source: string, file: string, read: ReadSource) {
    this.#history = new DraftHistory<DraftState>({
      source,
      pack: null,
      status: 'unread',
      refused: [],
      step: Symbol(),
    });
    this.#file.value = file;
    this.#reading = new LatestJob(
      (abort) => read(this.#history.peek().source, this.#file.peek(), abort),
      (reading) => batch(() => this.#takeReading(reading)),
    );
    this.#reading.start();
  }

  /** Reads the source now if it has changed, and resolves when `pack` and `lastCheck` are up to date. */
  settled(): Promise<void> {
    return this.#reading.settled();
  }

  /** As `settled`, but a reader that failed gets another try. */
  recheck(): Promise<void> {
    if (this.#check.peek().hasFailed && !this.#reading.isRunning) this.#reading.start();
    return this.settled();
  }

  /** Stops any reading that is under way. */
  dispose(): void {
    this.#reading.stop();
  }

  /** Typing. The text is kept whether or not it loads. */
  setSource(source: string): void {
    const now = this.#history.peek();
    if (source === now.source) return;
    if (performance.now() - this.#typing.at > TYPING_PAUSE) this.#typing = { at: 0 };
    this.#typing.at = performance.now();
    const status = now.status === 'broken' ? 'broken' : 'unread';
    this.#history.push({ ...now, source, status, step: Symbol() }, this.#typing);
    this.#reading.startAfter(READ_DELAY);
  }

  /** Makes any of the edits in `src/pack/edit`. */
  edit(change: (written: WrittenPack) => WrittenPack, gesture?: unknown): Reason {
    const start = this.#history.start(gesture);
    return this.#attempt(start, (written): undefined => {
      this.#go(start, following(start, change(written)), gesture);
    });
  }

  /** Replaces the source by a plain copy of the pack, without its code and comments. */
  makePlain(): Reason {
    return this.edit((written) => ({ ...written, source: plainSource(written.pack, written.file) }));
  }

  /** Whether code makes this board, so that it cannot be painted. Reading it subscribes to the draft. */
  isBoardComputed(index: number): boolean {
    const { source, pack, status } = this.#history.current;
    if (pack === null || status !== 'good') return false;
    return isBoardComputed({ source, pack, file: this.#file.value }, index);
  }

  /** Text that is refused leaves the field's value as it was before the gesture, and is kept in `refused`. */
  typeInto(place: FieldPlace, text: string, gesture?: unknown): void {
    if (this.#type(place, text, gesture) !== STILL_READING) return;
    void this.settled().then(() => {
      const { refused, step } = this.#history.peek();
      const waiting = refused.find((each) => each.reason === STILL_READING && each.text === text);
      // The step stays, so that the field does not tidy its text under the caret.
      if (waiting) this.#type(waiting.place, text, gesture, step);
    });
  }

  discard(refused: RefusedText): void {
    const now = this.#history.peek();
    this.#go(now, { ...now, refused: now.refused.filter((each) => each !== refused) });
  }

  undo(): void {
    this.#travelBy('undo');
  }

  redo(): void {
    this.#travelBy('redo');
  }

  #travelBy(way: 'undo' | 'redo'): void {
    const from = this.#history.peek();
    if (!this.#history[way]()) return;
    this.#travel.value = { from, to: this.#history.peek() };
    this.#reading.startAfter(READ_DELAY);
  }

  #type(place: FieldPlace, text: string, gesture: unknown, step?: symbol): Reason {
    const start = this.#history.start(gesture);
    let next = start;
    const reason = this.#attempt(start, (written) => {
      const typed = setFieldText(written, place, text);
      next = following(start, typed.written);
      return typed.reason;
    });
    const others = next.refused.filter((each) => !samePlace(each.place, place));
    const refused = reason ? [...others, { place, text, reason }] : others;
    this.#go(start, { ...next, refused }, gesture, step);
    return reason;
  }

  /** Does work that needs a good source, and gives the reason if it is refused. */
  #attempt({ source, pack, status }: DraftState, work: (written: WrittenPack) => Reason): Reason {
    if (status === 'broken' && this.#check.peek().hasFailed) return 'The source could not be checked.';
    if (status === 'broken') return 'The source has an error. Mend it or undo it first.';
    if (status === 'unread' || pack === null) {
      void this.settled();
      return STILL_READING;
    }
    try {
      return work({ source, pack, file: this.#file.peek() });
    } catch (error) {
      if (error instanceof ComputedRefusal) this.#computedSource.value = source;
      if (error instanceof Refusal) return error.message;
      throw error;
    }
  }

  #go(start: DraftState, next: DraftState, gesture?: unknown, step: symbol = Symbol()): void {
    const { source } = this.#history.peek();
    if (next.source === start.source && sameData(next.refused, start.refused))
      this.#history.withdraw(gesture);
    else this.#history.push({ ...next, step }, gesture);
    if (next.source !== source) this.#reading.startAfter(READ_DELAY);
  }

  #takeReading(reading: Reading | undefined): void {
    const now = this.#history.peek();
    const { source } = now;
    const file = this.#file.peek();
    const { pack, problems, blocker } = reading ?? failedReading(now, file);
    const isOpening = !this.#wasEverRead && !this.canUndo.peek();
    this.#wasEverRead ||= reading !== undefined;
    if (pack && !blocker && isOpening && isKekeSource(source, file)) return this.#openAsPlainCopy(pack);
    this.#check.value = { source, problems, blocker, isPackOld: !pack && !!now.pack, hasFailed: !reading };
    // An edit could make a loss final, as by deleting the proof that hides another, so such a source is broken too.
    const status = pack && !blocker ? 'good' : 'broken';
    const read = pack && reuse(now.pack, pack);
    this.#history.revise((state) => ({
      ...(read ? following(state, { source, pack: read }) : state),
      status,
    }));
  }

  #openAsPlainCopy(pack: Pack): void {
    this.#file.value = commonJsName(this.#file.peek());
    const source = plainSource(pack, this.#file.peek());
    this.#check.value = { problems: [] };
    this.#history.revise((state) => following(state, { source, pack }));
    this.#reading.startAfter(READ_DELAY);
  }
}
