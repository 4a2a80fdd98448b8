import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { LiveBoard, type BoardSettings } from './live-board.ts';

/** The board in play. It fills its parent, which must have a size of its own. */
export function Board({ session, theme, reducedMotion, markYouHeading, marked }: BoardSettings): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const live = useRef<LiveBoard>(null);
  useLayoutEffect(() => {
    const board = new LiveBoard(canvas.current!, { session, theme, reducedMotion, markYouHeading });
    live.current = board;
    return () => board.close();
  }, [session, theme, reducedMotion, markYouHeading]);
  useLayoutEffect(() => live.current!.mark(marked));
  const label = `The board of ${session.proof.title}`;
  return <canvas ref={canvas} data-testid="board" role="img" aria-label={label} class="board-surface" />;
}
