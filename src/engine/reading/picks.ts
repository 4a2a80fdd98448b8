import { LevelCollapse, LIMITS } from '../limits.ts';
import { NAMES, type Name } from '../names.ts';
import type { Lexicon } from '../sentences/lexicon.ts';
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
      const name = things.length > 0 ? lexicon.spellings.get(longer) : undefined;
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

/** The longest notes that letters spell from one cell. One letter is enough. */
function notesFrom(
  run: readonly (readonly Thing[])[],
  at: number,
  start: Token | null,
  lexicon: Lexicon,
): Token[] {
  const notes = (run[at] ?? []).flatMap((thing) => {
    const name = thing.name.class === 'letter' && lexicon.note((start?.name.text ?? '') + thing.name.text);
    return name ? notesFrom(run, at + 1, { name, things: [...(start?.things ?? []), thing] }, lexicon) : [];
  });
  return notes.length > 0 || start === null ? notes : [start];
}

function expectsNote(line: readonly Token[]): boolean {
  const isPassedOver = (name: Name): boolean => name.class === 'note' || name.class === 'glue';
  return (
    line.at(-1)?.name.class !== 'note' &&
    line.findLast(({ name }) => !isPassedOver(name))?.name === NAMES.PLAY
  );
}

/**
 * Every way to read a run of cells as a line of touching words. A line is never cut short, so that
 * a spelled NOT or condition cannot be passed over as spare letters.
 */
export function picksOf(run: readonly (readonly Thing[])[], lexicon: Lexicon): Token[][] {
  const starting = tokensOf(run, lexicon);
  const hasNotes = lexicon.written.has(NAMES.PLAY);
  const followsWord = new Set<number>();
  const picks: Token[][] = [];
  const line: Token[] = [];
  const extend = (at: number): void => {
    const notes = hasNotes && expectsNote(line) ? notesFrom(run, at, null, lexicon) : [];
    const tokens = notes.length > 0 ? [...notes, ...starting[at]] : (starting[at] ?? []);
    if (tokens.length === 0) {
      if (picks.push([...line]) > LIMITS.picks) throw new LevelCollapse('too-complex');
      return;
    }
    for (const token of tokens) {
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
