import type { ComponentChildren, VNode } from 'preact';
import type { Tone } from '../../../../editor/findings/findings.ts';
import { Icon, type IconName } from '../../../ui/icon.tsx';
import './bar.css';

const ICONS: Record<Tone, IconName> = { good: 'check', bad: 'close', unsure: 'question', busy: 'wait' };

export function Lamp({ tone }: { tone: Tone }): VNode {
  return (
    <span class={`lamp ${tone}`}>
      <Icon name={ICONS[tone]} />
    </span>
  );
}

interface BarProps {
  /** Makes it a region of the page. */
  readonly label?: string;
  /** It grows to hold its text. Otherwise its height is fixed, so that it never moves the board. */
  readonly prominent?: boolean;
  /** A paragraph of a `b` and a `small`, among lamps and buttons. */
  readonly children: ComponentChildren;
}

/** A strip above or below the board. */
export function Bar({ label, prominent, children }: BarProps): VNode {
  return (
    <section class={prominent ? 'editor-bar prominent' : 'editor-bar'} aria-label={label}>
      {children}
    </section>
  );
}
