import { applies, isBarred } from './conditions.ts';
import { is, targetsOf, vacancies } from './facts.ts';
import { HEADINGS } from './headings.ts';
import { unlessCollapsing } from './limits.ts';
import { FACING, IS } from './names.ts';
import { wordObjects } from './reading/read.ts';
import type { Fact } from './reading/rulebook.ts';
import { Scan } from './reading/scan.ts';
import type { Board } from './state/board.ts';
import { scramble } from './state/standing.ts';
import { NO_ID, type Thing } from './state/thing.ts';
import { YOU } from './traits.ts';
import type { Cell, Claim, Entity, LevelState, Occupant, Rule } from './types.ts';

/** In the order of a page: by the row, and then the column, where each rule starts. */
export function describeRules(board: Board): Rule[] {
  const scanWith = (words: readonly Thing[]): Scan | null =>
    unlessCollapsing(() => new Scan(board, words, true), null);
  const scan = scanWith(unlessCollapsing(() => wordObjects(board), []));
  if (!scan) return [];
  const cancelled = board.setting.cache.rulebook(scan.rules, scan.cast).cancelledRules();
  const cancelledRules = new Set(scan.rules.filter((_, index) => cancelled.has(index)));
  const { places } = board.geometry;
  return scan.placed
    .toSorted(
      (a, b) => places[a.subject.cell].y - places[b.subject.cell].y || a.subject.cell - b.subject.cell,
    )
    .map(({ rule, things }) => ({
      text: rule.text,
      tiles: things.map((thing) => thing.id),
      cancelled: cancelledRules.has(rule),
    }));
}

function propertiesOf(board: Board, thing: Thing): string[] {
  const targets = unlessCollapsing(() => targetsOf(board, thing, IS), []);
  return [...new Set(targets.filter((name) => name.class === 'property').map((name) => name.text))];
}

export function describeEntities(board: Board): Entity[] {
  const readings = new Map<number, Entity['reading']>();
  for (const { tiles, cancelled } of describeRules(board)) {
    for (const id of tiles)
      if (readings.get(id) !== 'active') readings.set(id, cancelled ? 'cancelled' : 'active');
  }
  const { facts } = board.rules;
  const isConditional = facts.map((list) => list.some((fact) => fact.conditions.length > 0));
  const isFacingSubject = facts.map((list) =>
    list.some((fact) => fact.conditions.some((condition) => condition.name === FACING)),
  );
  const sharedProperties: (readonly string[] | undefined)[] = [];

  return board.grid.things().map((thing) => {
    const properties = isConditional[thing.noun]
      ? propertiesOf(board, thing)
      : (sharedProperties[thing.noun] ??= propertiesOf(board, thing));
    const { x, y } = board.geometry.places[thing.cell];
    return {
      id: thing.id,
      name: thing.name.text,
      type: thing.type,
      word: thing.isTile,
      x,
      y,
      heading: HEADINGS[thing.heading],
      properties,
      headingMatters:
        isFacingSubject[thing.noun] || properties.includes('MOVE') || properties.includes('SHIFT'),
      reading: readings.get(thing.id) ?? 'loose',
    };
  });
}

function claimOf(board: Board, { verb, target, negated, source }: Fact): Claim {
  const rule = source < 0 ? null : board.rules.rules[source].text;
  return { verb: verb.text, target: target.text, negated, rule };
}

export function describeCell(board: Board, { x, y }: Cell): Occupant[] {
  const { width, height } = board.geometry;
  if (x < 0 || y < 0 || x >= width || y >= height) return [];
  const cell = board.geometry.cellAt(x, y);
  const stack = board.grid.stack(cell);
  return (stack.length > 0 ? stack : [board.grid.vacancy(cell)]).map((thing) => {
    const holds = (fact: Fact): boolean =>
      applies(board, thing, fact) && (fact.negated || !isBarred(board, thing, fact.verb, fact.target));
    const facts = unlessCollapsing(() => board.rules.facts[thing.noun].filter(holds), []);
    return {
      id: thing.id === NO_ID ? null : thing.id,
      name: thing.name.text,
      type: thing.type,
      claims: facts.map((fact) => claimOf(board, fact)),
    };
  });
}

export function describeNoun(board: Board, noun: string): Claim[] {
  const facts: Fact[] | undefined = board.rules.facts[board.setting.lexicon.word(noun)?.noun ?? -1];
  return (facts ?? []).map((fact) => claimOf(board, fact));
}

export function anythingIsYou(board: Board): boolean {
  const isYou = (thing: Thing): boolean => unlessCollapsing(() => is(board, thing, YOU), false);
  for (const noun of board.rules.nounsWith(YOU)) {
    for (let thing = board.grid.oldest[noun]; thing; thing = thing.younger) if (isYou(thing)) return true;
  }
  return isYou(board.level) || vacancies(board, YOU).some(isYou);
}

const ANY_TRAIT = -1;

export function describeLevel(board: Board): LevelState {
  const { slideX, slideY, quarterTurns, levelHeading, became, ending } = board.standing;
  const [first = [], ...rest] = vacancies(board, ANY_TRAIT).map((cell) => propertiesOf(board, cell));
  return {
    slideX,
    slideY,
    quarterTurns,
    heading: HEADINGS[levelHeading],
    // LEVEL IS STOP always exists, and says nothing of the level itself.
    properties: propertiesOf(board, board.level).filter((property) => property !== 'STOP'),
    emptyProperties: first.filter((property) => rest.every((others) => others.includes(property))),
    became,
    ending,
  };
}

function hashText(text: string, seed: number): number {
  let hash = seed;
  for (let index = 0; index < text.length; index++) hash = scramble(hash + text.charCodeAt(index));
  return hash;
}

/** 64 bits, as hex. Things are summed, so their IDs and ages play no part. */
export function hashBoard(board: Board): string {
  const { status, seed, levelHeading } = board.standing;
  const rest = `${status} ${seed} ${levelHeading} ${board.rules.cast.map((name) => name.noun).join()}`;
  let high = hashText(rest, 1);
  let low = hashText(rest, 2);
  for (const first of board.grid.oldest) {
    for (let thing = first; thing; thing = thing.younger) {
      const place = thing.cell * 4 + thing.heading;
      high = (high + scramble(scramble(thing.kind + 1) + place)) | 0;
      low = (low + scramble(scramble(~place) + thing.kind)) | 0;
    }
  }
  return [high, low].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
}
