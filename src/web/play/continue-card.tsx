import type { VNode } from 'preact';
import { Button } from '../ui/button.tsx';
import { movesText } from '../ui/wording.ts';

export interface EarlierAttempt {
  readonly length: number;
  readonly resume: () => void;
}

export function ContinueCard({ earlier }: { earlier: EarlierAttempt }): VNode {
  return (
    <section class="outcome">
      <div class="outcome-text">
        <h2>Your last attempt</h2>
        <p>It stopped after {movesText(earlier.length)}.</p>
      </div>
      <Button class="primary" onPress={earlier.resume}>
        Continue <kbd aria-hidden="true">Enter</kbd>
      </Button>
    </section>
  );
}
