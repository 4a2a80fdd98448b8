import type { Entity } from '../../engine/index.ts';
import { count } from '../../text/index.ts';
import type { Session } from '../session.ts';
import { listThings, placeOf } from './names.ts';

export function steered(session: Session): Entity[] {
  return session.entities().filter(({ controlled }) => controlled);
}

/** No sentence if the player steers no thing. */
export function readYou(session: Session): string[] {
  const you = steered(session);
  if (you.length === 0) return [];
  const [things, place] = [listThings(you), placeOf(you[0])];
  return [you.length === 1 ? `You are ${things}, at ${place}.` : `You are ${things}, the first at ${place}.`];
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
