import { LevelCollapse, LIMITS } from '../limits.ts';
import type { Lexicon, Name } from '../names.ts';
import type { Thing } from '../state/thing.ts';

/** A word as it is read: one tile, one WORD object, or several letter tiles. */
export interface Token {
  readonly name: Name;
  readonly things: readonly Thing[];
}

/** The words that start in each cell of a run. */
function tokensOf(run: readonly (readonly Thing[])[], lexicon: Lexicon): Token[][] {
  let spellings = 0;
  const spell = (at: number, text: string, things: readonly Thing[], tokens: Token[]): void => {
    for (const thing of run[at] ?? []) {
      const longer = text + thing.name.text;
      if (thing.name.class !== 'letter' || !lexicon.spellingStarts.has(longer)) continue;
      if (++spellings > LIMITS.picks) throw new LevelCollapse('too-complex');
      const name = things.length > 0 ? lexicon.word(longer) : undefined;
      if (name) tokens.push({ name, things: [...things, thing] });
      spell(at + 1, longer, [...things, thing], tokens);
    }
  };
  return run.map((stack, at) => {
    const tokens: Token[] = [];
    for (const thing of stack)
      if (thing.name.class !== 'letter') tokens.push({ name: thing.name, things: [thing] });
    if (tokens.length < stack.length) spell(at, '', [], tokens);
    return tokens;
  });
}

/**
 * Every way to read a run of cells as a line of touching words. A line is never cut short, so that
 * a spelled NOT or condition cannot be passed over as spare letters.
 */
export function picksOf(run: readonly (readonly Thing[])[], lexicon: Lexicon): Token[][] {
  const starting = tokensOf(run, lexicon);
  const followsWord = new Set<number>();
  const picks: Token[][] = [];
  const line: Token[] = [];
  const extend = (at: number): void => {
    if (at >= run.length || starting[at].length === 0) {
      if (picks.push([...line]) > LIMITS.picks) throw new LevelCollapse('too-complex');
      return;
    }
    for (const token of starting[at]) {
      line.push(token);
      followsWord.add(at + token.things.length);
      extend(at + token.things.length);
      line.pop();
    }
  };
  starting.forEach((tokens, at) => {
    if (tokens.length > 0 && !followsWord.has(at)) extend(at);
  });
  return picks;
}
