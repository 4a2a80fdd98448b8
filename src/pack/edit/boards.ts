import { parseExpressionAt } from 'acorn';
import type { Level, Piece } from '../../engine/index.ts';
import type { BoardText } from '../board.ts';
import { setsAnyKey, type Span } from '../source-map.ts';
import type { Pack, Vocabulary } from '../types.ts';
import { quote } from '../../text/index.ts';
import { everyBoard } from '../world/ways.ts';
import { boardAt, boardPath, indexOfBoard, withBoard, withBoards } from './board-index.ts';
import { boardRows, tidyLevel } from './board-rows.ts';
import { List, newItem } from './list.ts';
import { plainSource } from './plain.ts';
import {
  escapeText,
  indentAt,
  newlineOf,
  printEntry,
  printText,
  Rows,
  styleOf,
  type Style,
} from './print.ts';
import { dataOf, editItems, keyOf, SourceText, splice, spliceAll } from './source-text.ts';
import { computed, Refusal, rewritten, sameData, type WrittenPack } from './written-pack.ts';

/** Where the last painted board lies, so that a stroke does not parse the whole file at every cell. */
let painted: { readonly source: string; readonly index: number; readonly span: Span } | undefined;

/** Where a board is spelt out. There is no such place when code makes it, changes it or shares it. */
function boardSpan(written: WrittenPack, index: number): Span | undefined {
  if (painted?.index === index && painted.source === written.source) return painted.span;
  const node = SourceText.of(written).map.soleNode([...boardPath(written.pack, index), 'board']);
  return node && dataOf(node) !== undefined ? node : undefined;
}

export function isBoardComputed(written: WrittenPack, index: number): boolean {
  return index in everyBoard(written.pack) && boardSpan(written, index) === undefined;
}

/** The literal that takes the place of the one at `span`, in the same style. */
export function boardLiteral(
  source: string,
  span: Span,
  level: Level,
  vocabulary: Vocabulary,
  fileStyle: Style,
): string {
  const literal = source.slice(span.start, span.end);
  const style = { ...fileStyle, newline: newlineOf(literal) ?? fileStyle.newline };
  const indent = indentAt(source, span.start);
  const alone = indent + literal;
  const node = parseExpressionAt(alone, 0, { ecmaVersion: 'latest' });
  const old = dataOf(node) as BoardText;
  const rows = boardRows(level, vocabulary, old);

  if (node.type === 'ArrayExpression' && typeof old !== 'string') {
    const list = new List(alone, node, style);
    const mark = list.items[0].text[0];
    editItems(list, old, rows, (row) => printText(row, mark));
    return list.toString();
  }

  const text = String(old);
  const before = text.slice(0, text.search(/\S/));
  const after = text.slice(text.trimEnd().length);
  const lead = /\n([ \t]*)\S/.exec(text)?.[1];
  const mark = literal[0];
  if (mark !== '`') return printText(before + rows.join(`\n${lead ?? ''}`) + after, mark);
  const body = rows.map((row) => escapeText(row, mark)).join(`\n${lead ?? indent + style.step}`);
  return `\`${before}${body}${after}\``.replaceAll('\n', style.newline);
}

/** Why a piece cannot stand in this pack, if its icon names what the pack lacks. */
export function lackOf(pack: Pack, { icon }: Pick<Piece, 'icon'>): string | undefined {
  if (icon && indexOfBoard(pack, icon.to) < 0) return `this pack has no proof or map ${quote(icon.to)}`;
  if (icon?.picture && !Object.hasOwn(pack.palette, icon.picture))
    return `this pack has no object ${quote(icon.picture)}`;
  return undefined;
}

/** Changes pieces wherever they stand. Only the boards that differ are written again. */
export function changePieces(
  written: WrittenPack,
  change: (piece: Piece, level: Level) => Piece | [],
): WrittenPack {
  const { pack } = written;
  const text = SourceText.of(written);
  const changes: { node: Span; literal: string }[] = [];
  const next = withBoards(pack, (board, index) => {
    const pieces = board.level.pieces.flatMap((piece) => change(piece, board.level));
    if (sameData(pieces, board.level.pieces)) return board;
    const node = boardSpan(written, index);
    if (node === undefined) throw computed(`the board of ${quote(board.title)}`);
    const level = { ...board.level, pieces };
    changes.push({ node, literal: boardLiteral(text.source, node, level, pack, text.style) });
    return { ...board, level };
  });
  return rewritten(written, spliceAll(text.source, changes), next);
}

export function setBoard(written: WrittenPack, index: number, given: Level): WrittenPack {
  const { source, file, pack } = written;
  const board = boardAt(pack, index);
  const level = tidyLevel({ ...given, spells: board.level.spells }, pack);
  if (sameData(level, board.level)) return written;
  for (const piece of level.pieces) {
    const lack = lackOf(pack, piece);
    if (lack) throw new Refusal(lack);
  }
  const span = boardSpan(written, index);
  if (span === undefined) throw computed('this board');
  const literal = boardLiteral(source, span, level, pack, styleOf(source, file));
  const next = rewritten(written, splice(source, span, literal), withBoard(pack, index, { ...board, level }));
  painted = { source: next.source, index, span: { start: span.start, end: span.start + literal.length } };
  return next;
}

/** Writes a computed board out in its proof or map or, where that has no place for it, writes out the whole pack. */
export function makeBoardPlain(written: WrittenPack, index: number): WrittenPack {
  const { pack, file } = written;
  const { level } = boardAt(pack, index);
  if (!isBoardComputed(written, index)) return written;
  const text = SourceText.of(written);
  const proof = text.map.soleNode(boardPath(pack, index));
  if (proof?.type !== 'ObjectExpression') return rewritten(written, plainSource(pack, file), pack);

  const at = proof.properties.findLastIndex((item) => setsAnyKey(item) || keyOf(item) === 'board');
  const source = text.editList(proof, (list) => {
    const entry = printEntry('board', new Rows(boardRows(level, pack)), text.style, list.indent);
    if (setsAnyKey(proof.properties[at])) list.insert(at + 1, newItem(entry));
    else list.items[at] = { ...list.items[at], text: entry };
  });
  return rewritten(written, source, pack);
}
