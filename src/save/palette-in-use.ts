import { BUILT_IN_PALETTE } from '../pack/palette.ts';
import type { Palette, Proof, Vocabulary } from '../pack/types.ts';
import { hasWord } from '../pack/vocabulary.ts';
import { definitionsOf, namedBy, wordsInUse } from '../pack/words-in-use.ts';

/** The entries that playing these proofs, or explaining their words, can call for. Letter tiles might spell any noun, unless their board lists them. */
export function paletteInUse(
  palette: Palette,
  proofs: readonly Proof[],
  also: readonly string[] = [],
): Palette {
  const pieces = proofs.flatMap(({ level }) => level.pieces);
  if (proofs.some(({ level }) => !level.spells && level.pieces.some(({ type }) => type === 'letter')))
    return palette;
  const definitions = new Set(proofs.flatMap(({ level }) => Object.values(level.words ?? {})));
  const named = new Set([
    ...pieces.map(({ name }) => name),
    ...pieces.flatMap(({ icon }) => icon?.picture ?? []),
    ...[...definitions].flatMap(namedBy),
    ...proofs.flatMap(({ level }) => Object.values(level.spells ?? {})),
    ...also,
  ]);
  return Object.fromEntries(Object.entries(palette).filter(([noun]) => named.has(noun)));
}

/** As much of a pack's nouns and words as one proof needs to stand alone, along with these names. */
export function vocabularyFor(pack: Vocabulary, proof: Proof, also: readonly string[]): Vocabulary {
  const words = definitionsOf([...Object.keys(wordsInUse(proof.level)), ...also], pack.words);
  const nouns = paletteInUse(pack.palette, [{ ...proof, level: { ...proof.level, words } }], also);
  const vocabulary = {
    palette: { ...BUILT_IN_PALETTE, ...nouns },
    ...(Object.keys(words).length > 0 && { words }),
  };
  const labels = Object.entries(pack.labels ?? {}).filter(
    // A noun that is left out gives its name back to the language's word, which must not get the noun's label.
    ([name]) => (name in pack.palette ? name in vocabulary.palette : hasWord(vocabulary, name)),
  );
  return {
    ...vocabulary,
    ...(labels.length > 0 && { labels: Object.fromEntries(labels) }),
    ...(pack.lang && { lang: pack.lang }),
  };
}
