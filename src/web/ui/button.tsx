import type { ComponentChildren, VNode } from 'preact';
import './button.css';

interface ButtonProps {
  onPress: () => void;
  /** For a button that shows only an icon. */
  label?: string;
  class?: string;
  /** Dims it. It stays in the tab order, so that the focus is not lost when it runs out of work. */
  idle?: boolean;
  /** For one that stays down while its choice holds. */
  pressed?: boolean;
  children: ComponentChildren;
}

/** A click does not take the focus, so Space afterwards still waits a turn. */
export function Button({ onPress, label, class: extra = '', idle, pressed, children }: ButtonProps): VNode {
  return (
    <button
      type="button"
      class={`button ${extra}`}
      aria-label={label}
      title={label}
      aria-disabled={idle}
      aria-pressed={pressed}
      onMouseDown={(event) => event.preventDefault()}
      onClick={onPress}
    >
      {children}
    </button>
  );
}

/**
 * Spread round buttons whose meaning changes with each press, as a hint's does. The second half of a double
 * click, or Enter held down, would otherwise do what was not asked for.
 */
export const singlePresses = {
  onClickCapture(event: MouseEvent): void {
    if (event.detail > 1) event.stopPropagation();
  },
  onKeyDownCapture(event: KeyboardEvent): void {
    if (event.repeat && event.key === 'Enter') event.preventDefault();
  },
};
