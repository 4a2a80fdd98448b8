import type { Level, Piece, Surroundings } from '../../engine/index.ts';

const STEPS = [-1, 0, 1];

/** What lies around one of `pieces`, which may be a board's entities as they stand. */
export function surroundingsOf(
  { width, height }: Level,
  pieces: readonly Piece[],
  icon: Piece,
): Surroundings {
  const near = pieces.filter(
    (piece) => piece !== icon && Math.abs(piece.x - icon.x) <= 1 && Math.abs(piece.y - icon.y) <= 1,
  );
  const cells = STEPS.flatMap((down) =>
    STEPS.map((across) => {
      const [x, y] = [icon.x + across, icon.y + down];
      if (x < 0 || y < 0 || x >= width || y >= height) return null;
      return near.filter((piece) => piece.x === x && piece.y === y).map(({ name, type }) => ({ name, type }));
    }),
  );
  return { heading: icon.heading, cells };
}
