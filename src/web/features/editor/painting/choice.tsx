import type { ComponentChildren, ComponentProps, VNode } from 'preact';
import './choice.css';

interface ChoiceProps {
  readonly class?: string;
  readonly title?: string;
  readonly radio: Pick<
    ComponentProps<'input'>,
    'name' | 'checked' | 'onChange' | 'onClick' | 'aria-label' | 'aria-keyshortcuts'
  >;
  readonly children: ComponentChildren;
}

/** A radio button that looks like whatever it holds. */
export function Choice({ class: className = 'paint-choice', title, radio, children }: ChoiceProps): VNode {
  return (
    <label class={`paint-radio ${className}`} title={title}>
      <input type="radio" {...radio} />
      {children}
    </label>
  );
}
