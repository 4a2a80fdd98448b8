import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { afterWalking } from '../../../../editor/nouns/walk.ts';
import type { PaletteEntry, Side } from '../../../../pack/types.ts';
import { buildScene } from '../../../../scene/scene.ts';
import { stillFrame } from '../../../../scene/still-frame.ts';
import { useServices } from '../../../ui/use-services.ts';
import { Surface } from '../../board/surface.ts';
import './walk-preview.css';

interface WalkPreviewProps {
  readonly name: string;
  readonly entry: PaletteEntry;
  readonly side: Side;
}

export function WalkPreview({ name, entry, side }: WalkPreviewProps): VNode {
  const { graphics, theme } = useServices();
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const frame = stillFrame(buildScene(afterWalking(name, entry, side)));
    const surface: Surface = new Surface(graphics, canvas.current!, () => surface.paint(frame, theme.value));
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
