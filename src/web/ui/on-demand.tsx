import type { ComponentType, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';

/** A component whose code is fetched when it is first shown. A failed fetch goes to the error boundary. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): (props: Props) => VNode | null {
  let Loaded: ComponentType<Props> | undefined;
  return function OnDemand(props) {
    const [state, setState] = useState<'ready' | 'failed'>();
    useEffect(() => {
      if (Loaded) return setState('ready');
      load().then(
        (component) => {
          Loaded = component;
          setState('ready');
        },
        () => setState('failed'),
      );
    }, []);
    if (state === 'failed')
      throw new Error('Part of the game did not load. Check the connection and reload.');
    return Loaded ? <Loaded {...props} /> : null;
  };
}
