import type { Cell, Level, Piece, Surroundings } from '../../engine/index.ts';

const STEPS = [-1, 0, 1];

export function isNear(a: Cell, b: Cell): boolean {
  return Math.abs(a.x - b.x) <= 1 && Math.abs(a.y - b.y) <= 1;
}

/** What lies around one of `pieces`, which may be a board's entities as they stand. */
export function surroundingsOf(
  { width, height }: Level,
  pieces: readonly Piece[],
  icon: Piece,
): Surroundings {
  const near = pieces.filter((piece) => piece !== icon && isNear(piece, icon));
  const cells = STEPS.flatMap((down) =>
    STEPS.map((across) => {
      const [x, y] = [icon.x + across, icon.y + down];
      if (x < 0 || y < 0 || x >= width || y >= height) return null;
      return near.filter((piece) => piece.x === x && piece.y === y).map(({ name, type }) => ({ name, type }));
    }),
  );
  return { heading: icon.heading, cells };
}
