import type { VNode } from 'preact';
import { inFirstSet, isSecond, type Stroke } from '../../play/actions.ts';
import { Icon, MOVE_ICONS } from './icon.tsx';
import './stroke-icon.css';

/** An arrow, with a 2 if it is YOU2's. */
export function StrokeIcon({ stroke }: { stroke: Stroke }): VNode {
  return (
    <span class="stroke" aria-hidden="true">
      <Icon name={MOVE_ICONS[inFirstSet(stroke)]} />
      {isSecond(stroke) && 2}
    </span>
  );
}
