import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Piece } from '../../../../engine/index.ts';
import type { PaletteEntry, Side } from '../../../../pack/types.ts';
import { Session } from '../../../../play/session.ts';
import { stillFrame } from '../../../../scene/still-frame.ts';
import { buildScene } from '../../../../scene/scene.ts';
import { Surface } from '../../board/surface.ts';
import { theme } from '../../../platform/storage/settings.ts';

function afterWalking(name: string, entry: PaletteEntry, side: Side): Session {
  const words = [name, 'IS', 'YOU'].map((word, x): Piece => ({
    name: word,
    type: 'word',
    x,
    y: 0,
    heading: 'right',
  }));
  const pieces: Piece[] = [...words, { name, type: 'object', x: 1, y: 1, heading: 'right' }];
  const proof = { id: 'walk', title: '', hints: [], level: { width: 3, height: 2, pieces, nouns: [name] } };
  const session = new Session(
    { id: 'preview', title: '', palette: { [name]: entry }, proofs: [proof] },
    proof,
  );
  session.step(side === 'left' ? 'L' : 'R');
  return session;
}

interface WalkPreviewProps {
  readonly name: string;
  readonly entry: PaletteEntry;
  readonly side: Side;
}

/** A noun after one real step, so that a wrong `faces` shows as walking backwards. */
export function WalkPreview({ name, entry, side }: WalkPreviewProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const frame = stillFrame(buildScene(afterWalking(name, entry, side)));
    const surface: Surface = new Surface(canvas.current!, () => surface.paint(frame, theme.value));
    return () => surface.close();
  }, [name, entry, side, theme.value]);
  return (
    <figure class="walk-preview">
      <div>
        <canvas ref={canvas} aria-hidden="true" class="board-surface" />
      </div>
      <figcaption>{side === 'left' ? '← Walking left' : 'Walking right →'}</figcaption>
    </figure>
  );
}
