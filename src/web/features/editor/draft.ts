import { batch, computed, signal, type ReadonlySignal } from '@preact/signals';
import type { Level } from '../../../engine/index.ts';
import * as boards from '../../../pack/edit/boards.ts';
import { setFieldText, type FieldPlace } from '../../../pack/edit/field-text.ts';
import * as fields from '../../../pack/edit/fields.ts';
import type { PackField, ProofFields } from '../../../pack/edit/fields.ts';
import * as nouns from '../../../pack/edit/nouns.ts';
import { isKekeSource, plainSource } from '../../../pack/edit/plain.ts';
import * as proofs from '../../../pack/edit/proofs.ts';
import { ComputedRefusal, Refusal, sameData, type WrittenPack } from '../../../pack/edit/written-pack.ts';
import type { Pack, PaletteEntry, Problem } from '../../../pack/types.ts';
import { readPackFile } from '../../platform/workers/read-pack-file.ts';
import { History } from './draft-history.ts';
import { commonJsName } from './draft-sources.ts';
import { carryOver, samePlace, type RefusedText } from './forms/refused-text.ts';

export type { PackField, ProofFields };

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

export interface DraftOptions {
  /** Shown until the source has been read, and for as long as it is broken. */
  readonly lastGood?: Pack;
  readonly read?: ReadSource;
}

export interface DraftState {
  readonly source: string;
  readonly pack: Pack | null;
  /** Only when `good` is `pack` what the source loads as. */
  readonly status: 'good' | 'unread' | 'broken';
  readonly refused: readonly RefusedText[];
  /** Differs from one step of undo to the next, and stays when the text is read. */
  readonly step: symbol;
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

const readInWorker: ReadSource = async (source, file, abort) => {
  const { packFile, ...faults } = await readPackFile(new File([source], file), abort);
  return { pack: packFile?.pack, ...faults };
};

/** Keeps the objects that did not change, so that nothing is drawn or solved again for them. */
function reuse(old: Pack | null, fresh: Pack): Pack {
  if (old === null) return fresh;
  const keep = <T>(before: T | undefined, now: T): T =>
    before !== undefined && sameData(before, now) ? before : now;
  const known = new Map(old.proofs.map((proof) => [proof.id, proof]));
  const list = fresh.proofs.map((proof) => {
    const before = known.get(proof.id);
    return keep(before, { ...proof, level: keep(before?.level, proof.level) });
  });
  return keep(old, { ...fresh, palette: keep(old.palette, fresh.palette), proofs: list });
}

function following(state: DraftState, { source, pack }: Pick<WrittenPack, 'source' | 'pack'>): DraftState {
  return { ...state, source, pack, status: 'good', refused: carryOver(state.refused, state.pack, pack) };
}

/**
 * A pack being edited. Its source text is the one truth: an edit rewrites the text and updates `pack` at
 * once, and the sandbox reads the text again a moment later. Edits in a row that pass the same `gesture`
 * (any value, compared by identity) are one step of undo, and each takes the place of the one before.
 */
export class Draft {
  readonly #history: History<DraftState>;
  readonly #read: ReadSource;
  readonly #file = signal('');
  readonly #problems = signal<readonly Problem[]>([]);
  readonly #blocker = signal<Problem | undefined>(undefined);
  readonly #isPackOld = signal(false);
  readonly #isUnchecked = signal(false);
  readonly #travel = signal<Travel | undefined>(undefined);
  readonly #checked = signal<string | null>(null);
  readonly #refusedSource = signal<string | null>(null);
  #timer?: ReturnType<typeof setTimeout>;
  #reading?: { readonly abort: AbortController; readonly done: Promise<void> };
  #typing = { at: -Infinity };
  #wasEverRead = false;

  /** It changes only when a Keke level set is opened, which becomes a plain `.cjs` copy. */
  readonly file: ReadonlySignal<string> = this.#file;
  readonly source: ReadonlySignal<string> = computed(() => this.#state.source);
  /** The last pack that loaded, or null if none has yet. */
  readonly pack: ReadonlySignal<Pack | null> = computed(() => this.#state.pack);
  /** From the last reading. While `checking`, they may be out of date. */
  readonly problems: ReadonlySignal<readonly Problem[]> = this.#problems;
  /** Of those problems, the first that keeps the source from loading. */
  readonly blocker: ReadonlySignal<Problem | undefined> = this.#blocker;
  /** The last reading gave no pack, so `pack` is from an earlier text. */
  readonly isPackOld: ReadonlySignal<boolean> = this.#isPackOld;
  /** The reader itself failed last time, as when its code could not be fetched. */
  readonly isUnchecked: ReadonlySignal<boolean> = this.#isUnchecked;
  readonly refused: ReadonlySignal<readonly RefusedText[]> = computed(() => this.#state.refused);
  readonly step: ReadonlySignal<symbol> = computed(() => this.#state.step);
  readonly lastTravel: ReadonlySignal<Travel | undefined> = this.#travel;
  /** The source has changed since it was last read. */
  readonly checking: ReadonlySignal<boolean> = computed(() => this.#checked.value !== this.source.value);
  /** `pack` is known to be what the source loads as. */
  readonly isPackCurrent: ReadonlySignal<boolean> = computed(() => this.#state.status === 'good');
  /** The game would refuse the source as it is now. */
  readonly broken: ReadonlySignal<boolean> = computed(() => this.#state.status === 'broken');
  /** An edit of this very text was refused for touching something computed, so `makePlain` would help. */
  readonly needsPlain: ReadonlySignal<boolean> = computed(
    () => this.#refusedSource.value === this.source.value,
  );
  readonly canUndo: ReadonlySignal<boolean> = computed(() => this.#history.canUndo);
  readonly canRedo: ReadonlySignal<boolean> = computed(() => this.#history.canRedo);

  constructor(source: string, file: string, { lastGood, read = readInWorker }: DraftOptions = {}) {
    this.#history = new History<DraftState>({
      source,
      pack: lastGood ?? null,
      status: 'unread',
      refused: [],
      step: Symbol(),
    });
    this.#file.value = file;
    this.#read = read;
    void this.settled();
  }

  /** Reads the source now if it has changed, and resolves when `pack` and `problems` are up to date. */
  async settled(): Promise<void> {
    while (this.#reading || this.#timer !== undefined || this.#checked.peek() === null) {
      await (this.#reading?.done ?? this.#startReading());
    }
  }

  /** As `settled`, but a reader that failed gets another try. */
  async recheck(): Promise<void> {
    if (this.#isUnchecked.peek() && !this.#reading) void this.#startReading();
    await this.settled();
  }

  /** Stops any reading that is under way. */
  dispose(): void {
    this.#stopReading();
    this.#checked.value ??= '';
  }

  /** Typing. The text is kept whether or not it loads. */
  setSource(source: string): void {
    const now = this.#history.peek();
    if (source === now.source) return;
    if (performance.now() - this.#typing.at > TYPING_PAUSE) this.#typing = { at: 0 };
    this.#typing.at = performance.now();
    const status = now.status === 'broken' ? 'broken' : 'unread';
    this.#history.push({ ...now, source, status, step: Symbol() }, this.#typing);
    this.#readSoon();
  }

  /** Afterwards the level in `pack` is an equal one, with its pieces in reading order. */
  setBoard(index: number, level: Level, gesture?: unknown): Reason {
    return this.#edit((written) => boards.setBoard(written, index, level), gesture);
  }

  /** Whether code makes this board, so that it cannot be painted. Reading it subscribes to the draft. */
  isBoardComputed(index: number): boolean {
    const { source, pack, status } = this.#state;
    if (pack === null || status !== 'good') return false;
    return boards.isBoardComputed({ source, pack, file: this.#file.value }, index);
  }

  /** Writes a computed board out. Where code makes the whole proof, this is `makePlain`. */
  makeBoardPlain(index: number): Reason {
    return this.#edit((written) => boards.makeBoardPlain(written, index));
  }

  /** Replaces the source by a plain copy of the pack, without its code and comments. It can be undone. */
  makePlain(): Reason {
    return this.#edit((written) => ({ ...written, source: plainSource(written.pack, written.file) }));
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

  /** An empty text or list, or undefined, removes an optional field. */
  setProofField<Field extends keyof ProofFields>(
    index: number,
    field: Field,
    value: ProofFields[Field] | undefined,
  ): Reason {
    return this.#edit((written) => fields.setProofField(written, index, field, value));
  }

  /** Adds a small proof, which gets this index: by default, after the last. */
  addProof(index?: number): Reason {
    return this.#edit((written) => proofs.addProof(written, index ?? written.pack.proofs.length));
  }

  /** The copy gets `index + 1`. */
  duplicateProof(index: number): Reason {
    return this.#edit((written) => proofs.duplicateProof(written, index));
  }

  /** The proof ends up with the index `to`. */
  moveProof(from: number, to: number): Reason {
    return this.#edit((written) => proofs.moveProof(written, from, to));
  }

  deleteProof(index: number): Reason {
    return this.#edit((written) => proofs.deleteProof(written, index));
  }

  /** Adds a noun to the pack's palette, or replaces its entry. */
  setNoun(name: string, entry: PaletteEntry): Reason {
    return this.#edit((written) => nouns.setNoun(written, name, entry));
  }

  /** A built-in noun goes back to its built-in look. Any other must be out of use. */
  removeNoun(name: string): Reason {
    return this.#edit((written) => nouns.removeNoun(written, name));
  }

  undo(): Reason {
    return this.#travelBy('undo') ? undefined : 'There is nothing to undo.';
  }

  redo(): Reason {
    return this.#travelBy('redo') ? undefined : 'There is nothing to redo.';
  }

  get #state(): DraftState {
    return this.#history.current;
  }

  #travelBy(way: 'undo' | 'redo'): boolean {
    const from = this.#history.peek();
    if (!this.#history[way]()) return false;
    this.#travel.value = { from, to: this.#history.peek() };
    this.#readSoon();
    return true;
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

  #edit(change: (written: WrittenPack) => WrittenPack, gesture?: unknown): Reason {
    const start = this.#history.start(gesture);
    return this.#attempt(start, (written): undefined => {
      this.#go(start, following(start, change(written)), gesture);
    });
  }

  /** Does work that needs a good source, and gives the reason if it is refused. */
  #attempt({ source, pack, status }: DraftState, work: (written: WrittenPack) => Reason): Reason {
    if (status === 'broken' && this.#isUnchecked.peek()) return 'The source could not be checked.';
    if (status === 'broken') return 'The source has an error. Mend it or undo it first.';
    if (status === 'unread' || pack === null) {
      void this.settled();
      return STILL_READING;
    }
    try {
      return work({ source, pack, file: this.#file.peek() });
    } catch (error) {
      if (error instanceof ComputedRefusal) this.#refusedSource.value = source;
      if (error instanceof Refusal) return error.message;
      throw error;
    }
  }

  #go(start: DraftState, next: DraftState, gesture?: unknown, step: symbol = Symbol()): void {
    const { source } = this.#history.peek();
    if (next.source === start.source && sameData(next.refused, start.refused))
      this.#history.withdraw(gesture);
    else this.#history.push({ ...next, step }, gesture);
    if (next.source !== source) this.#readSoon();
  }

  #stopReading(): void {
    clearTimeout(this.#timer);
    this.#reading?.abort.abort();
    this.#timer = this.#reading = undefined;
  }

  #readSoon(): void {
    this.#stopReading();
    this.#timer = setTimeout(() => void this.#startReading(), READ_DELAY);
  }

  #startReading(): Promise<void> {
    this.#stopReading();
    const abort = new AbortController();
    const file = this.#file.peek();
    const done = this.#read(this.#history.peek().source, file, abort.signal).then(
      (reading) => {
        if (!abort.signal.aborted) this.#finishReading(reading, true);
      },
      () => {
        if (abort.signal.aborted) return;
        // A reader that fails says nothing against a text that is known to be good.
        const { pack, status } = this.#history.peek();
        const message = 'the source could not be checked: check your connection and try again';
        const problem: Problem = { file, line: 1, column: 1, severity: 'warning', message };
        const known = status === 'good' && pack;
        this.#finishReading(
          { problems: [problem], ...(known ? { pack: known } : { blocker: problem }) },
          false,
        );
      },
    );
    this.#reading = { abort, done };
    return done;
  }

  #finishReading({ pack: loaded, problems, blocker }: Reading, wasRead: boolean): void {
    this.#reading = undefined;
    const { source, pack } = this.#history.peek();
    const file = this.#file.peek();
    const opening = !this.#wasEverRead && !this.canUndo.peek();
    this.#wasEverRead ||= wasRead;
    batch(() => {
      this.#isUnchecked.value = !wasRead;
      this.#checked.value = source;
      if (loaded && !blocker && opening && isKekeSource(source, file)) {
        this.#file.value = commonJsName(file);
        const plain = plainSource(loaded, this.#file.peek());
        this.#history.revise((state) => following(state, { source: plain, pack: loaded }));
        this.#readSoon();
        return;
      }
      this.#problems.value = problems;
      this.#blocker.value = blocker;
      // An edit could make a loss final, as by deleting the proof that hides another, so such a source is broken too.
      const status = loaded && !blocker ? 'good' : 'broken';
      this.#isPackOld.value = !loaded && pack !== null;
      const read = loaded && reuse(pack, loaded);
      this.#history.revise((state) => ({
        ...(read ? following(state, { source, pack: read }) : state),
        status,
      }));
    });
  }
}
