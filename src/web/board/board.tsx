import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { LiveBoard, type BoardSettings } from './live-board.ts';

/** The board in play. It fills its parent, which must have a size of its own. */
export function Board({ session, theme, reducedMotion, markYouHeading }: BoardSettings): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const board = new LiveBoard(canvas.current!, { session, theme, reducedMotion, markYouHeading });
    return () => board.close();
  }, [session, theme, reducedMotion, markYouHeading]);
  const label = `The board of ${session.proof.title}`;
  return <canvas ref={canvas} data-testid="board" role="img" aria-label={label} class="board-surface" />;
}
