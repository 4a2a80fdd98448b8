import type { Entity } from '../../engine/index.ts';
import { count } from '../../text/index.ts';
import { asRead } from '../labels.ts';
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
    ? [
        `The viewer is ${listThings([viewer], session.pack)}, at ${placeOf(viewer)}, heading ${viewer.heading}.`,
      ]
    : [];
}

function introduce(opening: string, things: readonly Entity[], session: Session): string[] {
  if (things.length === 0) return [];
  return [
    `${opening} ${listThings(things, session.pack)}, ${things.length === 1 ? 'at' : 'the first at'} ${placeOf(things[0])}.`,
  ];
}

/** A sentence for each way in which the player steers something. */
export function readYou(session: Session): string[] {
  const having = (word: string): Entity[] =>
    steered(session).filter(({ properties }) => properties.includes(word));
  return [
    ...introduce('You are', having('YOU'), session),
    ...introduce(`${asRead('YOU2', session.pack)} is`, having('YOU2'), session),
    ...readViewer(session),
    ...having('SELECT')
      .slice(0, 1)
      .map((cursor) => tellFooting(session, cursor)),
  ];
}

export function readRules(session: Session): string {
  const rules = new Set(
    session
      .rules()
      .map(({ text, cancelled }) => asRead(text, session.pack) + (cancelled ? ', cancelled' : '')),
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
    objects.length > 0 && `It holds ${listThings(objects, session.pack)}.`,
    loose.length > 0 && `Loose words: ${listThings(loose, session.pack)}.`,
    ...readYou(session),
  ]
    .filter(Boolean)
    .join(' ');
}
