import { holders } from '../questions/facts.ts';
import { LevelCollapse, LIMITS } from '../limits.ts';
import type { Board } from '../state/board.ts';
import { freshStamp, type Thing } from '../state/thing.ts';
import { TRAITS } from '../words/traits.ts';
import type { GameEvent, RuleEvent } from '../types.ts';
import { says } from '../sentences/rule-cache.ts';
import type { KnownRule } from '../sentences/clauses.ts';
import { Scan } from './scan.ts';

const { WORD } = TRAITS;

const NONE: readonly Thing[] = [];

export function wordObjects(board: Board): readonly Thing[] {
  return board.uses(WORD) ? holders(board, WORD).filter((thing) => !thing.isTile) : NONE;
}

function reportMissing(
  from: readonly KnownRule[],
  among: readonly KnownRule[],
  kind: RuleEvent['kind'],
  events: GameEvent[],
): void {
  const stamp = freshStamp();
  for (const rule of from) rule.mark.stamp = stamp;
  for (const rule of among) {
    if (rule.mark.stamp !== stamp) events.push({ kind, rule: rule.text });
    rule.mark.stamp = stamp;
  }
}

/** Reads again until the set of WORD objects holds still. */
function settle(board: Board): void {
  const { cache, optimised } = board.setting;
  let words = wordObjects(board);
  for (let readings = 1; readings <= LIMITS.readings; readings++) {
    const { rules: written, cast } = new Scan(board, words, !optimised);
    const rules = board.heed ? board.heed(written) : written;
    if (says(board.rules, rules, cast)) return;
    board.adopt(cache.rulebook(rules, cast));
    const previous = words;
    words = wordObjects(board);
    if (words.length === previous.length && words.every((thing, index) => thing === previous[index])) return;
  }
  throw new LevelCollapse('infinite-loop');
}

/** Brings the rules up to date with the words on the board. */
export function read(board: Board): void {
  if (board.needsReading || board.rules.restless) reread(board);
}

function reread(board: Board): void {
  const before = board.rules;
  board.needsReading = false;
  board.knownPower = 0;
  try {
    settle(board);
  } finally {
    if (board.events && board.rules !== before) {
      reportMissing(board.rules.rules, before.rules, 'rule-broken', board.events);
      reportMissing(before.rules, board.rules.rules, 'rule-made', board.events);
    }
  }
  if (board.rules.isParadox) throw new LevelCollapse('infinite-loop');
}
