import type { Move } from '../../engine/index.ts';
import { formatMoves } from '../moves.ts';
import { boardPath, kindAt, withBoards } from './board-index.ts';
import { after, BOARD_ORDER, refuseTooManyMoves } from './fields.ts';
import { SourceText, spliceAll, type Change } from './source-text.ts';
import { Refusal, rewritten, type WrittenPack } from './written-pack.ts';

function changeOf(written: WrittenPack, index: number, moves: readonly Move[]): Change {
  const { pack } = written;
  return SourceText.of(written).changeFor(
    [...boardPath(pack, index), 'solution'],
    formatMoves(moves),
    `this ${kindAt(pack, index)}'s solution field`,
    after('solution', BOARD_ORDER),
  );
}

/** What `setSolutions` would throw for this board, if anything. */
export function solutionRefusal(written: WrittenPack, index: number): Refusal | undefined {
  try {
    changeOf(written, index, ['W']);
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** Sets the solutions of many boards, by index. The source is parsed once, however many they are. */
export function setSolutions(
  written: WrittenPack,
  solutions: ReadonlyMap<number, readonly Move[]>,
): WrittenPack {
  const pack = withBoards(written.pack, (board, index) =>
    solutions.has(index) ? { ...board, solution: solutions.get(index) } : board,
  );
  refuseTooManyMoves(pack);
  const changes = [...solutions].map(([index, moves]) => changeOf(written, index, moves));
  return rewritten(written, spliceAll(written.source, changes), pack);
}
