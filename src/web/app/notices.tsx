import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Problem } from '../../pack/types.ts';
import { liveConnection, liveProblems } from '../platform/shelf/live.ts';
import { route } from '../platform/navigation.ts';
import { storageNotices } from '../platform/storage/storage-notices.ts';
import { Button } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';
import { dismiss, question, type Toast, toasts, troubles } from '../platform/messages.ts';
import { onDemand } from '../ui/on-demand.tsx';

const TOAST_MILLISECONDS = 5000;

const Problems = onDemand<{ problems: readonly Problem[] }>(
  async () => (await import('../features/mods/problem-list.tsx')).ProblemList,
  ({ problems }) => <p>{problems[0].message}</p>,
);

function hasError(problems: readonly Problem[]): boolean {
  return problems.some(({ severity }) => severity === 'error');
}

interface NoticeProps {
  title: string;
  problems?: readonly Problem[];
  onDismiss?: () => void;
  children?: ComponentChildren;
}

function Notice({ title, problems, onDismiss, children }: NoticeProps): VNode | null {
  const dismissed = useSignal(false);
  if (dismissed.value) return null;
  return (
    <section class={problems && !hasError(problems) ? 'notice mild' : 'notice'} role="alert">
      <h2>{title}</h2>
      <Button class="round" label="Dismiss" onPress={onDismiss ?? (() => (dismissed.value = true))}>
        <Icon name="close" />
      </Button>
      {children && <p>{children}</p>}
      {problems && <Problems problems={problems} />}
    </section>
  );
}

function ToastLine({ toast }: { toast: Toast }): VNode {
  const { id, text, action, lasting } = toast;
  const close = (): void => dismiss(id);
  useEffect(() => {
    const timer = lasting ? undefined : setTimeout(close, TOAST_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [toast]);
  const act = (): void => {
    close();
    action?.perform();
  };
  return (
    <div class="toast">
      <p>{text}</p>
      {action && (
        <Button class="primary" onPress={act}>
          {action.label}
        </Button>
      )}
      {lasting && (
        <Button class="round" label="Dismiss" onPress={close}>
          <Icon name="close" />
        </Button>
      )}
    </div>
  );
}

/** Stands beside every screen. Only a question blocks play. */
export function Notices(): VNode {
  const problems = liveProblems.value;
  const isPlaying = route.value.screen === 'play' || route.value.screen === 'shared';
  const shown = toasts.value.filter(({ lasting }) => !(lasting && isPlaying));
  return (
    <>
      <div class="notices">
        {problems.length > 0 && (
          // The key brings a dismissed notice back when its problems change.
          <Notice
            key={JSON.stringify(problems)}
            title={hasError(problems) ? 'A pack needs mending' : 'A pack has warnings'}
            problems={problems}
          />
        )}
        {liveConnection.value === 'lost' && (
          <Notice title="Packs are not reloading">
            The page has lost touch with <code>miau play</code>. You can keep playing.
          </Notice>
        )}
        {troubles.value.map((each) => (
          <Notice
            key={each.id}
            title={each.title}
            problems={each.problems}
            onDismiss={() => dismiss(each.id)}
          >
            {each.text}
          </Notice>
        ))}
        {storageNotices.value.map(({ id, title, text }) => (
          <Notice key={id} title={title}>
            {text}
          </Notice>
        ))}
        <div class="toasts" aria-live="polite">
          {shown.map((toast) => (
            <ToastLine key={toast.id} toast={toast} />
          ))}
        </div>
      </div>
      {question.value}
    </>
  );
}
