import { computed } from '@preact/signals';
import type { VNode } from 'preact';
import { keyLabel } from '../../platform/input/key-label.ts';
import { solvedCount } from '../../platform/shelf/progress.ts';
import { savesLoaded } from '../../platform/storage/records.ts';
import { shelf } from '../../platform/shelf/shelf.ts';
import { type Narrator, used } from './narrator.ts';

/** A player with so many wins needs no coach. */
const SEASONED = 6;

const wins = computed(() => shelf.value.reduce((sum, shelved) => sum + solvedCount(shelved), 0));

function lessonFor({ suggestsUndo }: Narrator): VNode | null {
  if (!savesLoaded.value || wins.value >= SEASONED) return null;
  const touch = matchMedia('(pointer: coarse)').matches;
  if (wins.value === 0 && !used.value.includes('move')) {
    const keys = (['L', 'U', 'D', 'R'] as const).map((move) => <kbd key={move}>{keyLabel(move)}</kbd>);
    return touch ? <>Swipe on the board to move</> : <>Press {keys} to move</>;
  }
  if (!used.value.includes('undo') && suggestsUndo.value) {
    return <>{touch ? 'Undo' : <kbd>{keyLabel('undo')}</kbd>} takes a move back, as often as you like</>;
  }
  if (wins.value === 1 && !used.value.includes('point')) {
    return <>{touch ? 'Tap' : 'Point at'} anything to learn what it is</>;
  }
  return null;
}

/** Names one control at a time, until the player has used it. */
export function Coach({ narrator }: { narrator: Narrator }): VNode {
  const lesson = lessonFor(narrator);
  return (
    <div class="coach" aria-live="polite">
      {lesson && <p>{lesson}</p>}
    </div>
  );
}
