import { WORDS } from '../../../engine/index.ts';
import { paletteNouns } from '../../../pack/palette.ts';
import type { Proof } from '../../../pack/types.ts';
import type { Session } from '../../../play/session.ts';
import { WORD_GROUPS } from '../../../scene/word-groups.ts';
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
  const present = new Set([...tiles.map(({ name }) => name), ...spelled]);
  const known = [...WORDS.map(({ name }) => name), ...paletteNouns(session.pack.palette)];
  return known.filter((name) => present.has(name));
}

/** Every word of the language once: those on the session's board, those of proofs played, then the rest. */
export function glossarySections(session?: Session, played: readonly Proof[] = []): Section[] {
  const onBoard = session ? wordsOnBoard(session) : [];
  const tiles = played.flatMap(({ level }) => level.pieces.filter(({ type }) => type === 'word'));
  const seen = new Set(tiles.map(({ name }) => name));
  const proofs = session ? [session.proof, ...played] : played;
  const hasMetLetters = proofs.some(({ level }) => level.pieces.some(({ type }) => type === 'letter'));
  const elsewhere = (words: typeof WORDS, met: boolean): string[] =>
    words.map(({ name }) => name).filter((name) => !onBoard.includes(name) && seen.has(name) === met);
  return [
    { title: 'On this board', names: onBoard, met: true },
    { title: 'Met so far', names: elsewhere(WORDS, true), met: true },
    ...WORD_GROUPS.map(({ title, words }) => ({ title, names: elsewhere(words, false), met: false })),
    { title: 'Letters', names: LETTERS, met: hasMetLetters },
  ].filter(({ names }) => names.length > 0);
}
