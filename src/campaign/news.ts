import type { Kind } from '../engine/index.ts';
import type { World } from '../pack/world/world.ts';
import { isSame } from '../save/record.ts';
import { andList, count } from '../text/index.ts';

/** More titles than this are counted. */
const MAX_NAMED = 3;

export function nameRemains(things: readonly Kind[]): string {
  const names = things.map(({ name, type }) => (type === 'object' ? name : `the word ${name}`));
  return names.length > 0 ? andList(new Set(names)) : 'EMPTY';
}

/** What has happened since a map was last seen, in sentences. */
export function newsOf(map: string, before: World, after: World): string[] {
  const titleOf = (id: string): string => `“${after.board(id)!.title}”`;
  const wasOpen = before.openIds();
  const opened = [...after.openIds()].filter((id) => !wasOpen.has(id));
  // What opens inside a newly open map is that map's news, and it has no other.
  const isNewsElsewhere = (id: string): boolean =>
    wasOpen.has(map) && after.map(id) !== undefined && wasOpen.has(after.parentOf(id)!);
  const near = opened.filter((id) => after.linksOn(map).includes(id) || isNewsElsewhere(id));
  const changed = after
    .linksOn(map)
    .filter((id) => after.board(id) && !isSame(before.remainsOf(id), after.remainsOf(id)));
  return [
    ...changed.slice(0, MAX_NAMED).map((id) => {
      const remains = after.remainsOf(id);
      return remains ? `${titleOf(id)} became ${nameRemains(remains)}.` : `${titleOf(id)} is itself again.`;
    }),
    ...(after.isWon(map) && !before.isWon(map) ? ['This map is cleared!'] : []),
    ...(near.length === 0
      ? []
      : [`Now open: ${near.length > MAX_NAMED ? count(near.length, 'place') : andList(near.map(titleOf))}.`]),
  ];
}
