import type { VNode } from 'preact';
import { Button } from './button.tsx';
import { LOAD_ADVICE } from '../platform/messages.ts';
import './not-loaded.css';

export interface Retry {
  readonly perform: () => void;
  readonly hasFailed: boolean;
}

/**
 * Stands where something could not be fetched. A reload comes second, since without a network it loses the page.
 * It is the cure where the host has a new version, or an older browser remembers a script's failure.
 */
export function NotLoaded({ what, retry }: { what: string; retry?: Retry }): VNode {
  return (
    <div class="not-loaded">
      <p role="alert">
        {what} {retry?.hasFailed && 'still '}could not be loaded. {LOAD_ADVICE}
      </p>
      {retry && (
        <Button class="primary" onPress={retry.perform}>
          Try again
        </Button>
      )}
      {retry?.hasFailed && <Button onPress={() => location.reload()}>Reload the page</Button>}
    </div>
  );
}
