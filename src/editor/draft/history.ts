import { signal, type Signal } from '@preact/signals';

const MAX_STEPS = 1000;
/** Each step holds a whole text, so a large pack keeps fewer of them. */
const MAX_CHARACTERS = 64_000_000;

interface Timeline<State> {
  readonly states: readonly State[];
  readonly at: number;
}

/** The states of a draft, for undo and redo. Its getters subscribe, as a signal's value does. */
export class DraftHistory<State extends { readonly source: string }> {
  readonly #timeline: Signal<Timeline<State>>;
  #gesture: unknown;

  constructor(first: State) {
    this.#timeline = signal({ states: [first], at: 0 });
  }

  get current(): State {
    const { states, at } = this.#timeline.value;
    return states[at];
  }

  get canUndo(): boolean {
    return this.#timeline.value.at > 0;
  }

  get canRedo(): boolean {
    const { states, at } = this.#timeline.value;
    return at < states.length - 1;
  }

  peek(): State {
    const { states, at } = this.#timeline.peek();
    return states[at];
  }

  /** The state that a step with this gesture starts from: for one that carries on, the state before it began. */
  start(gesture: unknown): State {
    const { states, at } = this.#timeline.peek();
    return states[this.#carriesOn(gesture) ? at - 1 : at];
  }

  /** Takes away the last step if it had this gesture, since that has come to nothing. */
  withdraw(gesture: unknown): void {
    if (!this.#carriesOn(gesture)) return;
    const { states, at } = this.#timeline.peek();
    this.#gesture = undefined;
    this.#timeline.value = { states: states.slice(0, at), at: at - 1 };
  }

  /** Adds a step, or carries on the last one if it had this gesture. */
  push(state: State, gesture?: unknown): void {
    const { states, at } = this.#timeline.peek();
    const carriesOn = this.#carriesOn(gesture);
    this.#gesture = gesture;
    const room = Math.min(MAX_STEPS, Math.ceil(MAX_CHARACTERS / state.source.length));
    const past = states.slice(0, carriesOn ? at : at + 1).slice(-room);
    this.#timeline.value = { states: [...past, state], at: past.length };
  }

  /** Changes the current state, and those around it that have the same text, without making a step. */
  revise(change: (state: State) => State): void {
    const { states, at } = this.#timeline.peek();
    const { source } = states[at];
    let [first, last] = [at, at];
    while (states[first - 1]?.source === source) first--;
    while (states[last + 1]?.source === source) last++;
    const revised = states.map((state, index) => (index >= first && index <= last ? change(state) : state));
    this.#timeline.value = { states: revised, at };
  }

  undo(): boolean {
    return this.#go(-1);
  }

  redo(): boolean {
    return this.#go(1);
  }

  #carriesOn(gesture: unknown): boolean {
    return gesture !== undefined && gesture === this.#gesture;
  }

  #go(step: number): boolean {
    const { states, at } = this.#timeline.peek();
    if (states[at + step] === undefined) return false;
    this.#gesture = undefined;
    this.#timeline.value = { states, at: at + step };
    return true;
  }
}
