import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { OnDemand } from '../platform/on-demand.ts';
import { Button } from './button.tsx';
import { Icon } from './icon.tsx';
import { Loaded, NotLoaded } from './loaded.tsx';
import { useServices } from './use-services.ts';
import './dialog.css';

interface DialogProps {
  title: string;
  class?: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** Modal for as long as it is rendered. It closes when the screen behind it goes, as by the browser's Back. */
export function Dialog({ title, class: extra = '', onClose, children }: DialogProps): VNode {
  const { route } = useServices().navigation;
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

interface LoadedDialog<Code> extends Pick<DialogProps, 'title' | 'class'> {
  code: OnDemand<Code>;
  /** Names the content if its code does not come. */
  what: string;
  content: (code: Code, close: () => void) => VNode;
}

/** A dialog that opens once its code has come, and so at its full size. */
export function useLoadedDialog<Code>({ code, what, content, ...props }: LoadedDialog<Code>): {
  open: () => void;
  dialog: VNode | false;
} {
  const [isOpen, setOpen] = useState(false);
  const show = (): void => setOpen(true);
  const close = (): void => setOpen(false);
  return {
    open: () => void code.load().then(show, show),
    dialog: isOpen && (
      <Dialog {...props} onClose={close}>
        <Loaded part={code} failed={(failure) => <NotLoaded what={what} failure={failure} />}>
          {(loaded) => content(loaded, close)}
        </Loaded>
      </Dialog>
    ),
  };
}
