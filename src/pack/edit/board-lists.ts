import { MAX_ENTRIES } from '../limits.ts';
import type { PackMap } from '../types.ts';
import { count } from '../../text/index.ts';
import { everyBoard } from '../world/ways.ts';
import { withoutUndefined } from '../without-undefined.ts';
import { BOARD_KINDS, boardAt, boardPath, type BoardList } from './board-index.ts';
import { refuseTooManyMoves } from './fields.ts';
import { removeLinks } from './links.ts';
import { newItem, type List } from './list.ts';
import { boardData } from './plain.ts';
import { print, type Style } from './print.ts';
import { dataOf, SourceText } from './source-text.ts';
import { freeNumber, starterMap, starterProof } from './starters.ts';
import { computed, Refusal, rewritten, type WrittenPack } from './written-pack.ts';

/** `boards` is what the list holds after `change`. The field for maps comes with the first, and goes with the last. */
function editList(
  written: WrittenPack,
  name: BoardList,
  boards: readonly PackMap[],
  change: (list: List, style: Style) => void,
): WrittenPack {
  if (name === 'proofs' && boards.length === 0) throw new Refusal('a pack needs at least one proof');
  if (boards.length > MAX_ENTRIES)
    throw new Refusal(`a pack holds at most ${count(MAX_ENTRIES, BOARD_KINDS[name])}`);
  const pack = withoutUndefined({ ...written.pack, [name]: boards.length > 0 ? boards : undefined });
  refuseTooManyMoves(pack);
  const what = `the list of ${name}`;
  let text = SourceText.of(written);
  if (!written.pack[name] && !text.map.soleNode([name])) text = text.set([name], [], what, ['proofs']);
  const node = text.map.soleNode([name]);
  if (
    node?.type !== 'ArrayExpression' ||
    node.elements.some((item) => !item || item.type === 'SpreadElement')
  ) {
    throw computed(what);
  }
  const next = rewritten(
    written,
    text.editList(node, (list) => change(list, text.style)),
    pack,
  );
  return pack[name] ? next : rewritten(next, SourceText.of(next).set([name], undefined, what).source, pack);
}

function insertBoard(written: WrittenPack, name: BoardList, at: number, board: PackMap): WrittenPack {
  return editList(written, name, (written.pack[name] ?? []).toSpliced(at, 0, board), (list, style) => {
    list.insert(at, newItem(print(boardData(board, written.pack), style, list.indent)));
  });
}

/** The new proof joins the chapter of the one before it. */
export function addProof(written: WrittenPack, index: number): WrittenPack {
  const { pack } = written;
  const { chapter } = boardAt(pack, index === 0 ? 0 : index - 1);
  return insertBoard(written, 'proofs', index, { ...starterProof(pack), ...(chapter && { chapter }) });
}

/** It becomes the last board. */
export function addMap(written: WrittenPack): WrittenPack {
  return insertBoard(written, 'maps', written.pack.maps?.length ?? 0, starterMap(written.pack));
}

export function duplicateBoard(written: WrittenPack, index: number): WrittenPack {
  const { pack } = written;
  const [name, at] = boardPath(pack, index);
  const original = boardAt(pack, index);
  const number = freeNumber(original.id, 2, everyBoard(pack));
  const copy = { ...original, id: `${original.id}-${number}`, title: `${original.title} ${number}` };
  const node = SourceText.of(written).map.soleNode([name]);
  // Copied code would share its variables with the original, so such a board is written out.
  if (node?.type !== 'ArrayExpression' || dataOf(node.elements[at]) === undefined) {
    return insertBoard(written, name, at + 1, copy);
  }
  const doubled = editList(written, name, pack[name]!.toSpliced(at + 1, 0, copy), (list) => {
    list.insert(at + 1, list.items[at]);
  });
  const { source } = SourceText.of(doubled)
    .set([name, at + 1, 'id'], copy.id, 'the id')
    .set([name, at + 1, 'title'], copy.title, 'the title');
  return rewritten(written, source, doubled.pack);
}

export function moveBoard(written: WrittenPack, from: number, to: number): WrittenPack {
  const { pack } = written;
  const board = boardAt(pack, from);
  if (board === boardAt(pack, to)) return written;
  const [[name, was], [other, at]] = [boardPath(pack, from), boardPath(pack, to)];
  if (name !== other) throw new Refusal('proofs and maps are listed apart');
  return editList(written, name, pack[name]!.toSpliced(was, 1).toSpliced(at, 0, board), (list) =>
    list.move(was, at),
  );
}

/** Its icons go with it, and it is no longer any map's parent. */
export function deleteBoard(written: WrittenPack, index: number): WrittenPack {
  const { pack } = written;
  const [name, at] = boardPath(pack, index);
  const { id } = boardAt(pack, index);
  return removeLinks(
    editList(written, name, pack[name]!.toSpliced(at, 1), (list) => list.remove(at)),
    id,
  );
}
