import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { LOAD_ADVICE } from '../platform/messages.ts';
import type { OnDemand } from '../platform/on-demand.ts';
import { Button } from './button.tsx';
import './loaded.css';

/** A load has failed. */
export interface Failure {
  readonly retry: () => void;
  /** It is not the first. */
  readonly isRepeated: boolean;
}

/** Loads a part that is on show. It tries again when asked, when the network is back, and when it is next shown. */
export function useLoaded<Value>(part: OnDemand<Value>): { value?: Value; failure?: Failure } {
  const { value } = part;
  const [failures, setFailures] = useState(0);
  const retry = (): void => void part.load().catch(() => setFailures((count) => count + 1));
  useLayoutEffect(() => {
    if (value) return undefined;
    retry();
    addEventListener('online', retry);
    return () => removeEventListener('online', retry);
  }, [part, value]);
  return value || failures === 0 ? { value } : { failure: { retry, isRepeated: failures > 1 } };
}

export interface LoadedProps<Value> {
  part: OnDemand<Value>;
  /** Stands in its place if it does not come. The rest of the page works on. */
  failed?: (failure: Failure) => ComponentChildren;
  children: (value: Value) => ComponentChildren;
}

export function Loaded<Value>({ part, failed, children }: LoadedProps<Value>): VNode {
  const { value, failure } = useLoaded(part);
  if (failure) return <>{failed ? failed(failure) : <NotLoaded what="This part" failure={failure} />}</>;
  return <>{value && children(value)}</>;
}

/**
 * Stands where something could not be fetched. A reload comes second, since without a network it loses the page.
 * It is the cure where the host has a new version, or an older browser remembers a script's failure.
 */
export function NotLoaded({ what, failure }: { what: string; failure: Failure }): VNode {
  return (
    <div class="not-loaded">
      <p role="alert">
        {failure.isRepeated ? `${what} still could not be loaded.` : `${what} could not be loaded.`}{' '}
        {LOAD_ADVICE}
      </p>
      <Button class="primary" onPress={failure.retry}>
        Try again
      </Button>
      {failure.isRepeated && <Button onPress={() => location.reload()}>Reload the page</Button>}
    </div>
  );
}
