import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import type { Problem } from '../../pack/types.ts';
import { storageRefused } from '../state/database.ts';
import { liveConnection, liveProblems } from '../state/live.ts';
import { Button } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';

function Notice({ title, children }: { title: string; children: ComponentChildren }): VNode | null {
  const dismissed = useSignal(false);
  if (dismissed.value) return null;
  return (
    <section class="notice" role="alert">
      <div>
        <h2>{title}</h2>
        {children}
      </div>
      <Button class="round" label="Dismiss" onPress={() => (dismissed.value = true)}>
        <Icon name="close" />
      </Button>
    </section>
  );
}

function ProblemList({ problems }: { problems: readonly Problem[] }): VNode {
  return (
    <ul class="problems" tabIndex={0} aria-label="Problems">
      {problems.map(({ file, line, column, severity, message }, index) => (
        <li key={index}>
          <code>
            {file}:{line}:{column} <b class={severity}>{severity}</b>
          </code>
          <p>{message}</p>
        </li>
      ))}
    </ul>
  );
}

/** Lies over every screen, and never blocks play. */
export function Notices(): VNode {
  const problems = liveProblems.value;
  const hasError = problems.some(({ severity }) => severity === 'error');
  return (
    <div class="notices">
      {problems.length > 0 && (
        // The key brings a dismissed notice back when its problems change.
        <Notice
          key={JSON.stringify(problems)}
          title={hasError ? 'A pack needs mending' : 'A pack has warnings'}
        >
          <ProblemList problems={problems} />
        </Notice>
      )}
      {liveConnection.value === 'lost' && (
        <Notice title="Packs are not reloading">
          <p>
            The page has lost touch with <code>miau play</code>. You can keep playing.
          </p>
        </Notice>
      )}
      {storageRefused.value && (
        <Notice title="Progress is not being saved">
          <p>This browser’s storage is full or turned off. You can keep playing.</p>
        </Notice>
      )}
    </div>
  );
}
