/** Where play starts in an imported pack, and how every level can be come to. */
import { playedOut } from '../../world/played-out.ts';
import { BUILT_IN_PALETTE } from '../../palette.ts';
import type { PackMap } from '../../types.ts';
import type { Context, ImportedLevel } from './boards.ts';

/** In the order of their icons' labels. */
function linkedFrom({ draft }: ImportedLevel, find: Context['find']): ImportedLevel[] {
  return draft.pieces
    .flatMap(({ link }) => link ?? [])
    .sort((a, b) => a.rank - b.rank)
    .map(({ file }) => find(file))
    .filter((level) => typeof level === 'object');
}

/** From these `starts`, map by map. Then maps that nothing links, the fullest first, and then the rest. */
export function inPlayingOrder(
  levels: readonly ImportedLevel[],
  starts: readonly ImportedLevel[],
  find: Context['find'],
): ImportedLevel[] {
  const links = new Map(levels.map((level) => [level, linkedFrom(level, find)]));
  const linked = new Set([...links.values()].flat());
  const maps = levels
    .filter(({ draft }) => draft.isMap)
    .sort(
      (a, b) => Number(linked.has(a)) - Number(linked.has(b)) || links.get(b)!.length - links.get(a)!.length,
    );
  const ordered = new Set<ImportedLevel>();
  for (const start of [...starts, ...maps, ...levels]) {
    const queue = ordered.has(start) ? [] : [start];
    ordered.add(start);
    for (const level of queue) {
      for (const next of links.get(level)!) if (!ordered.has(next) && ordered.add(next)) queue.push(next);
    }
  }
  return [...ordered];
}

/**
 * The ids of the boards that no play would reach from the first map and from those that are `open`. Maps go first,
 * so that what lies on one is left for its icons to open.
 */
export function unreached(
  proofs: readonly PackMap[],
  maps: readonly PackMap[],
  open: ReadonlySet<string>,
): string[] {
  const found = new Set<string>();
  const marked = (board: PackMap): PackMap => ({ ...board, open: open.has(board.id) || found.has(board.id) });
  const reach = (): Set<string> =>
    playedOut({ palette: BUILT_IN_PALETTE, proofs: proofs.map(marked), maps: maps.map(marked) }).openIds();
  let reached = reach();
  for (const { id } of maps) if (!reached.has(id)) found.add(id);
  if (found.size > 0) reached = reach();
  for (const { id } of proofs) if (!reached.has(id)) found.add(id);
  return [...found];
}
