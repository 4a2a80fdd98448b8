import { applies, barOf } from './questions/applying.ts';
import { allVacancies, factsOf, is, vacancies } from './questions/facts.ts';
import { HEADINGS } from './headings.ts';
import { unlessCollapsing } from './limits.ts';
import { hasSecondPlayer, ticksPerTurn } from './movement/players.ts';
import { EMPTY_NOUN, NAMES } from './names.ts';
import type { Fact } from './sentences/filing.ts';
import { wordObjects } from './reading/read.ts';
import { Scan } from './reading/scan.ts';
import type { Board } from './state/board.ts';
import { NOBODY } from './state/position.ts';
import { NO_ID, type Thing } from './state/thing.ts';
import type { Cell, Claim, Entity, LevelState, Occupant, Rule } from './types.ts';
import type { WordInfo } from './words/record.ts';
import { TRAITS } from './words/traits.ts';

const { ANSWERS } = TRAITS;

/** In the order of a page: by the row, and then the column, where each rule starts. */
export function describeRules(board: Board): Rule[] {
  const scanWith = (words: readonly Thing[]): Scan | null =>
    unlessCollapsing(() => new Scan(board, words, true), null);
  const scan = scanWith(unlessCollapsing(() => wordObjects(board), []));
  if (!scan) return [];
  const cancelled = unlessCollapsing(
    () => board.setting.cache.rulebook(scan.rules, scan.cast).cancelledRules(),
    new Set(),
  );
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

function propertiesOf(board: Board, thing: Thing): WordInfo[] {
  const facts = unlessCollapsing(() => factsOf(board, thing, NAMES.IS), []);
  return [...new Set(facts.flatMap(({ target }) => (target.class === 'property' ? target.info! : [])))];
}

function namesOf(words: readonly WordInfo[]): string[] {
  return words.map(({ name }) => name);
}

function readsHeading(word: WordInfo | null): boolean {
  return word?.reads?.headings === 'own';
}

type Nature = Pick<Entity, 'properties' | 'controlled' | 'headingMatters'>;

function natureOf(board: Board, thing: Thing): Nature {
  const words = propertiesOf(board, thing);
  const facts = board.rules.facts[thing.noun];
  return {
    properties: namesOf(words),
    controlled: words.some(({ does }) => does?.control),
    headingMatters:
      words.some(readsHeading) ||
      facts.some(
        ({ verb, conditions }) =>
          readsHeading(verb.info) || conditions.some(({ name }) => readsHeading(name.info)),
      ),
  };
}

export function describeEntities(board: Board): Entity[] {
  const readings = new Map<number, Entity['reading']>();
  for (const { tiles, cancelled } of describeRules(board)) {
    for (const id of tiles)
      if (readings.get(id) !== 'active') readings.set(id, cancelled ? 'cancelled' : 'active');
  }
  const { facts } = board.rules;
  const isConditional = facts.map((list) => list.some((fact) => fact.conditions.length > 0));
  const shared: (Nature | undefined)[] = [];

  return board.grid.things().map((thing) => {
    const { properties, controlled, headingMatters } = isConditional[thing.noun]
      ? natureOf(board, thing)
      : (shared[thing.noun] ??= natureOf(board, thing));
    const { x, y } = board.geometry.places[thing.cell];
    const role = board.roleOf(thing);
    const entity: Entity = {
      id: thing.id,
      name: thing.name.text,
      type: thing.type,
      word: thing.isTile,
      x,
      y,
      heading: HEADINGS[thing.heading],
      properties,
      controlled,
      headingMatters,
      holder: thing.memory.holder === NOBODY ? null : thing.memory.holder,
      reading: readings.get(thing.id) ?? 'loose',
    };
    return role
      ? { ...entity, ...(role.icon && { icon: role.icon }), ...(role.path && { path: role.path }) }
      : entity;
  });
}

function claimOf({ verb, target, negated, rule }: Fact): Claim {
  return { verb: verb.text, target: target.text, negated, rule };
}

export function describeCell(board: Board, { x, y }: Cell): Occupant[] {
  if (!board.geometry.contains(x, y)) return [];
  const cell = board.geometry.cellAt(x, y);
  const stack = board.grid.stack(cell);
  return (stack.length > 0 ? stack : [board.grid.vacancy(cell)]).map((thing) => {
    const holds = (fact: Fact): boolean =>
      applies(board, thing, fact) && (fact.negated || !barOf(board, thing, fact.verb, fact.target));
    const facts = unlessCollapsing(() => board.rules.facts[thing.noun].filter(holds), []);
    return {
      id: thing.id === NO_ID ? null : thing.id,
      name: thing.name.text,
      type: thing.type,
      claims: facts.map(claimOf),
    };
  });
}

export function describeNoun(board: Board, noun: string): Claim[] {
  const facts: readonly Fact[] | undefined = board.rules.facts[board.setting.lexicon.word(noun)?.noun ?? -1];
  return (facts ?? []).map(claimOf);
}

export function anythingIsYou(board: Board): boolean {
  const isYou = (thing: Thing): boolean => unlessCollapsing(() => is(board, thing, ANSWERS), false);
  for (const noun of board.rules.nounsWith(ANSWERS)) {
    for (let thing = board.grid.oldest[noun]; thing; thing = thing.younger) if (isYou(thing)) return true;
  }
  return isYou(board.level) || vacancies(board, ANSWERS).some(isYou);
}

/** These move things, and mean something else, or nothing, for the level. */
const NOT_SLIDING = [NAMES.AUTO, NAMES['3D'], NAMES.BACK].map(({ text }) => text);

/** A bump at the edge slides a level that is solid. */
function slidesLevel({ name, does, when }: WordInfo): boolean {
  if (NOT_SLIDING.includes(name)) return false;
  return does?.moves === 'walks' || does?.moves === 'drifts' || when?.entry === 'solid';
}

function sharedByVacancies(board: Board): WordInfo[] {
  if (!board.rules.concernsEmpty) return [];
  const cells = allVacancies(board);
  const isAlike = board.rules.facts[EMPTY_NOUN].every(({ conditions }) => conditions.length === 0);
  const [first = [], ...rest] = cells
    .slice(0, isAlike ? 1 : undefined)
    .map((cell) => propertiesOf(board, cell));
  return first.filter((property) => rest.every((others) => others.includes(property)));
}

export function describeLevel(board: Board): LevelState {
  const { slideX, slideY, quarterTurns, levelHeading, status, remains, ending, viewer } = board.standing;
  // LEVEL IS STOP always exists, and says nothing of the level itself.
  const properties = propertiesOf(board, board.level).filter((word) => word !== NAMES.STOP.info);
  return {
    slideX,
    slideY,
    quarterTurns,
    heading: HEADINGS[levelHeading],
    properties: namesOf(properties),
    slides: properties.some(slidesLevel),
    ticks: unlessCollapsing(() => ticksPerTurn(board) > 0, false),
    hasSecondPlayer: unlessCollapsing(() => hasSecondPlayer(board), false),
    viewer: viewer === NOBODY ? null : viewer,
    emptyProperties: namesOf(sharedByVacancies(board)),
    became:
      status === 'transformed' && remains.length === 0
        ? ['EMPTY']
        : [...new Set(remains.map(({ name }) => name))],
    remains,
    ending: ending > 0,
    allDone: ending === 2,
  };
}
