import { wordIn, type WordInfo } from '../../../engine/index.ts';
import { paletteNouns } from '../../../pack/palette.ts';
import type { Proof, Vocabulary } from '../../../pack/types.ts';
import { wordsOf } from '../../../pack/vocabulary.ts';
import { definitionsOf, namedBy } from '../../../pack/words-in-use.ts';
import type { Session } from '../../../play/session.ts';
import { wordGroups } from '../../../scene/word-groups.ts';
import { LETTERS } from './examples.ts';

export interface Section {
  readonly title: string;
  readonly names: readonly string[];
  /** Whether the player has come across these words. */
  readonly met: boolean;
}

/** The tiles that it started with count too, so that a destroyed board still explains itself. */
function wordsOnBoard(session: Session): string[] {
  const tiles = [...session.proof.level.pieces, ...session.entities()].filter(({ type }) => type === 'word');
  const spelled = session.rules().flatMap(({ text }) => text.split(' '));
  const written = [...tiles.map(({ name }) => name), ...spelled];
  // To understand one of the pack's own words, a player needs those that define it.
  const { palette, words } = session.pack;
  const present = new Set([...written, ...Object.values(definitionsOf(written, words)).flatMap(namedBy)]);
  const known = [...wordsOf(session.pack).map(({ name }) => name), ...paletteNouns(palette)];
  return known.filter((name) => present.has(name));
}

/** Every word that the pack has, once: those on the session's board, those of proofs played, then the rest. */
export function glossarySections(session?: Session, played: readonly Proof[] = []): Section[] {
  const onBoard = session ? wordsOnBoard(session) : [];
  const vocabulary: Vocabulary = session?.pack ?? { palette: {} };
  // Another pack's noun can have the name of a word.
  const tiles = played.flatMap(({ level }) =>
    level.pieces.filter(({ name, type }) => type === 'word' && wordIn(level, name)),
  );
  const groups = wordGroups(vocabulary);
  const seen = new Set(tiles.map(({ name }) => name));
  const proofs = session ? [session.proof, ...played] : played;
  const hasMetLetters = proofs.some(({ level }) => level.pieces.some(({ type }) => type === 'letter'));
  const known = wordsOf(vocabulary);
  const elsewhere = (words: readonly WordInfo[], met: boolean): string[] =>
    words.map(({ name }) => name).filter((name) => !onBoard.includes(name) && seen.has(name) === met);
  return [
    { title: 'On this board', names: onBoard, met: true },
    { title: 'Met so far', names: elsewhere(known, true), met: true },
    ...groups.map(({ title, words }) => ({ title, names: elsewhere(words, false), met: false })),
    { title: 'Letters', names: LETTERS, met: hasMetLetters },
  ].filter(({ names }) => names.length > 0);
}
