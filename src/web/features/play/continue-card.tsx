import './continue-card.css';
import type { VNode } from 'preact';
import { Button } from '../../ui/button.tsx';
import { movesText } from '../../ui/wording.ts';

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
            {movesText(earlier.length)}.{' '}
            <Button class="other-attempt" onPress={earlier.other.offer}>
              Show the one of {earlier.other.length}
            </Button>
          </p>
        ) : (
          <p>It stopped after {movesText(earlier.length)}.</p>
        )}
      </div>
      <Button class="primary" onPress={earlier.resume}>
        Continue <kbd aria-hidden="true">Enter</kbd>
      </Button>
    </section>
  );
}
