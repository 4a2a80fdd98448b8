import type { VNode } from 'preact';
import { Icon } from '../../ui/icon.tsx';
import { choosePackFiles } from './take-files.ts';

export function AddPackCard(): VNode {
  return (
    <button type="button" class="card add-card" onClick={() => choosePackFiles()}>
      <span class="badge">
        <Icon name="plus" />
      </span>
      <b>Add a pack</b>
      <small>Choose a .cjs or .json file, or drop it anywhere.</small>
    </button>
  );
}
