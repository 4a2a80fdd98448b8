import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Pack, Proof } from '../../../pack/types.ts';
import { Session } from '../../../play/session.ts';
import type { ThemeName } from '../../../render/theme.ts';
import { stillFrame } from '../../../scene/still-frame.ts';
import { buildScene } from '../../../scene/scene.ts';
import { Surface } from './surface.ts';

interface ThumbnailProps {
  readonly pack: Pack;
  readonly proof: Proof;
  readonly theme: ThemeName;
}

/** A proof's starting board, filling its parent. It holds pixels only while it is in or near view. */
export function Thumbnail({ pack, proof, theme }: ThumbnailProps): JSX.Element {
  const canvasRef = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const canvas = canvasRef.current!;
    let surface: Surface | undefined;
    const observer = new IntersectionObserver(
      (entries) => {
        surface?.close();
        if (entries.at(-1)?.isIntersecting) {
          const frame = stillFrame(buildScene(new Session(pack, proof)));
          surface = new Surface(canvas, () => surface?.paint(frame, theme));
        } else canvas.width = 0;
      },
      { rootMargin: '300px' },
    );
    observer.observe(canvas);
    return () => {
      observer.disconnect();
      surface?.close();
    };
  }, [pack, proof, theme]);
  return <canvas ref={canvasRef} aria-hidden="true" class="board-surface" />;
}
