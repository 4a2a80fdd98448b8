// What names a board by its id: icons, a board's parent, and what a discovery comes after.
import type { Level, Piece } from '../../engine/index.ts';
import { beside, cellKey, layoutOf } from '../world/layout.ts';
import { quote } from '../../text/index.ts';
import { withoutUndefined } from '../without-undefined.ts';
import { boardPath, withBoards } from './board-index.ts';
import { changePieces } from './boards.ts';
import { SourceText } from './source-text.ts';
import { rewritten, type WrittenPack } from './written-pack.ts';

function replaceParent(written: WrittenPack, was: string, parent: string | undefined): WrittenPack {
  const { pack } = written;
  let text = SourceText.of(written);
  const next = withBoards(pack, (board, index) => {
    if (board.parent !== was) return board;
    text = text.set([...boardPath(pack, index), 'parent'], parent, `the parent of ${quote(board.title)}`);
    return withoutUndefined({ ...board, parent });
  });
  return rewritten(written, text.source, next);
}

function renameInDiscoveries(written: WrittenPack, was: string, id: string): WrittenPack {
  const { pack } = written;
  let text = SourceText.of(written);
  const next = withBoards(pack, (board, index) => {
    if (!board.discoveries?.some(({ after }) => after?.includes(was))) return board;
    const discoveries = board.discoveries.map((discovery, at) => {
      if (!discovery.after?.includes(was)) return discovery;
      const after = discovery.after.map((each) => (each === was ? id : each));
      const path = [...boardPath(pack, index), 'discoveries', at, 'after'];
      text = text.set(path, after, `a discovery of ${quote(board.title)}`);
      return { ...discovery, after };
    });
    return { ...board, discoveries };
  });
  return rewritten(written, text.source, next);
}

export function renameLinks(written: WrittenPack, was: string, id: string): WrittenPack {
  const renamed = changePieces(written, (piece) =>
    piece.icon?.to === was ? { ...piece, icon: { ...piece.icon, to: id } } : piece,
  );
  return renameInDiscoveries(replaceParent(renamed, was, id), was, id);
}

/** A path takes the place of an icon that a way led to, so that what lay beyond can still be reached. */
function pathInPlaceOf(piece: Piece, level: Level): Piece | [] {
  const { ways } = layoutOf(level);
  const { x, y, icon } = piece;
  if (ways.get(cellKey(piece))!.length > 1 || !beside(piece).some((cell) => ways.has(cellKey(cell))))
    return [];
  const state = icon!.state === 'open' ? 'open' : 'hidden';
  return { name: 'LINE', type: 'object', heading: 'right', path: { state }, x, y };
}

export function removeLinks(written: WrittenPack, id: string): WrittenPack {
  const removed = changePieces(written, (piece, level) =>
    piece.icon?.to === id ? pathInPlaceOf(piece, level) : piece,
  );
  return replaceParent(removed, id, undefined);
}
