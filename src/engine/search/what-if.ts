import { MOVES } from '../headings.ts';
import { unlessCollapsing } from '../limits.ts';
import { read } from '../reading/read.ts';
import type { KnownRule } from '../sentences/clauses.ts';
import type { Simulation } from '../simulation.ts';
import { Board } from '../state/board.ts';
import { playTurn } from '../turn.ts';
import type { Move } from '../types.ts';

/** A rule appears on the board, or its last copy leaves. Moves count from 1, and move 0 makes what stands at the start. */
export interface RuleChange {
  readonly move: number;
  readonly kind: 'make' | 'break';
  readonly rule: string;
}

function keyOf(move: number, kind: RuleChange['kind'], rule: string): string {
  return `${move} ${kind} ${rule}`;
}

/** Follows the readings of a board, as if some changes had not happened. */
class Heeding {
  move = 0;
  private written = new Set<string>();
  private inForce: readonly KnownRule[] = [];
  private readonly ignored: ReadonlySet<string>;

  constructor(ignored: readonly RuleChange[]) {
    this.ignored = new Set(ignored.map(({ move, kind, rule }) => keyOf(move, kind, rule)));
  }

  read(rules: readonly KnownRule[]): readonly KnownRule[] {
    const written = new Set(rules.map(({ text }) => text));
    const held = new Set(this.inForce.map(({ text }) => text));
    const heeds = (kind: RuleChange['kind'], text: string): boolean =>
      this.written.has(text) === (kind === 'break') && !this.ignored.has(keyOf(this.move, kind, text));
    const inForce = rules.filter(({ text }) => held.has(text) || heeds('make', text));
    // Things act rule by rule, so one that outlasts its words keeps its place.
    for (const [at, rule] of this.inForce.entries())
      if (!written.has(rule.text) && !heeds('break', rule.text)) inForce.splice(at, 0, rule);
    this.written = written;
    return (this.inForce = inForce);
  }
}

/**
 * Whether the last of these moves would still win if the `ignored` changes had no effect: the words move as
 * ever, but a rule so made does not hold, and one so broken goes on holding. Play goes on past an earlier win.
 * It gives up, with false, once `hasTime` does.
 */
export function winsWithout(
  start: Simulation,
  moves: readonly Move[],
  ignored: readonly RuleChange[],
  hasTime: () => boolean,
): boolean {
  const board = new Board(start.board.setting, start.board.position());
  const heeding = new Heeding(ignored);
  board.heed = (rules) => heeding.read(rules);
  board.needsReading = true;
  if (unlessCollapsing(() => read(board), null) === null) return false;
  for (const move of moves) {
    if (board.standing.status === 'won') board.amend({ status: 'playing', ending: 0 });
    if (board.standing.status !== 'playing' || !hasTime()) return false;
    board.forgetHistory();
    heeding.move++;
    playTurn(board, MOVES.indexOf(move));
  }
  return board.standing.status === 'won';
}
