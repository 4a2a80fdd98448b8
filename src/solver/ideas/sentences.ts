import { winsWithout, type Move, type RuleChange, type Simulation } from '../../engine/search/index.ts';
import { wallClock } from '../budget.ts';
import { wins } from '../replay.ts';

/** What a win does with the rules. */
export interface Sentences {
  /** The sentences that it makes and breaks, in order, without those that it would win without. */
  readonly changes: readonly RuleChange[];
  /** Those of the starting position that it would not win without. */
  readonly uses: readonly string[];
  /** False if time ran out, so that both lists may hold some that do not matter. */
  readonly sifted: boolean;
}

export interface SiftOptions {
  /** The time allowed for each win. The default is 1. */
  readonly seconds?: number;
  readonly clock?: () => number;
}

/** Starts the time of one win, and gives the way to ask whether any is left. */
export function timer({ seconds = 1, clock = wallClock }: SiftOptions): () => boolean {
  const deadline = clock() + seconds;
  return () => clock() < deadline;
}

/** Plays a move, and gives what it made and broke. `number` counts from 1. */
export function changesBy(simulation: Simulation, move: Move, number: number): RuleChange[] {
  return simulation.step(move).flatMap(({ kind, rule }) => {
    if (kind !== 'rule-made' && kind !== 'rule-broken') return [];
    return { move: number, kind: kind === 'rule-made' ? 'make' : 'break', rule };
  });
}

export function keyOf({ kind, rule }: Pick<RuleChange, 'kind' | 'rule'>): string {
  return `${kind} ${rule}`;
}

/** The keys of what waiting would make or break now. */
export function changesByWaiting(simulation: Simulation): string[] {
  const { turn } = simulation;
  const keys = changesBy(simulation, 'W', 0).map(keyOf);
  if (simulation.turn > turn) simulation.undo();
  return keys;
}

/** Drops from a win, one after another, the changes that it would win without, and without all dropped so far. */
class Sieve {
  isTimeUp = false;
  /** By rule, the changes that are kept. They alternate between making and breaking. */
  private readonly histories = new Map<string, RuleChange[]>();
  private readonly changes: readonly RuleChange[];
  /** Those that would have come about by waiting too. */
  private readonly unprompted = new Set<RuleChange>();
  private dropped: readonly RuleChange[] = [];
  private readonly start: Simulation;
  private readonly moves: readonly Move[];
  private readonly hasTime: () => boolean;

  constructor(start: Simulation, moves: readonly Move[], options: SiftOptions) {
    this.start = start;
    this.moves = moves;
    const simulation = start.clone();
    this.changes = moves.flatMap((move, at) => {
      const byWaiting = changesByWaiting(simulation);
      const changes = changesBy(simulation, move, at + 1);
      for (const change of changes) if (byWaiting.includes(keyOf(change))) this.unprompted.add(change);
      return changes;
    });
    for (const change of this.changes) {
      if (!this.histories.has(change.rule)) this.histories.set(change.rule, []);
      this.histories.get(change.rule)!.push(change);
    }
    const hasTime = timer(options);
    this.hasTime = () => !(this.isTimeUp ||= !hasTime());
  }

  /**
   * What is made is judged before any break is dropped, since a sentence that outlasted its words could do the
   * work of the one that they were taken for.
   */
  changesThatMatter(): RuleChange[] {
    this.repeat((history) => {
      if (history[0]?.kind === 'make') this.dropPairs(history, 0, 1);
      if (history.at(-1)?.kind === 'make') this.drop(history, history.length - 1, 1);
    });
    this.repeat((history) => {
      this.dropPairs(history, history[0]?.kind === 'make' ? 1 : 0, Infinity);
      if (history.at(-1)?.kind === 'break') this.drop(history, history.length - 1, 1);
    });
    const dropped = new Set(this.dropped);
    return this.changes.filter((change) => !dropped.has(change));
  }

  /** Each is tried alone: without DOOR IS STOP, DOOR IS SHUT would seem idle. */
  usedFromStart(): string[] {
    const rules = new Set(this.start.rules().map(({ text }) => text));
    return [...rules].filter((rule) => !this.winsWithout([{ move: 0, kind: 'make', rule }]));
  }

  private repeat(dropFrom: (history: RuleChange[]) => void): void {
    for (let count = -1; count < this.dropped.length;) {
      count = this.dropped.length;
      this.histories.forEach(dropFrom);
    }
  }

  /** Tries each change from `first` to before `end`, with the one that undoes it. */
  private dropPairs(history: RuleChange[], first: number, end: number): void {
    // A sentence may blink throughout a win.
    const pairs = Math.floor((history.length - first) / 2);
    if (pairs > 1) this.drop(history, first, pairs * 2);
    for (let at = first; at < Math.min(end, history.length - 1);) if (!this.drop(history, at, 2)) at++;
  }

  private drop(history: RuleChange[], at: number, count: number): boolean {
    const run = history.slice(at, at + count);
    // To put right what went wrong by itself is a deed, though the two cancel out.
    const repairs = run.filter(
      (change, index) =>
        index % 2 === 1 && this.unprompted.has(run[index - 1]) && !this.unprompted.has(change),
    );
    if (!this.winsWithout(run) || (repairs.length > 0 && !this.winsWithout(repairs))) return false;
    this.dropped = this.dropped.concat(history.splice(at, count));
    return true;
  }

  private winsWithout(changes: readonly RuleChange[]): boolean {
    return this.hasTime() && winsWithout(this.start, this.moves, this.dropped.concat(changes), this.hasTime);
  }
}

/** Tells a win from a simulation's present position, which it leaves as it is. */
export function sentencesOf(start: Simulation, moves: readonly Move[], options: SiftOptions = {}): Sentences {
  if (!wins(start, moves)) throw new RangeError('These moves do not win on the last of them.');
  const sieve = new Sieve(start, moves, options);
  return { changes: sieve.changesThatMatter(), uses: sieve.usedFromStart(), sifted: !sieve.isTimeUp };
}
