import type { ComponentType, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { NotLoaded, type Retry } from './not-loaded.tsx';

/**
 * A component whose code is fetched when it is first shown. If that fails, `Failed` takes its place and the rest
 * of the page works on. It tries again when asked, when the network is back, and when it is next shown.
 */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  Failed: ComponentType<Props & { retry: Retry }> = ({ retry }) => (
    <NotLoaded what="This part" retry={retry} />
  ),
): (props: Props) => VNode | null {
  let Loaded: ComponentType<Props> | undefined;
  return function OnDemand(props) {
    const [, setReady] = useState(false);
    const [failures, setFailures] = useState(0);
    const perform = (): void => {
      if (Loaded) return setReady(true);
      load().then(
        (component) => {
          Loaded = component;
          setReady(true);
        },
        () => setFailures((count) => count + 1),
      );
    };
    useLayoutEffect(() => {
      if (Loaded) return undefined;
      perform();
      addEventListener('online', perform);
      return () => removeEventListener('online', perform);
    }, []);
    if (Loaded) return <Loaded {...props} />;
    return failures > 0 ? <Failed {...props} retry={{ perform, hasFailed: failures > 1 }} /> : null;
  };
}
