import type { ComponentChildren, VNode } from 'preact';
import type { Setback } from '../../../play/setback.ts';
import { count } from '../../../text/index.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { useServices } from '../../ui/use-services.ts';
import './outcome-cards.css';

export interface ResumeOffer {
  readonly length: number;
  readonly isLast: boolean;
  readonly resume: () => void;
  /** Another saved attempt, which can be offered in its place. */
  readonly other?: { readonly length: number; readonly offer: () => void };
}

export function ContinueCard({ earlier }: { earlier: ResumeOffer }): VNode {
  return (
    <section class="outcome">
      <div class="outcome-text">
        <h2>{earlier.isLast ? 'Your last attempt' : 'An earlier attempt'}</h2>
        {earlier.other ? (
          <p>
            {count(earlier.length, 'move')}.{' '}
            <Button class="other-attempt" onPress={earlier.other.offer}>
              {`Show the one of ${earlier.other.length}`}
            </Button>
          </p>
        ) : (
          <p>{`It stopped after ${count(earlier.length, 'move')}.`}</p>
        )}
      </div>
      <Button class="primary" onPress={earlier.resume}>
        Continue <kbd aria-hidden="true">Enter</kbd>
      </Button>
    </section>
  );
}

export function SetbackCard({ setback, onUndo }: { setback: Setback; onUndo: (() => void) | null }): VNode {
  const { input } = useServices();
  return (
    <section class="outcome setback">
      <div class="outcome-text">
        <h2>{setback.title}</h2>
        <p>{setback.detail}</p>
      </div>
      {onUndo && (
        <Button class="primary" onPress={onUndo}>
          <Icon name="undo" /> Take it back <kbd aria-hidden="true">{input.keyLabel('undo')}</kbd>
        </Button>
      )}
    </section>
  );
}

export function wonText(moves: number): string {
  return `Won in ${count(moves, 'move')}.`;
}

/** How a win compares with the pack's own solution, if it has one. */
export function comparedWithBest(moves: number, known: number | undefined): string {
  if (known === undefined) return '';
  if (moves < known) return `That beats the best known, ${known}!`;
  return moves === known ? 'That matches the best known.' : `The best known is ${known}.`;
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
