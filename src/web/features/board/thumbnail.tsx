import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Session } from '../../../play/session.ts';
import { buildScene } from '../../../scene/scene.ts';
import { stillFrame } from '../../../scene/still-frame.ts';
import type { Graphics } from '../../platform/graphics/graphics.ts';
import type { LoadedProof } from '../../platform/shelf/shelf.ts';
import { useServices } from '../../ui/use-services.ts';
import { Surface } from './surface.ts';
import './thumbnail.css';

/** It holds pixels only while it is in or near view. */
function StartingBoard({ pack, proof, graphics }: LoadedProof & { graphics: Graphics }): JSX.Element {
  const { theme } = useServices();
  const canvasRef = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const canvas = canvasRef.current!;
    let surface: Surface | undefined;
    const observer = new IntersectionObserver(
      (entries) => {
        surface?.close();
        if (entries.at(-1)?.isIntersecting) {
          const frame = stillFrame(buildScene(new Session(pack, proof)));
          surface = new Surface(graphics, canvas, () => surface?.paint(frame, theme.value));
        } else canvas.width = 0;
      },
      { rootMargin: '300px' },
    );
    observer.observe(canvas);
    return () => {
      observer.disconnect();
      surface?.close();
    };
  }, [pack, proof, theme.value]);
  return <canvas ref={canvasRef} aria-hidden="true" class="board-surface" />;
}

/** A picture of a proof. Without one it keeps the room for it. A cover is that on a pack's card. */
export function Thumbnail({ of, isCover }: { of: LoadedProof | undefined; isCover?: boolean }): JSX.Element {
  const { graphics, coverGraphics } = useServices();
  return (
    <div class="picture" aria-hidden="true">
      {of && <StartingBoard {...of} graphics={isCover ? coverGraphics : graphics} />}
    </div>
  );
}
