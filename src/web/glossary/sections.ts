import { WORDS } from '../../engine/index.ts';
import { paletteNouns } from '../../pack/palette.ts';
import type { Session } from '../../play/session.ts';
import { WORD_GROUPS } from '../../scene/word-groups.ts';

export interface Section {
  readonly title: string;
  readonly names: readonly string[];
}

/** The tiles that it started with count too, so that a destroyed board still explains itself. */
function wordsOnBoard(session: Session): string[] {
  const tiles = [...session.proof.level.pieces, ...session.entities()].filter(({ type }) => type === 'word');
  const spelled = session.rules().flatMap(({ text }) => text.split(' '));
  const present = new Set([...tiles.map(({ name }) => name), ...spelled]);
  const known = [...WORDS.map(({ name }) => name), ...paletteNouns(session.pack.palette)];
  return known.filter((name) => present.has(name));
}

/** Every word of the language once, with those on the session's board first. */
export function glossarySections(session?: Session): Section[] {
  const onBoard = session ? wordsOnBoard(session) : [];
  const others = WORD_GROUPS.map(({ title, words }) => ({
    title,
    names: words.map(({ name }) => name).filter((name) => !onBoard.includes(name)),
  }));
  return [{ title: 'On this board', names: onBoard }, ...others].filter(({ names }) => names.length > 0);
}
