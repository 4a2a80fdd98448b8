// What the edits of nouns and of words share.
import type { Pack, Vocabulary } from '../types.ts';
import { quote } from '../../text/index.ts';
import { glossaryOf } from '../vocabulary.ts';
import { namedBy, namesInNeeds } from '../words-in-use.ts';
import { keyOf, type SourceText } from './source-text.ts';
import { computed, sameData, withoutUndefined } from './written-pack.ts';

/** The keys of the pack's palette or words, as they are written. It is undefined when the pack has no such field. */
export function writtenKeys(
  text: SourceText,
  field: 'palette' | 'words',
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
export function placeOfUse({ proofs, words = {} }: Pack, name: string): string | undefined {
  const proof = proofs.find(
    (each) =>
      each.level.pieces.some((piece) => piece.name === name && piece.type !== 'letter') ||
      namesInNeeds(each).includes(name),
  );
  if (proof) return quote(proof.title);
  const word = Object.keys(words).find((other) => other !== name && namedBy(words[other]).includes(name));
  return word && `the rules of ${word}`;
}

/** The pack with other nouns or words, which each of its levels carries too. */
export function withVocabulary(pack: Pack, { palette, words }: Vocabulary): Pack {
  const glossary = glossaryOf({ palette, words });
  const proofs = sameData(glossary, glossaryOf(pack))
    ? pack.proofs
    : pack.proofs.map(({ level: { width, height, pieces }, ...proof }) => ({
        ...proof,
        level: { width, height, pieces, ...glossary },
      }));
  return withoutUndefined({ ...pack, palette, words, proofs });
}
