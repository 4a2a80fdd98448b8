import type { VNode } from 'preact';
import { Icon } from '../../ui/icon.tsx';
import './bonus-mark.css';

export function BonusMark(): VNode {
  return (
    <span class="bonus-mark" role="img" aria-label="Bonus found" title="Bonus found">
      <Icon name="star" />
    </span>
  );
}
