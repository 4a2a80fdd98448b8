import type { Gate, Level, Piece } from '../../engine/index.ts';

const NEVER: Gate = { counts: 'maps', needs: 1 };

/** A level as it stands, for use away from its pack. An open icon is still a way, and a gate stays as it is. */
export function withoutLinks(level: Level): Level {
  const pieces = level.pieces.flatMap(({ icon, path, ...piece }): Piece | [] => {
    const state = (icon ?? path)?.state;
    if (state === undefined) return piece;
    if (state === 'hidden') return [];
    const isOpen = state === 'open' || state === 'won';
    return { ...piece, path: isOpen ? { state: 'open' } : { state: 'shut', gate: path?.gate ?? NEVER } };
  });
  return { ...level, pieces };
}
