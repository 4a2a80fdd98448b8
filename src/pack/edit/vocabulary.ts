// What the edits of nouns and of words share.
import type { Pack, Vocabulary } from '../types.ts';
import { quote } from '../../text/index.ts';
import { glossaryOf } from '../vocabulary.ts';
import { namedBy, namesInNeeds } from '../words-in-use.ts';
import { everyBoard } from '../world/ways.ts';
import { withoutUndefined } from '../without-undefined.ts';
import { withBoards } from './board-index.ts';
import { keyOf, type SourceText } from './source-text.ts';
import { computed, sameData } from './written-pack.ts';

/** The keys of one of the pack's tables, as they are written. It is undefined when the pack has no such field. */
export function writtenKeys(
  text: SourceText,
  field: 'palette' | 'words' | 'labels' | 'places',
  what: string,
): string[] | undefined {
  const node = text.map.soleNode([field]);
  if (node === undefined) {
    const root = text.map.soleNode([]);
    if (root?.type === 'ObjectExpression' && root.properties.map(keyOf).includes(undefined))
      throw computed(what);
    return undefined;
  }
  const keys = node.type === 'ObjectExpression' ? node.properties.map(keyOf) : [undefined];
  if (!keys.every((key) => key !== undefined)) throw computed(what);
  return keys;
}

/** The first place that uses a noun or a word, for a message. */
export function placeOfUse(pack: Pack, name: string): string | undefined {
  const { words = {} } = pack;
  const board = everyBoard(pack).find(
    (each) =>
      each.level.pieces.some(
        (piece) => (piece.name === name && piece.type !== 'letter') || piece.icon?.picture === name,
      ) ||
      Object.values(each.level.spells ?? {}).includes(name) ||
      namesInNeeds(each).includes(name),
  );
  if (board) return quote(board.title);
  const word = Object.keys(words).find((other) => other !== name && namedBy(words[other]).includes(name));
  return word && `the rules of ${word}`;
}

/** The pack with other nouns or words, which each of its levels carries too. */
export function withVocabulary(pack: Pack, { palette, words }: Vocabulary): Pack {
  const glossary = glossaryOf({ palette, words });
  const changed = sameData(glossary, glossaryOf(pack))
    ? pack
    : withBoards(pack, ({ level: { width, height, pieces }, ...board }) => ({
        ...board,
        level: { width, height, pieces, ...glossary },
      }));
  return withoutUndefined({ ...changed, palette, words });
}
