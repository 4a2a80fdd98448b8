import type { Cell } from '../../engine/index.ts';
import { checkMaps, type BoardSpots } from '../../pack/check-maps.ts';
import { Checker } from '../../pack/checker.ts';
import type { Pack, PackMap, Problem } from '../../pack/types.ts';
import { layoutOf } from '../../pack/world/layout.ts';
import { everyBoard } from '../../pack/world/ways.ts';
import { World } from '../../pack/world/world.ts';
import { andList, capitalised, count } from '../../text/index.ts';
import type { Finding } from './findings.ts';

/** One of the checker's warnings about maps, placed on a board instead of in the file. */
export interface MapWarning {
  /** The id of that board. */
  readonly board: string;
  readonly cell?: Cell;
  readonly text: string;
}

/** `problems` are those of the pack's file. Playing a world out takes time, so it is done again only if they have any such. */
export function mapWarnings(pack: Pack, problems: readonly Problem[]): MapWarning[] {
  if (!problems.some(({ code }) => code === 'never-reached' || code === 'gate-never-opens')) return [];
  const spots = new Map(
    everyBoard(pack).map(({ id }): [string, BoardSpots] => [
      id,
      { path: [id], locate: ({ x, y }) => ({ path: [id, x, y], offset: 0 }) },
    ]),
  );
  const checker = new Checker();
  checkMaps(pack, spots, new Set(spots.keys()), checker);
  return checker.warnings.map(({ path: [id, x, y], message }) => {
    const board = String(id);
    if (typeof x !== 'number' || typeof y !== 'number') return { board, text: capitalised(message) };
    return { board, cell: { x, y }, text: `Column ${x + 1}, row ${y + 1}: ${message}` };
  });
}

/** A board's own warnings, and then those of the boards out of reach that it is the place to mend, each at its icon. */
export function warningsOn(pack: Pack, id: string, warnings: readonly MapWarning[]): MapWarning[] {
  if (warnings.length === 0) return [];
  const world = new World(pack);
  const { icons } = layoutOf(world.board(id)!.level);
  const beyond = warnings.flatMap((warning): MapWarning | [] => {
    if (warning.cell || warning.board === id) return [];
    const cell = icons.find(({ icon }) => icon!.to === warning.board);
    if (cell) return { ...warning, cell };
    return id === pack.maps?.[0].id && world.parentOf(warning.board) === undefined ? warning : [];
  });
  return [...warnings.filter(({ board }) => board === id), ...beyond];
}

/** What stands in for the solver's verdict on a map that has no solution, and so is no puzzle. */
export function mapFindings(pack: Pack, map: PackMap): { verdict: Finding; detail: Finding } {
  const world = new World(pack);
  const proofs = world.proofsOn(map.id).length;
  const maps = world.linksOn(map.id).length - proofs;
  const parts = [proofs > 0 && count(proofs, 'proof'), maps > 0 && count(maps, 'map')].flatMap(
    (part) => part || [],
  );
  const verdict: Finding =
    parts.length > 0
      ? { tone: 'good', text: `Leads to ${andList(parts)}` }
      : { tone: 'unsure', text: 'This map has no icons yet' };
  if (parts.length > 0 && layoutOf(map.level).cursors.length === 0)
    return { verdict, detail: { tone: 'unsure', text: 'Nothing is SELECT, so the map has no cursor' } };
  const wins = world.winsToClear(map);
  if (wins > proofs)
    return {
      verdict,
      detail: {
        tone: 'bad',
        text: `It takes ${count(wins, 'win')} to clear, and has ${count(proofs, 'proof')}`,
      },
    };
  return {
    verdict,
    detail: {
      tone: 'good',
      text: wins > 0 ? `Cleared by ${count(wins, 'win')}` : 'No count of wins clears it',
    },
  };
}
