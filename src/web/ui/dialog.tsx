import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { route } from '../platform/navigation.ts';
import { Button } from './button.tsx';
import { Icon } from './icon.tsx';
import { NotLoaded } from './not-loaded.tsx';

interface DialogProps {
  title: string;
  class?: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** Modal for as long as it is rendered. It closes when the screen behind it goes, as by the browser's Back. */
export function Dialog({ title, class: extra = '', onClose, children }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = (): void => {
    // Closing it before it is removed gives the focus back.
    dialog.current?.close();
    onClose();
  };
  const latestClose = useRef(close);
  latestClose.current = close;
  useLayoutEffect(() => {
    const openedAt = route.peek();
    // It closes before the next screen renders, which could not take the focus from a modal.
    return route.subscribe((now) => now !== openedAt && latestClose.current());
  }, []);
  return (
    <dialog
      ref={dialog}
      class={`dialog ${extra}`}
      aria-labelledby={titleId}
      onCancel={close}
      onClick={(event) => event.target === dialog.current && close()}
    >
      <div class="dialog-body">
        <header>
          <h2 id={titleId}>{title}</h2>
          <Button class="round" label="Close" onPress={close}>
            <Icon name="close" />
          </Button>
        </header>
        {children}
      </div>
    </dialog>
  );
}

interface LoadedDialog extends Pick<DialogProps, 'title' | 'class'> {
  /** Names the content if its code does not come. */
  what: string;
  load: (close: () => void) => Promise<VNode>;
}

/** A dialog whose code is fetched when it is first opened. */
export function useLoadedDialog({ what, load, ...props }: LoadedDialog): {
  open: () => void;
  dialog: VNode | null;
} {
  const [content, setContent] = useState<VNode | null>(null);
  const close = (): void => setContent(null);
  return {
    open: () => void load(close).then(setContent, () => setContent(<NotLoaded what={what} />)),
    dialog: content && (
      <Dialog {...props} onClose={close}>
        {content}
      </Dialog>
    ),
  };
}
