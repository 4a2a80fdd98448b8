import type { ReadonlySignal } from '@preact/signals';
import type { VNode } from 'preact';
import { count, figure } from '../../../text/index.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import './import-dialogs.css';

export interface LevelsRead {
  readonly done: number;
  readonly total: number;
}

interface ImportProgressProps {
  name: string;
  read: ReadonlySignal<LevelsRead | undefined>;
  onCancel: () => void;
}

function stepOf(read: LevelsRead | undefined): string {
  if (!read) return 'Looking for levels…';
  const { done, total } = read;
  return done < total
    ? `Level ${figure(done + 1)} of ${figure(total)}`
    : `Checking ${count(total, 'level')}…`;
}

export function ImportProgress({ name, read, onCancel }: ImportProgressProps): VNode {
  return (
    <Dialog title={`Reading ${name}`} onClose={onCancel}>
      <div class="importing">
        <progress value={read.value?.done ?? 0} max={read.value?.total ?? 1} aria-label="Levels read" />
        <p>{stepOf(read.value)}</p>
        <div class="answers">
          <Button onPress={onCancel}>Cancel</Button>
        </div>
      </div>
    </Dialog>
  );
}
