import {
  type Cell,
  type Claim,
  type Entity,
  type Occupant,
  type Piece,
  wordInfo,
} from '../../../engine/index.ts';
import type { Session } from '../../../play/session.ts';
import { nameOf } from '../../ui/wording.ts';

export function capital(text: string): string {
  return text.replace(/^./u, (first) => first.toUpperCase());
}

export function placeOf({ x, y }: Cell): string {
  return `row ${y + 1}, column ${x + 1}`;
}

/** Each text once, with a count where there are several. */
export function tally(texts: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const text of texts) counts.set(text, (counts.get(text) ?? 0) + 1);
  return [...counts].map(([text, count]) => (count > 1 ? `${text} times ${count}` : text));
}

export function steered(session: Session): Entity[] {
  return session.entities().filter(({ properties }) => properties.includes('YOU'));
}

export interface ThingReport extends Pick<Piece, 'name' | 'type'> {
  /** For a tile: what it means, as a whole sentence. */
  readonly meaning: string;
  /** Such as `Rock is PUSH and not STOP`. Empty for a tile that no sentence touches. */
  readonly summary: string;
  /** The sentences that make it so. */
  readonly because: readonly string[];
  /** For a tile: the sentences that it helps to spell. */
  readonly spells: readonly string[];
}

const VERBS: Readonly<Record<string, readonly [plain: string, negated: string]>> = {
  IS: ['is', 'is not'],
  HAS: ['has', 'does not have'],
  MAKE: ['makes', 'does not make'],
  EAT: ['eats', 'does not eat'],
  WRITE: ['writes', 'does not write'],
};

function predicateOf(claims: readonly Claim[]): string {
  const targets = new Map<string, Set<string>>();
  for (const { verb, negated, target } of claims) {
    const phrase = VERBS[verb][Number(negated)];
    targets.set(phrase, (targets.get(phrase) ?? new Set<string>()).add(target));
  }
  return [...targets].map(([phrase, names]) => `${phrase} ${[...names].join(' and ')}`).join(', and ');
}

export function meaningOf(tile: Pick<Piece, 'name' | 'type'>): string {
  const meaning =
    tile.type === 'letter'
      ? 'Spells a word with the letters in line with it.'
      : (wordInfo(tile.name)?.meaning ?? `Every ${tile.name.toLowerCase()} on the board.`);
  return `${capital(nameOf(tile))}: ${meaning}`;
}

function reportOn(session: Session, occupant: Occupant): ThingReport {
  const { id, name, type, claims } = occupant;
  const spelled = session.rules().filter(({ tiles }) => id !== null && tiles.includes(id));
  const heading = session.entities().find((entity) => entity.id === id && entity.headingMatters)?.heading;
  const because = [...new Set(claims.flatMap(({ rule }) => rule ?? []))];
  const isTile = type !== 'object';
  const subject = isTile ? 'This tile' : capital(nameOf(occupant));
  const summary = `${subject} ${predicateOf(claims) || 'has no rule'}${heading ? `, heading ${heading}` : ''}`;
  return {
    name,
    type,
    meaning: isTile ? meaningOf(occupant) : '',
    // That a tile can be pushed goes without saying.
    summary: isTile && because.length === 0 && !heading ? '' : summary,
    because,
    spells: [...new Set(spelled.map(({ text }) => text))],
  };
}

/** What a cell holds, topmost first and each kind once. A vacant cell that no rule touches gives nothing. */
export function inspect(session: Session, cell: Cell): ThingReport[] {
  const occupants = session.occupants(cell).filter(({ id, claims }) => id !== null || claims.length > 0);
  const reports = occupants.toReversed().map((occupant) => reportOn(session, occupant));
  return [...new Map(reports.map((report) => [report.meaning + report.summary, report])).values()];
}

/** The contents come first, since a listener cuts the rest short. */
export function readCell(session: Session, cell: Cell): string {
  const things = inspect(session, cell).map(({ meaning, summary, because, spells }) => {
    const reason = because.length > 0 ? `, by ${because.join(' and ')}` : '';
    const part = spells.length > 0 && `Part of ${spells.join(' and ')}.`;
    return [meaning, summary && `${summary}${reason}.`, part].filter(Boolean).join(' ');
  });
  return `${things.join(' ') || 'Empty.'} ${capital(placeOf(cell))}.`;
}

export function readRules(session: Session): string {
  const rules = new Set(
    session.rules().map(({ text, cancelled }) => (cancelled ? `${text}, cancelled` : text)),
  );
  return rules.size > 0 ? `Rules: ${[...rules].join('. ')}.` : 'There are no rules.';
}

export function readYou(session: Session): string {
  const you = steered(session);
  if (you.length === 0) return '';
  if (you.length === 1) return `You are ${nameOf(you[0])}, ${placeOf(you[0])}.`;
  return `You are ${tally(you.map(nameOf)).join(' and ')}, the first at ${placeOf(you[0])}.`;
}

export function readOverview(session: Session): string {
  const { width, height } = session.proof.level;
  const objects = tally(session.entities().flatMap((entity) => (entity.word ? [] : nameOf(entity))));
  const loose = session.entities().filter(({ word, reading }) => word && reading === 'loose');
  return [
    `${height} by ${width}, rows by columns.`,
    objects.length > 0 && `Objects: ${objects.join(', ')}.`,
    loose.length > 0 && `Loose words: ${tally(loose.map(({ name }) => name)).join(', ')}.`,
    readYou(session),
  ]
    .filter(Boolean)
    .join(' ');
}
