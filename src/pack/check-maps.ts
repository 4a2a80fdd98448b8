import type { Piece } from '../engine/index.ts';
import type { Checker } from './checker.ts';
import type { Path } from './fault.ts';
import { complaint } from './messages.ts';
import { nearest } from './nearest.ts';
import { layoutOf } from './world/layout.ts';
import { playedOut } from './world/played-out.ts';
import { everyBoard } from './world/ways.ts';
import type { Atlas } from './world/world.ts';

/** Where a board stands in the file, and where one of its pieces does. */
export interface BoardSpots {
  readonly path: Path;
  readonly locate: (piece: Piece) => { readonly path: Path; readonly offset: number };
}

function checkLinks(
  atlas: Atlas,
  spots: ReadonlyMap<string, BoardSpots>,
  ids: ReadonlySet<string>,
  checker: Checker,
): void {
  for (const { id, level } of everyBoard(atlas)) {
    const named = new Set<string>();
    for (const piece of level.pieces) {
      const to = piece.icon?.to;
      if (to === undefined || ids.has(to) || named.size === named.add(to).size || checker.full) continue;
      checker.report({
        ...complaint('icon-leads-nowhere', { text: to, meant: nearest(to, [...ids]) }),
        ...spots.get(id)!.locate(piece),
      });
    }
  }
  const mapIds = new Set(atlas.maps?.map(({ id }) => id));
  for (const { id, parent } of everyBoard(atlas)) {
    if (parent === undefined || (parent !== id && mapIds.has(parent))) continue;
    checker.report({
      ...complaint('parent-unknown', { id: parent }),
      path: [...spots.get(id)!.path, 'parent'],
    });
  }
}

function checkReach(atlas: Atlas, spots: ReadonlyMap<string, BoardSpots>, checker: Checker): void {
  const world = playedOut(atlas);
  const open = world.openIds();
  for (const [id, { path, locate }] of spots) {
    if (!open.has(id)) {
      checker.report({ ...complaint('never-reached', { id }), path: [...path, 'id'] });
      continue;
    }
    for (const piece of [...layoutOf(world.board(id)!.level).ways.values()].flat()) {
      const gate = piece.path?.gate;
      const most = gate ? world.count(gate.counts, id) : 0;
      if (gate && most < gate.needs)
        checker.report({ ...complaint('gate-never-opens', { ...gate, most }), ...locate(piece) });
    }
  }
}

/** `ids` has every id in the file, also of boards that could not be read. */
export function checkMaps(
  atlas: Atlas,
  spots: ReadonlyMap<string, BoardSpots>,
  ids: ReadonlySet<string>,
  checker: Checker,
): void {
  checkLinks(atlas, spots, ids, checker);
  if (atlas.maps && checker.faults.length === 0) checkReach(atlas, spots, checker);
}
