import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Action, Perform } from '../../play/actions.ts';
import { useServices } from './use-services.ts';
import './hold-button.css';

interface HoldButtonProps {
  action: Action;
  perform: Perform;
  /** For a button that shows only an icon. */
  label?: string;
  class?: string;
  idle?: boolean;
  children: ComponentChildren;
}

function isPressKey({ key }: KeyboardEvent): boolean {
  return key === 'Enter' || key === ' ';
}

/** A button that acts as it goes down, and repeats while held. It looks and takes the focus as `Button` does. */
export function HoldButton({
  action,
  perform,
  label,
  class: extra = '',
  idle,
  children,
}: HoldButtonProps): VNode {
  const { repeater } = useServices().input;
  const latest = useRef(perform);
  latest.current = perform;
  // Assistive technology may send a click with no pointer before it.
  const hasActed = useRef(false);
  const start = (source: unknown): void => repeater.press(source, action, (each) => latest.current(each));
  const stop = (): void => repeater.release(latest);
  return (
    <button
      type="button"
      class={`button hold ${extra}`}
      aria-label={label}
      title={label}
      aria-disabled={idle}
      onMouseDown={(event) => event.preventDefault()}
      onPointerDown={(event) => {
        if (event.button !== 0) return;
        hasActed.current = true;
        start(latest);
      }}
      onPointerUp={stop}
      onPointerLeave={(event) => {
        stop();
        // A mouse that leaves sends no click, while a finger leaves just before its click.
        if (event.pointerType === 'mouse') hasActed.current = false;
      }}
      onPointerCancel={stop}
      onContextMenu={(event) => event.preventDefault()}
      onKeyDown={(event) => {
        if (!isPressKey(event)) return;
        event.preventDefault();
        if (!event.repeat) start(event.code);
      }}
      onKeyUp={(event) => isPressKey(event) && event.preventDefault()}
      onClick={() => {
        if (!hasActed.current) perform(action);
        hasActed.current = false;
      }}
    >
      {children}
    </button>
  );
}
