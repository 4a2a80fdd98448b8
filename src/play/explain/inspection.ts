import {
  type Cell,
  type Claim,
  type Entity,
  type Kind,
  type Occupant,
  wordInfo,
} from '../../engine/index.ts';
import type { Vocabulary } from '../../pack/types.ts';
import { wordOf } from '../../pack/vocabulary.ts';
import { andList, capitalised } from '../../text/index.ts';
import { asRead, isolatedLabel, withLabels } from '../labels.ts';
import { listRules, phrase } from '../phrase.ts';
import type { Session } from '../session.ts';
import { groupBy } from './group-by.ts';
import { listThings, placeOf } from './names.ts';
import { because, spoken, type Statement } from './reasons.ts';
import { nameWay } from './ways.ts';

/** What there is to say of one thing in a cell. It has at least one of the two. */
export interface ThingReport {
  /** What a tile means, or where an icon leads. */
  readonly meaning: string | null;
  /** What the rules make of it now, and which of them it helps to spell. */
  readonly standing: Statement | null;
}

export function letterMeaning(name: string): string {
  if (name === 'SHARP') return 'Raises a note by a semitone, after PLAY and a letter.';
  if (name === 'FLAT') return 'Lowers a note by a semitone, after PLAY and a letter.';
  return 'Spells a word with the letters in line with it.';
}

export function meaningOf({ name, type }: Kind, vocabulary: Vocabulary): string {
  if (type === 'letter') return `Letter ${name}: ${letterMeaning(name)}`;
  const label = isolatedLabel(name, vocabulary);
  const meaning = wordOf(vocabulary, name)?.meaning;
  return `Word ${label ?? name}: ${meaning ? withLabels(meaning, vocabulary) : `Every ${label ?? name.toLowerCase()} on the board.`}`;
}

function distinct(texts: readonly string[]): string[] {
  return [...new Set(texts)];
}

/** Such as `is PUSH and does not have KEY`. */
function predicateOf(claims: readonly Claim[], vocabulary: Vocabulary): string {
  if (claims.length === 0) return 'has no rule';
  const clauses = groupBy(claims, ({ verb, negated }) => `${verb} ${negated}`).map((alike) => {
    const [plain, negated] = wordInfo(alike[0].verb)!.said!;
    return `${alike[0].negated ? negated : plain} ${andList(distinct(alike.map(({ target }) => asRead(target, vocabulary))))}`;
  });
  return andList(clauses);
}

/** What no rule tells of a thing, each as a phrase to follow its name. */
function rolesOf(session: Session, { id, holder, heading, headingMatters }: Entity): string[] {
  const isViewer = id === session.levelState().viewer;
  const holders = session.entities().filter((each) => each.id === holder);
  return [
    ...(isViewer ? ['the viewer'] : []),
    ...(headingMatters || isViewer ? [`heading ${heading}`] : []),
    ...(holders.length > 0 ? [`held by ${listThings(holders, session.pack)}`] : []),
  ];
}

function standingOf(session: Session, { id, name, type, claims }: Occupant): Statement | null {
  const isTile = type !== 'object';
  const entity = session.entities().find((each) => each.id === id);
  const roles = entity ? rolesOf(session, entity).join(', ') : '';
  const causes = distinct(claims.flatMap(({ rule }) => rule ?? []));
  const spelled = session.rules().filter(({ tiles }) => id !== null && tiles.includes(id));
  const spells = listRules(distinct(spelled.map(({ text }) => text)));

  // That a tile can be pushed goes without saying.
  if (isTile && causes.length === 0 && !roles)
    return spelled.length > 0 ? { fact: '', grounds: phrase`It is part of ${spells}` } : null;
  const subject = isTile
    ? 'This tile'
    : (isolatedLabel(name, session.pack) ?? capitalised(name.toLowerCase()));
  const predicate = predicateOf(claims, session.pack);
  return {
    fact: roles ? `${subject}, ${roles}, ${predicate}` : `${subject} ${predicate}`,
    grounds: spelled.length > 0 ? phrase`${because(causes)}, and it is part of ${spells}` : because(causes),
  };
}

function reportOn(session: Session, occupant: Occupant): ThingReport {
  const way = nameWay(session.entities().find(({ id }) => id === occupant.id) ?? {});
  if (way === undefined)
    return {
      meaning: occupant.type === 'object' ? null : meaningOf(occupant, session.pack),
      standing: standingOf(session, occupant),
    };
  const isRuled = occupant.claims.some(({ rule }) => rule !== null);
  return { meaning: `${capitalised(way)}.`, standing: isRuled ? standingOf(session, occupant) : null };
}

function readReport({ meaning, standing }: ThingReport, vocabulary: Vocabulary): string {
  return [meaning, standing && spoken(standing, vocabulary)].filter(Boolean).join(' ');
}

/** What a cell holds, topmost first, without repeats. A vacant cell that no rule touches gives nothing. */
export function inspect(session: Session, cell: Cell): ThingReport[] {
  const reports = session
    .occupants(cell)
    .filter(({ id, claims }) => id !== null || claims.length > 0)
    .map((occupant) => reportOn(session, occupant));
  return groupBy(reports.toReversed(), (report) => readReport(report, session.pack)).map(([first]) => first);
}

/** The contents come first, since a listener cuts the rest short. */
export function readCell(session: Session, cell: Cell): string {
  return `${
    inspect(session, cell)
      .map((report) => readReport(report, session.pack))
      .join(' ') || 'Empty.'
  } ${capitalised(placeOf(cell))}.`;
}
