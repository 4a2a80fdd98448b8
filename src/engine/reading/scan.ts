import { LevelCollapse, LIMITS } from '../limits.ts';
import { FIRST_ORDINARY_NOUN, NAMES, TEXT_NOUN, type Name } from '../names.ts';
import type { Board } from '../state/board.ts';
import { freshStamp, type Thing } from '../state/thing.ts';
import { TRAITS } from '../words/traits.ts';
import { picksOf, type Token } from './picks.ts';
import type { KnownRule } from '../sentences/filing.ts';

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

  /** Each is twice its first cell, plus one if it runs down. They are sorted, so age never orders rules. */
  private runStarts(wordObjects: readonly Thing[]): number[] {
    const starts: number[] = [];
    for (let tile = this.board.grid.oldest[TEXT_NOUN]; tile; tile = tile.younger)
      this.addStarts(tile, starts);
    for (const thing of wordObjects) this.addStarts(thing, starts);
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
      if (tileCount[cell] > 1 && starts.includes(start)) continue;
      let at = starts.length;
      for (; at > 0 && starts[at - 1] > start; at--) starts[at] = starts[at - 1];
      starts[at] = start;
    }
  }

  /** The usual run has one word tile in each cell. Returns false for any other. */
  private readPlainRun(start: number, offset: number): boolean {
    const { tileCount, top } = this.board.grid;
    const { cache } = this.board.setting;
    let line = cache.emptyLine;
    for (let cell = start; tileCount[cell] > 0; cell += offset) {
      let tile = top[cell];
      while (tile && !tile.isTile) tile = tile.below;
      if (tileCount[cell] > 1 || !tile || tile.name.class === 'letter') return false;
      line = cache.extend(line, tile.name);
    }
    const { sentences, rules } = cache.parse(line);
    this.sentenceCount += sentences.length;
    for (const rule of rules) this.rules.push(rule);
    return true;
  }

  private readAnyRun(start: number, offset: number): void {
    const { grid, setting } = this.board;
    const run: Thing[][] = [];
    for (let cell = start; grid.tileCount[cell] > 0; cell += offset) {
      const words = grid.stack(cell).filter((thing) => thing.isTile || thing.markedIn === this.stamp);
      run.push(words.length > 1 ? words.sort((a, b) => a.name.id - b.name.id) : words);
    }
    const picks = picksOf(run, setting.lexicon);
    const seen = picks.length > 1 ? new Set<string>() : null;
    for (const pick of picks) this.readPick(pick, seen);
  }

  private readPick(pick: readonly Token[], seen: Set<string> | null): void {
    const { cache } = this.board.setting;
    let line = cache.emptyLine;
    for (const { name } of pick) {
      line = cache.extend(line, name);
      if (name.noun >= FIRST_ORDINARY_NOUN && !this.cast.includes(name)) {
        this.cast = [...this.cast, name].sort((a, b) => a.noun - b.noun);
      }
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
    const doubtful = this.placed.filter(
      ({ subject, rule: { verb, target } }) =>
        !subject.isTile && verb === NAMES.IS && target.name.trait === WORD && !target.negated,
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
