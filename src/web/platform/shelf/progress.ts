import { computed, type ReadonlySignal } from '@preact/signals';
import { Progress } from '../../../campaign/progress.ts';
import type { Ledger } from '../../../campaign/recorder.ts';
import { Trail } from '../../../campaign/trail.ts';
import type { Saves } from '../storage/saves.ts';
import type { ShelvedPack } from './shelf.ts';

export interface SavedProgress {
  /** What is open, won and next on the shelf. */
  readonly progress: ReadonlySignal<Progress<ShelvedPack>>;
  /** For a `Recorder` to write to. */
  readonly ledger: Ledger;
  readonly trailOf: (shelved: ShelvedPack) => Trail;
}

/** Keeps the campaign's progress in the saves. */
export function savedProgress(saves: Saves, shelf: ReadonlySignal<readonly ShelvedPack[]>): SavedProgress {
  const wins = saves.collection('wins');
  const attempts = saves.collection('attempts');
  const finds = saves.collection('finds');
  const trails = new Map<string, Trail>();
  const progress = computed(
    () => new Progress(shelf.value, wins.byName.value, attempts.byName.value, finds.byName.value),
  );
  const ledger: Ledger = {
    progress: () => progress.value,
    isLoaded: () => saves.loaded.value,
    addWins(place, won) {
      saves.secure();
      void wins.put(place, won);
    },
    addAttempts: (place, begun) => void attempts.put(place, begun),
    addFinds(place, found) {
      saves.secure();
      void finds.put(place, found);
    },
    clearAttempts: (place) => void attempts.remove(place),
    now: () => Date.now(),
  };
  const trailOf = ({ slug }: ShelvedPack): Trail =>
    trails.get(slug) ?? trails.set(slug, new Trail()).get(slug)!;
  return { progress, ledger, trailOf };
}
