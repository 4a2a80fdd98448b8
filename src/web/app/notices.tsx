import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Problem } from '../../pack/types.ts';
import type { Toast } from '../platform/messages.ts';
import { onDemand } from '../platform/on-demand.ts';
import type { StorageFault } from '../platform/storage/saves.ts';
import { Button } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { useServices } from '../ui/use-services.ts';
import './notices.css';

const TOAST_MILLISECONDS = 5000;

const problemList = onDemand(() => import('../ui/problem-list.tsx'));

const STORAGE_NOTICES: Record<StorageFault, { title: string; text: string }> = {
  full: {
    title: 'Progress is not being saved',
    text: 'This browser’s storage is full. You can keep playing, and save a backup from Settings before you close this tab.',
  },
  refused: {
    title: 'Progress is not being saved',
    text: 'This browser refuses to store anything. You can keep playing, and save a backup from Settings before you close this tab.',
  },
  damaged: {
    title: 'A damaged save was set aside',
    text: 'It is kept as it was, and listed in Settings. Your other saves are not affected.',
  },
  newer: {
    title: 'A save from a newer version was set aside',
    text: 'It is kept as it was, and listed in Settings. Reload to get the newest version of the game.',
  },
};

export function hasError(problems: readonly Problem[]): boolean {
  return problems.some(({ severity }) => severity === 'error');
}

interface NoticeProps {
  title: string;
  problems?: readonly Problem[];
  onDismiss?: () => void;
  children?: ComponentChildren;
}

export function Notice({ title, problems, onDismiss, children }: NoticeProps): VNode | null {
  const dismissed = useSignal(false);
  if (dismissed.value) return null;
  return (
    <section class={problems && !hasError(problems) ? 'notice mild' : 'notice'} role="alert">
      <h2>{title}</h2>
      <Button class="round" label="Dismiss" onPress={onDismiss ?? (() => (dismissed.value = true))}>
        <Icon name="close" />
      </Button>
      {children && <p>{children}</p>}
      {problems && (
        <Loaded part={problemList} failed={() => <p>{problems[0].message}</p>}>
          {({ ProblemList }) => <ProblemList problems={problems} />}
        </Loaded>
      )}
    </section>
  );
}

function ToastLine({ toast }: { toast: Toast }): VNode {
  const { messages } = useServices();
  const { id, text, action, lasting } = toast;
  const close = (): void => messages.dismiss(id);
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

/** Stands beside every page. Only a question blocks play. */
export function Notices({ children }: { children?: ComponentChildren }): VNode {
  const { messages, navigation, saves } = useServices();
  const { page } = navigation.route.value;
  const isPlaying = page === 'play' || page === 'shared';
  const shown = messages.toasts.value.filter(({ lasting }) => !(lasting && isPlaying));
  return (
    <>
      <div class="notices">
        {children}
        {messages.troubles.value.map((each) => (
          <Notice
            key={each.id}
            title={each.title}
            problems={each.problems}
            onDismiss={() => messages.dismiss(each.id)}
          >
            {each.text}
          </Notice>
        ))}
        {saves.faults.value.map((fault) => (
          <Notice key={fault} title={STORAGE_NOTICES[fault].title}>
            {STORAGE_NOTICES[fault].text}
          </Notice>
        ))}
        <div class="toasts" aria-live="polite">
          {shown.map((toast) => (
            <ToastLine key={toast.id} toast={toast} />
          ))}
        </div>
      </div>
      {messages.question.value}
    </>
  );
}
