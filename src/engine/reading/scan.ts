import { LevelCollapse, LIMITS } from '../limits.ts';
import { FIRST_ORDINARY_NOUN, NAMES, TEXT_NOUN, type Name } from '../names.ts';
import type { Line } from '../sentences/rule-cache.ts';
import type { Board } from '../state/board.ts';
import { freshStamp, oldestFirst, type Thing } from '../state/thing.ts';
import { TRAITS } from '../words/traits.ts';
import { picksOf, type Token } from './picks.ts';
import type { KnownRule } from '../sentences/clauses.ts';

const { WORD } = TRAITS;

/** A rule with the things that spell it. */
export interface PlacedRule {
  readonly rule: KnownRule;
  readonly subject: Thing;
  readonly things: readonly Thing[];
}

/** One pass over the words on the board. */
export class Scan {
  rules: KnownRule[] = [];
  /** The cast, with any nouns that letters spell. */
  cast: readonly Name[];
  /** Every rule when places were asked for; otherwise only those in runs that needed picking apart. */
  placed: PlacedRule[] = [];

  private readonly board: Board;
  private readonly stamp = freshStamp();
  private sentenceCount = 0;

  constructor(board: Board, wordObjects: readonly Thing[], wantsPlaces: boolean) {
    this.board = board;
    this.cast = board.rules.cast;
    const { tileCount } = board.grid;
    // WORD objects count as tiles for the length of the scan.
    for (const thing of wordObjects) {
      thing.markedIn = this.stamp;
      tileCount[thing.cell]++;
    }
    try {
      for (const start of this.runStarts(wordObjects)) {
        const offset = board.geometry.offsets[start & 1];
        if (wantsPlaces || !this.readPlainRun(start >> 1, offset)) this.readAnyRun(start >> 1, offset);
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
    for (let down = 0; down <= 1; down++) {
      const offset = this.board.geometry.offsets[down];
      if (tileCount[cell + offset] === 0 || tileCount[cell - offset] > 0) continue;
      // Two letters are no sentence, but may spell a noun into the cast.
      if (tileCount[cell + 2 * offset] === 0 && word.name.class !== 'letter') continue;
      const start = cell * 2 + down;
      if (tileCount[cell] === 1 || !starts.includes(start)) starts.push(start);
    }
  }

  /** The usual run has one tile in each cell. Returns false for any other. */
  private readPlainRun(start: number, offset: number): boolean {
    const { tileCount, top } = this.board.grid;
    const { cache } = this.board.setting;
    let line = cache.emptyLine;
    let hasLetters = false;
    for (let cell = start; tileCount[cell] > 0; cell += offset) {
      let tile = top[cell];
      while (tile && !tile.isTile) tile = tile.below;
      if (tileCount[cell] > 1 || !tile) return false;
      hasLetters ||= tile.name.class === 'letter';
      line = cache.extend(line, tile.name);
    }
    if (hasLetters) return this.readSpelledRun(line, start, offset);
    const { sentences, rules } = cache.parse(line);
    this.sentenceCount += sentences.length;
    for (const rule of rules) this.rules.push(rule);
    return true;
  }

  private readSpelledRun(line: Line, start: number, offset: number): true {
    if (line.spelled) {
      this.sentenceCount += line.spelled.sentenceCount;
      for (const rule of line.spelled.rules) this.rules.push(rule);
      for (const noun of line.spelled.nouns) this.admit(noun);
      return true;
    }
    const [firstRule, sentencesBefore] = [this.rules.length, this.sentenceCount];
    const names = new Set(this.readAnyRun(start, offset).flatMap((pick) => pick.map(({ name }) => name)));
    line.spelled = {
      rules: this.rules.slice(firstRule),
      sentenceCount: this.sentenceCount - sentencesBefore,
      nouns: [...names],
    };
    return true;
  }

  private admit(name: Name): void {
    if (name.noun >= FIRST_ORDINARY_NOUN && !this.cast.includes(name)) {
      this.cast = [...this.cast, name].sort((a, b) => a.noun - b.noun);
    }
  }

  private readAnyRun(start: number, offset: number): Token[][] {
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
