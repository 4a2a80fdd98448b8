import type { VNode } from 'preact';
import type { Services } from '../../platform/services.ts';

type Ask = <Answer>(dialog: (answer: (given: Answer) => void) => VNode) => Promise<Answer>;

/** For `Services.once`. Shows each dialog until it answers, one at a time, since a file can be dropped at any moment. */
export function asker({ messages: { question } }: Services): Ask {
  let last: Promise<unknown> = Promise.resolve();
  return <Answer>(dialog: (answer: (given: Answer) => void) => VNode) => {
    const asked = last.then(
      () =>
        new Promise<Answer>((resolve) => {
          const shown = dialog((given) => {
            if (question.value === shown) question.value = null;
            resolve(given);
          });
          question.value = shown;
        }),
    );
    last = asked;
    return asked;
  };
}
