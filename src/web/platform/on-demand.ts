import { signal } from '@preact/signals';
import { loadLateWords } from './late-words.ts';

/** Code or data that is no part of the first load. A component shows one through `Loaded` or `useLoaded`. */
export interface OnDemand<Value> {
  /** Undefined until it has come. Whatever reads it follows it, as with a signal. */
  readonly value: Value | undefined;
  /** If it rejects, the next call tries again. */
  load(): Promise<Value>;
  /** Loads it for something that can do without. */
  prefetch(): void;
}

export function onDemand<Value>(fetch: () => Promise<Value>): OnDemand<Value> {
  const loaded = signal<Value>();
  const load = async (): Promise<Value> => {
    // Any part but the first load may play any word, or say what it means.
    const value = loaded.peek() ?? (await Promise.all([fetch(), loadLateWords()]))[0];
    // Two loads may overlap, and both must give the same object.
    return (loaded.value = loaded.peek() ?? value);
  };
  return {
    get value() {
      return loaded.value;
    },
    load,
    prefetch: () => void load().catch(() => {}),
  };
}

/** A value that is worked out from one that loads on demand. */
export function derived<Source, Value>(
  source: OnDemand<Source>,
  derive: (from: Source) => Value,
): OnDemand<Value> {
  let value: Value | undefined;
  return {
    get value() {
      return source.value && (value ??= derive(source.value));
    },
    load: async () => (value ??= derive(await source.load())),
    prefetch: () => source.prefetch(),
  };
}

export function atHand<Value>(value: Value): OnDemand<Value> {
  return { value, load: async () => value, prefetch() {} };
}
