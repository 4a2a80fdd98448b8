// An edit names a proof or a map by its index in `everyBoard`, which stays put while an id is being typed.
import type { Pack, PackMap } from '../types.ts';
import { everyBoard } from '../world/ways.ts';
import { Refusal } from './written-pack.ts';

export type BoardList = 'proofs' | 'maps';

export const BOARD_KINDS = { proofs: 'proof', maps: 'map' } as const;

/** The list that holds a board, and its place there. That is also its path in the file. */
export function boardPath({ proofs }: Pack, index: number): [list: BoardList, at: number] {
  return index < proofs.length ? ['proofs', index] : ['maps', index - proofs.length];
}

export function kindAt(pack: Pack, index: number): 'proof' | 'map' {
  return BOARD_KINDS[boardPath(pack, index)[0]];
}

/** A proof is a map without the fields that only maps have. */
export function boardAt(pack: Pack, index: number): PackMap {
  const [list, at] = boardPath(pack, index);
  const board = pack[list]?.[at];
  if (board === undefined) throw new Refusal(`there is no ${BOARD_KINDS[list]} ${at + 1}`);
  return board;
}

/** It is -1 for an id that no board has. */
export function indexOfBoard(pack: Pack, id: string): number {
  return everyBoard(pack).findIndex((board) => board.id === id);
}

/** The pack with each of its proofs and maps changed. */
export function withBoards(pack: Pack, change: (board: PackMap, index: number) => PackMap): Pack {
  const maps = pack.maps?.map((map, at) => change(map, pack.proofs.length + at));
  return { ...pack, proofs: pack.proofs.map(change), ...(maps && { maps }) };
}

export function withBoard(pack: Pack, index: number, board: PackMap): Pack {
  return withBoards(pack, (old, at) => (at === index ? board : old));
}
