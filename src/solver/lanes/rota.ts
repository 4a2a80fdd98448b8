import type { Shortcut } from '../loopholes.ts';
import type { Verdict } from '../types.ts';
import type { Stint, Outcome, Thread } from './stint.ts';
import type { Question, Questions } from './questions.ts';

/** So long may it take to pause, or for a win to reach the other lanes. */
const STINT_SECONDS = 0.1;
const LEAST_SECONDS = 0.005;
/** Among thousands of movers one walk outlasts a stint, and would never be finished. */
const MOST_SPARE_SECONDS = 2;

/** All that a rota knows of a thread. */
type Seat = Pick<Thread, 'megabytes'>;

/** One search, which stays on its thread. Number 0 leads its question, and the others help. */
interface Lane {
  readonly id: number;
  readonly question: Question;
  readonly number: number;
  readonly seat: Seat;
  readonly megabytes: number;
  /** The rota's time when its latest stint was given. It has none until its first. */
  sentAt?: number;
  verdict?: Verdict;
  isOver: boolean;
}

export interface Report {
  /** Of the win. Its states and seconds are those of all the searches. */
  readonly verdict: Verdict;
  readonly shortcuts: readonly Shortcut[];
}

/** A thread may still hold the searches of an earlier rota. */
let lastId = 0;

function leastBy<Item>(items: readonly Item[], cost: (item: Item) => number): Item | undefined {
  return items.toSorted((a, b) => cost(a) - cost(b)).at(0);
}

/**
 * Shares the threads, their time and their memory among the questions about one position. Each question gets
 * a leading search, those on one thread take turns, and a thread with none helps. It runs nothing itself.
 */
export class Rota {
  /** The longest chain of stints so far, so neither a pause nor a thread's start counts. */
  seconds = 0;
  readonly #questions: Questions;
  readonly #seats: Seat[] = [];
  readonly #lanes: Lane[] = [];

  constructor(questions: Questions) {
    this.#questions = questions;
  }

  /** Whether more time would change nothing. */
  get isOver(): boolean {
    return this.#open.length === 0;
  }

  get seeksShortcuts(): boolean {
    return this.#open.some((question) => question !== this.#questions.win);
  }

  get report(): Report {
    const { win, shortcuts } = this.#questions;
    const { solution = null, isProved = false } = win ?? {};
    const undecided = win && this.#isOpen(win) ? 'timeout' : 'out-of-memory';
    const verdict: Verdict = {
      result: solution ? 'solved' : isProved ? 'unsolvable' : undecided,
      solution,
      shortest: isProved && solution !== null,
      states: this.#lanes.reduce((sum, lane) => sum + (lane.verdict?.states ?? 0), 0),
      seconds: this.seconds,
    };
    return { verdict, shortcuts };
  }

  add(seat: Seat): void {
    this.#seats.push(seat);
  }

  /** What a free thread should do now, if anything. `deadline` is in the rota's `seconds`. */
  stintFor(seat: Seat, deadline: number): Stint | undefined {
    const secondsLeft = deadline - this.seconds;
    // Most positions are settled by the first stint, and need no second thread to be started.
    if (secondsLeft <= 0 || (seat !== this.#seats[0] && !this.#lanes[0]?.verdict)) return undefined;
    const lane =
      this.#newLeader(seat) ??
      leastBy(this.#lanesOn(seat), ({ verdict }) => verdict?.seconds ?? 0) ??
      this.#newHelper(seat);
    if (!lane) return undefined;

    const { question, number, megabytes, verdict } = lane;
    const { start } = this.#questions;
    const { solution, limits } = question;
    const isNews = solution && solution.length < (verdict?.solution?.length ?? Infinity);
    const share = Math.max(secondsLeft / this.#open.length, LEAST_SECONDS);
    const seconds = Math.min(STINT_SECONDS, share, secondsLeft);
    lane.sentAt = this.seconds;
    return {
      search: lane.id,
      opening: verdict
        ? undefined
        : { level: start.level, moves: start.moves(), options: { ...limits, lane: number, megabytes } },
      offer: isNews ? solution : undefined,
      seconds,
      spare: Math.min(MOST_SPARE_SECONDS, secondsLeft - seconds),
      keep: this.#lanesOn(seat).map(({ id }) => id),
    };
  }

  hear(stint: Stint, { verdict, isOver, seconds }: Outcome): void {
    const lane = this.#lanes.find(({ id }) => id === stint.search)!;
    const { question } = lane;
    this.seconds = Math.max(this.seconds, lane.sentAt! + seconds);
    lane.verdict = verdict;
    lane.isOver ||= isOver;
    this.#questions.learn(question, verdict);
    // A leader that ends with less than was asked has run out of memory.
    if (lane.number === 0 && isOver && verdict.solution && !question.limits.shortest)
      question.isSettled = true;
  }

  get #open(): Question[] {
    return this.#questions.all.filter((question) => this.#isOpen(question));
  }

  #isOpen(question: Question): boolean {
    return this.#isLed(question) || this.#seats.some((seat) => this.#wantsLeader(question, seat));
  }

  #lanesOf(question: Question): Lane[] {
    return this.#lanes.filter((lane) => lane.question === question);
  }

  #lanesOn(seat: Seat): Lane[] {
    return this.#lanes.filter((lane) => lane.seat === seat && !lane.isOver && this.#isLed(lane.question));
  }

  #isLed(question: Question): boolean {
    return (
      !question.isSettled && this.#lanesOf(question).some(({ number, isOver }) => number === 0 && !isOver)
    );
  }

  /** A question whose leader ran out of memory is begun again, but only with more. */
  #wantsLeader(question: Question, seat: Seat): boolean {
    const { isSettled, finder = question } = question;
    if (isSettled || this.#isLed(question)) return false;
    if (finder !== question && question !== this.#questions.win && finder.solution === question.solution)
      return false;
    return this.#lanesOf(question).every(({ number, megabytes }) => number > 0 || megabytes < seat.megabytes);
  }

  #newLeader(seat: Seat): Lane | undefined {
    const waiting = this.#questions.all.filter((question) => this.#wantsLeader(question, seat));
    if (waiting.length === 0) return undefined;
    const fresh = waiting.filter((question) => this.#lanesOf(question).length === 0);
    const leaders = this.#lanesOn(seat).filter(({ number }) => number === 0);
    const free = leaders.reduce((left, { megabytes }) => left - megabytes, seat.megabytes);
    if (fresh.length === 0 ? leaders.length > 0 : free < seat.megabytes / 1000) return undefined;

    for (const lane of this.#lanesOn(seat)) lane.isOver = lane.number > 0;
    if (fresh.length === 0) return this.#newLane(waiting[0], 0, seat, seat.megabytes);
    return this.#newLane(fresh[0], 0, seat, free / this.#sharers(fresh));
  }

  /** Into how many parts a thread's free memory goes. The win gets a thread to itself, or half of the only one. */
  #sharers(fresh: readonly Question[]): number {
    const { win } = this.#questions;
    const seats = this.#seats.length;
    if (fresh[0] === win) return seats > 1 || fresh.length === 1 ? 1 : 2;
    return Math.ceil(fresh.length / (seats > 1 && win && this.#isLed(win) ? seats - 1 : seats));
  }

  /** A thread helps each question once, and first the one with the fewest lanes. */
  #newHelper(seat: Seat): Lane | undefined {
    const unhelped = this.#questions.all.filter(
      (question) => this.#isLed(question) && this.#lanesOf(question).every((lane) => lane.seat !== seat),
    );
    const question = leastBy(unhelped, (each) => this.#lanesOf(each).length);
    return question && this.#newLane(question, this.#lanesOf(question).length, seat, seat.megabytes);
  }

  #newLane(question: Question, number: number, seat: Seat, megabytes: number): Lane {
    const lane = { id: ++lastId, question, number, seat, megabytes, isOver: false };
    this.#lanes.push(lane);
    return lane;
  }
}
