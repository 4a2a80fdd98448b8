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
function StartingBoard({
  pack,
  proof,
  graphics,
  hasBackdrop,
}: LoadedProof & { graphics: Graphics; hasBackdrop: boolean }): JSX.Element {
  const { theme } = useServices();
  const canvasRef = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const canvas = canvasRef.current!;
    let surface: Surface | undefined;
    const observer = new IntersectionObserver(
      (entries) => {
        surface?.close();
        if (entries.at(-1)?.isIntersecting) {
          const frame = { ...stillFrame(buildScene(new Session(pack, proof))), hasBackdrop };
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

interface ThumbnailProps {
  /** Without one it keeps the room for it. */
  of: LoadedProof | undefined;
  /** It is on a pack's card. */
  isCover?: boolean;
  /** The page is in its place already. */
  isBare?: boolean;
}

/** A picture of a proof in its place. */
export function Thumbnail({ of, isCover, isBare }: ThumbnailProps): JSX.Element {
  const { graphics, coverGraphics } = useServices();
  return (
    <div class="picture" aria-hidden="true">
      {of && <StartingBoard {...of} graphics={isCover ? coverGraphics : graphics} hasBackdrop={!isBare} />}
    </div>
  );
}
