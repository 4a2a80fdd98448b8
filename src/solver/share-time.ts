/** One of several questions that have a stretch of time between them. */
export interface Question {
  /** The answer to one question may settle another. */
  isOpen(): boolean;
  /** Searches from the start. It returns false if more time would not help. */
  search(seconds: number): boolean;
}

/** The part of its share that each question gets first, so that the quick ones are out of the way. */
const FIRST_LOOK = 0.05;

/** Shares time equally among the open questions, and hands on whatever a quick answer leaves over. */
export function shareTime(questions: readonly Question[], secondsLeft: () => number): void {
  const tried = questions.map(() => 0);
  const isOpen = (at: number): boolean => tried[at] < Infinity && questions[at].isOpen();
  const openFrom = (first: number): number => questions.filter((_, at) => at >= first && isOpen(at)).length;
  const offer = (at: number, seconds: number): void => {
    // A search starts again each time, so only a longer one can find more.
    if (seconds > tried[at]) tried[at] = questions[at].search(seconds) ? seconds : Infinity;
  };

  for (const at of questions.keys())
    if (isOpen(at) && openFrom(0) > 1) offer(at, (secondsLeft() / openFrom(0)) * FIRST_LOOK);
  for (let round = 0; round < 2; round++)
    for (const at of questions.keys()) if (isOpen(at)) offer(at, secondsLeft() / openFrom(at));
}
