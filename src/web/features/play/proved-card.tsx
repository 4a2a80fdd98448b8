import type { ComponentChildren, VNode } from 'preact';
import { Icon } from '../../ui/icon.tsx';
import { movesText } from '../../ui/wording.ts';

export function wonText(moves: number): string {
  return `Won in ${movesText(moves)}.`;
}

interface ProvedCardProps {
  moves: number;
  remark?: string;
  /** The way on. */
  children: ComponentChildren;
}

/** For a win that is not saved as progress. */
export function ProvedCard({ moves, remark, children }: ProvedCardProps): VNode {
  return (
    <section class="outcome win">
      <span class="seal">
        <Icon name="check" />
      </span>
      <div class="outcome-text">
        <h2>Proved!</h2>
        <p>
          {wonText(moves)}
          {remark && ` ${remark}`}
        </p>
      </div>
      {children}
    </section>
  );
}
