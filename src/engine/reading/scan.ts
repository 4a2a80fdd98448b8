import { LevelCollapse, LIMITS } from '../limits.ts';
import { FIRST_ORDINARY_NOUN, NAMES, TEXT_NOUN, type Name } from '../names.ts';
import type { Line, Reading } from '../sentences/rule-cache.ts';
import type { Board } from '../state/board.ts';
import { freshStamp, oldestFirst, type Thing } from '../state/thing.ts';
import { TRAITS } from '../words/traits.ts';
import { picksOf, type Token } from './picks.ts';
import type { KnownRule } from '../sentences/clauses.ts';

const { WORD } = TRAITS;

/** So few are quicker to read again than to keep track of. */
const FEW_TILES = 32;

/** A rule with the things that spell it. */
export interface PlacedRule {
  readonly rule: KnownRule;
  readonly subject: Thing;
  readonly things: readonly Thing[];
}

function isNewTo(cast: readonly Name[], name: Name): boolean {
  return name.noun >= FIRST_ORDINARY_NOUN && !cast.includes(name);
}

/** One pass over the words on the board. */
export class Scan {
  rules: KnownRule[] = [];
  /** The cast, with any nouns that letters spell. */
  cast: readonly Name[];
  /** Every rule when places were asked for; otherwise at least those in runs with a WORD object. */
  placed: PlacedRule[] = [];

  private readonly board: Board;
  private readonly stamp = freshStamp();
  private sentenceCount = 0;

  constructor(board: Board, wordObjects: readonly Thing[], wantsPlaces: boolean) {
    this.board = board;
    this.cast = board.rules.cast;
    const { grid } = board;
    const { tileCount } = grid;
    // WORD objects count as tiles for the length of the scan.
    for (const thing of wordObjects) {
      thing.markedIn = this.stamp;
      tileCount[thing.cell]++;
    }
    const mayRecall = !wantsPlaces && wordObjects.length === 0 && grid.census[TEXT_NOUN] > FEW_TILES;
    const readings = mayRecall ? (grid.readings ??= Array(2 * board.geometry.size).fill(null)) : null;
    try {
      for (const start of this.runStarts(wordObjects)) {
        const known = readings?.[start];
        if (known) this.take(known);
        else {
          const reading = this.read(start >> 1, board.geometry.offsets[start & 1], wantsPlaces);
          if (readings) readings[start] = reading;
        }
        if (this.sentenceCount > LIMITS.picks) throw new LevelCollapse('too-complex');
      }
    } finally {
      for (const thing of wordObjects) tileCount[thing.cell]--;
    }
    if (wordObjects.length > 0) this.dropSelfSupportingWord();
  }

  /** Each is twice its first cell, plus one if it runs down. They go by the age of that cell's oldest word. */
  private runStarts(wordObjects: readonly Thing[]): number[] {
    const starts: number[] = [];
    const others = wordObjects.length > 1 ? oldestFirst([...wordObjects]) : wordObjects;
    let next = 0;
    for (let tile = this.board.grid.oldest[TEXT_NOUN]; tile; tile = tile.younger) {
      while (next < others.length && others[next].age < tile.age) this.addStarts(others[next++], starts);
      this.addStarts(tile, starts);
    }
    while (next < others.length) this.addStarts(others[next++], starts);
    return starts;
  }

  private addStarts(word: Thing, starts: number[]): void {
    const { tileCount } = this.board.grid;
    const { cell } = word;
    const across = this.board.geometry.offsets[0];
    if (tileCount[cell - across] === 0 && tileCount[cell + across] > 0) this.addStart(word, 0, starts);
    if (tileCount[cell - 1] === 0 && tileCount[cell + 1] > 0) this.addStart(word, 1, starts);
  }

  private addStart({ cell, name }: Thing, down: number, starts: number[]): void {
    const { tileCount } = this.board.grid;
    // Two letters are no sentence, but may spell a noun into the cast.
    if (tileCount[cell + 2 * this.board.geometry.offsets[down]] === 0 && name.class !== 'letter') return;
    const start = cell * 2 + down;
    if (tileCount[cell] === 1 || !starts.includes(start)) starts.push(start);
  }

  /** Null for a run with a WORD object, whose rules must be placed. */
  private lineOf(start: number, offset: number): Line | null {
    const { tileCount, top } = this.board.grid;
    const { cache } = this.board.setting;
    let line = cache.emptyLine;
    for (let cell = start; tileCount[cell] > 0; cell += offset) {
      for (let thing = top[cell], left = tileCount[cell]; left > 0; thing = thing.below) {
        if (!thing) return null;
        if (!thing.isTile) continue;
        line = cache.extend(line, thing.name);
        if (--left > 0) line = cache.extend(line, null);
      }
    }
    return line;
  }

  private take({ rules, sentenceCount, nouns }: Reading): void {
    this.sentenceCount += sentenceCount;
    for (let index = 0; index < rules.length; index++) this.rules.push(rules[index]);
    for (let index = 0; index < nouns.length; index++) this.admit(nouns[index]);
  }

  /** Reads a run, and returns what that added, unless its rules had to be placed. */
  private read(start: number, offset: number, wantsPlaces: boolean): Reading | null {
    const line = wantsPlaces ? null : this.lineOf(start, offset);
    const known = line?.isPlain ? this.board.setting.cache.parse(line) : line?.reading;
    if (known) {
      this.take(known);
      return known;
    }
    const [firstRule, sentencesBefore] = [this.rules.length, this.sentenceCount];
    const picks = this.readPicks(start, offset);
    if (!line) return null;
    const nouns: Name[] = [];
    for (const pick of picks) {
      for (const { name } of pick)
        if (isNewTo(this.board.setting.lexicon.openingCast, name) && !nouns.includes(name)) nouns.push(name);
    }
    const sentenceCount = this.sentenceCount - sentencesBefore;
    return (line.reading = { rules: this.rules.slice(firstRule), sentenceCount, nouns });
  }

  private admit(name: Name): void {
    if (isNewTo(this.cast, name)) this.cast = [...this.cast, name].sort((a, b) => a.noun - b.noun);
  }

  private readPicks(start: number, offset: number): Token[][] {
    const { grid, setting } = this.board;
    const run: Thing[][] = [];
    for (let cell = start; grid.tileCount[cell] > 0; cell += offset) {
      const words = grid.stack(cell).filter((thing) => thing.isTile || thing.markedIn === this.stamp);
      run.push(words.length > 1 ? words.sort((a, b) => a.name.id - b.name.id) : words);
    }
    const picks = picksOf(run, setting.lexicon);
    const seen = picks.length > 1 ? new Set<string>() : null;
    for (const pick of picks) this.readPick(pick, seen);
    return picks;
  }

  private readPick(pick: readonly Token[], seen: Set<string> | null): void {
    const { cache } = this.board.setting;
    let line = cache.emptyLine;
    for (const { name } of pick) {
      line = cache.extend(line, name);
      this.admit(name);
    }

    const parsed = cache.parse(line);
    let nextRule = 0;
    for (const { start, end, rules } of parsed.sentences) {
      const firstRule = nextRule;
      nextRule += rules.length;
      if (seen) {
        // A sentence of the very same tiles counts once, however many picks give it.
        const tiles = pick.slice(start, end).map(({ things }) => things.map(({ id }) => id).join('+'));
        if (seen.size === seen.add(tiles.join()).size) continue;
      }
      if (++this.sentenceCount > LIMITS.picks) throw new LevelCollapse('too-complex');
      rules.forEach(({ subjectAt, wordsAt }, index) => {
        const rule = parsed.rules[firstRule + index];
        const things: Thing[] = [];
        for (const at of wordsAt) things.push(...pick[at].things);
        this.rules.push(rule);
        this.placed.push({ rule, subject: pick[subjectAt].things[0], things });
      });
    }
  }

  /** An object can give WORD only while a sentence that starts from a real tile makes its kind WORD. */
  private dropSelfSupportingWord(): void {
    const { lexicon } = this.board.setting;
    const meansWord = (name: Name): boolean =>
      name.trait === WORD ||
      (lexicon.definitions.has(name) && lexicon.meaningsOf(name).includes(NAMES.WORD.info!));
    const doubtful = this.placed.filter(
      ({ subject, rule: { verb, target } }) =>
        !subject.isTile && verb === NAMES.IS && meansWord(target.name) && !target.negated,
    );
    if (doubtful.length === 0) return;
    const without = (dropped: readonly PlacedRule[]): KnownRule[] => {
      const rules = [...this.rules];
      for (const { rule } of dropped) rules.splice(rules.lastIndexOf(rule), 1);
      return rules;
    };
    const rest = this.board.setting.cache.rulebook(without(doubtful), this.cast);
    const unsupported = doubtful.filter(({ subject }) => !rest.may(subject.noun, WORD));
    this.rules = without(unsupported);
    this.placed = this.placed.filter((placed) => !unsupported.includes(placed));
  }
}
