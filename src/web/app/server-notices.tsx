import type { VNode } from 'preact';
import type { LivePacks } from '../platform/shelf/live-packs.ts';
import { hasError, Notice } from './notices.tsx';

interface ServerNoticesProps {
  live?: LivePacks;
  usualAddress?: string;
}

/** What `miau play` has to tell. */
export function ServerNotices({ live, usualAddress }: ServerNoticesProps): VNode {
  const problems = live?.problems.value ?? [];
  return (
    <>
      {problems.length > 0 && (
        // The key brings a dismissed notice back when its problems change.
        <Notice
          key={JSON.stringify(problems)}
          title={hasError(problems) ? 'A pack needs mending' : 'A pack has warnings'}
          problems={problems}
        />
      )}
      {live?.connection.value === 'lost' && (
        <Notice title="Packs are not reloading">
          The page has lost touch with <code>miau play</code>. You can keep playing.
        </Notice>
      )}
      {usualAddress && (
        <Notice title={`Your usual progress is at ${usualAddress}`}>
          That port was taken, and a browser keeps each port’s saves apart. Stop the program that has it and
          start MIAU again. To take along what you win here, save a backup from Settings and import it there.
        </Notice>
      )}
    </>
  );
}
