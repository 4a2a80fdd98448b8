import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { PieceType } from '../../../engine/index.ts';
import type { Vocabulary } from '../../../pack/types.ts';
import { figureOf } from '../../../scene/figure.ts';
import { loneTerrainOf } from '../../../scene/terrain.ts';
import { useServices } from '../../ui/use-services.ts';
import { Surface } from './surface.ts';

interface FigurePictureProps {
  readonly name: string;
  readonly type: PieceType;
  readonly vocabulary: Vocabulary;
}

/** One lit tile or one object, away from any board. The page's CSS must make it square. */
export function FigurePicture({ name, type, vocabulary }: FigurePictureProps): VNode {
  const { graphics, theme } = useServices();
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const terrain = type === 'object' ? loneTerrainOf(vocabulary.palette[name]) : undefined;
    const figure = terrain ?? figureOf({ name, type, reading: 'active' }, vocabulary, null);
    const surface: Surface = new Surface(graphics, canvas.current!, () =>
      surface.paintFigure(figure, theme.value),
    );
    return () => surface.close();
  }, [name, type, vocabulary.palette, vocabulary.words, vocabulary.labels, vocabulary.lang, theme.value]);
  return <canvas ref={canvas} aria-hidden="true" class="board-surface" />;
}
