import type { Glossary, Level, Piece } from '../engine/index.ts';
import type { Pack, Proof } from '../pack/types.ts';

/** A level without the pack's glossary: the rest of it, its kinds of piece, and the kind and cell of each piece. */
export type FoldedLevel = [
  rest: Omit<Level, 'pieces' | keyof Glossary>,
  kinds: Omit<Piece, 'x' | 'y'>[],
  pieces: number[],
];

/** Its `level` is a `FoldedLevel` as JSON. */
export type FoldedBoard = Omit<Proof, 'level'> & { readonly level: string };

/** A pack with a string for each board, which storage reads far sooner than an object for each piece. */
export interface FoldedPack extends Omit<Pack, 'proofs' | 'maps'> {
  readonly glossary: Glossary;
  readonly proofs: readonly FoldedBoard[];
  readonly maps?: readonly FoldedBoard[];
}

function unfoldLevel(text: string, glossary: Glossary): Level {
  const [rest, kinds, numbers]: FoldedLevel = JSON.parse(text);
  const pieces = numbers.map((number) => {
    const cell = Math.floor(number / kinds.length);
    return { x: cell % rest.width, y: Math.floor(cell / rest.width), ...kinds[number % kinds.length] };
  });
  return { ...glossary, ...rest, pieces };
}

/** Each level is unfolded when it is first read. */
export function unfoldPack({ glossary, proofs, maps, ...about }: FoldedPack): Pack {
  const unfold = (board: FoldedBoard): Proof => {
    let level: Level | undefined;
    return {
      ...board,
      get level() {
        return (level ??= unfoldLevel(board.level, glossary));
      },
    };
  };
  return { ...about, proofs: proofs.map(unfold), ...(maps && { maps: maps.map(unfold) }) };
}
