import type { Entity } from '../../engine/index.ts';
import { count } from '../../text/index.ts';
import type { Session } from '../session.ts';
import { listThings, placeOf } from './names.ts';
import { tellFooting } from './ways.ts';

export function steered(session: Session): Entity[] {
  return session.entities().filter(({ controlled }) => controlled);
}

export function viewerOf(session: Session): Entity | undefined {
  const { viewer } = session.levelState();
  return viewer === null ? undefined : session.entities().find(({ id }) => id === viewer);
}

export function readViewer(session: Session): string[] {
  const viewer = viewerOf(session);
  return viewer
    ? [`The viewer is ${listThings([viewer])}, at ${placeOf(viewer)}, heading ${viewer.heading}.`]
    : [];
}

function introduce(opening: string, things: readonly Entity[]): string[] {
  if (things.length === 0) return [];
  return [
    `${opening} ${listThings(things)}, ${things.length === 1 ? 'at' : 'the first at'} ${placeOf(things[0])}.`,
  ];
}

/** A sentence for each way in which the player steers something. */
export function readYou(session: Session): string[] {
  const having = (word: string): Entity[] =>
    steered(session).filter(({ properties }) => properties.includes(word));
  return [
    ...introduce('You are', having('YOU')),
    ...introduce('YOU2 is', having('YOU2')),
    ...readViewer(session),
    ...having('SELECT')
      .slice(0, 1)
      .map((cursor) => tellFooting(session, cursor)),
  ];
}

export function readRules(session: Session): string {
  const rules = new Set(
    session.rules().map(({ text, cancelled }) => (cancelled ? `${text}, cancelled` : text)),
  );
  // A list would lose the ends of sentences that have AND in them.
  return rules.size > 0 ? `Rules: ${[...rules].join('. ')}.` : 'There are no rules.';
}

export function readOverview(session: Session): string {
  const { width, height } = session.proof.level;
  const objects = session.entities().filter(({ word }) => !word);
  const loose = session.entities().filter(({ word, reading }) => word && reading === 'loose');
  return [
    `The board has ${count(height, 'row')} and ${count(width, 'column')}.`,
    objects.length > 0 && `It holds ${listThings(objects)}.`,
    loose.length > 0 && `Loose words: ${listThings(loose)}.`,
    ...readYou(session),
  ]
    .filter(Boolean)
    .join(' ');
}
