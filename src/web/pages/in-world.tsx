import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Pack } from '../../pack/types.ts';
import { animation } from '../features/board/live-board.ts';
import { onDemand } from '../platform/on-demand.ts';
import type { ShelvedPack } from '../platform/shelf/shelf.ts';
import { LoadedScreen } from '../ui/message-screen.tsx';
import { useServices } from '../ui/use-services.ts';

export const worldPages = onDemand(async () => {
  // A map unfolds as soon as it is shown, if it can.
  const [maps, proofs] = await Promise.all([
    import('./map-page.tsx'),
    import('./placed-proof.tsx'),
    animation.load().catch(() => {}),
  ]);
  return { ...maps, ...proofs };
});

interface InWorldProps {
  shelved: ShelvedPack;
  children: (pages: NonNullable<typeof worldPages.value>, pack: Pack) => VNode;
}

/** Waits for all that a board's place in its world depends on: the code, the whole pack and the saves. */
export function InWorld({ shelved, children }: InWorldProps): VNode {
  const { saves, graphics } = useServices();
  useLayoutEffect(() => {
    shelved.whole.prefetch();
    graphics.wayMark.prefetch();
  }, []);
  return (
    <LoadedScreen part={worldPages}>
      {(pages) => (
        <LoadedScreen part={shelved.whole}>
          {(pack) => saves.loaded.value && children(pages, pack)}
        </LoadedScreen>
      )}
    </LoadedScreen>
  );
}
