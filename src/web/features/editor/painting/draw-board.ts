import type { Painting } from '../../../../editor/painting/painting.ts';
import type { Preview } from '../../../../editor/painting/preview.ts';
import type { Viewport } from '../../../../editor/painting/viewport.ts';
import { visibleArea } from '../../../../render/camera.ts';
import type { ThemeName } from '../../../../render/theme.ts';
import { fitView, type View } from '../../../../render/view.ts';
import { isSame } from '../../../../save/record.ts';
import { changedArea } from '../../../../scene/changed-area.ts';
import type { Frame } from '../../../../scene/types.ts';
import type { Services } from '../../../platform/services.ts';
import { Surface } from '../../board/surface.ts';

export interface Drawn {
  readonly painting: Painting;
  readonly preview: Preview;
  readonly viewport: Viewport;
}

/** Keeps a canvas showing a painting. It draws at most once a frame, and only what changed. Returns the way to stop. */
export function drawBoard(
  canvas: HTMLCanvasElement,
  { painting, preview, viewport }: Drawn,
  { graphics, theme }: Services,
): () => void {
  let last: { frame: Frame; view: View; theme: ThemeName } | undefined;
  let request: number | undefined;

  const draw = (): void => {
    const frame = preview.frame();
    const { scene } = frame;
    const { size } = surface;
    if (!size) return;
    const view = viewport.layOut(scene, fitView(scene, size.width, size.height, devicePixelRatio));
    const area =
      last?.theme === theme.value && isSame(last.view, view) ? changedArea(last.frame.scene, scene) : 'all';
    if (area) surface.paintArea(frame, theme.value, view, area === 'all' ? visibleArea(view) : area);
    last = { frame, view, theme: theme.value };
  };
  const surface: Surface = new Surface(graphics, canvas, () => {
    last = undefined;
    draw();
  });
  const requestFrame = (): void => {
    request ??= requestAnimationFrame(() => {
      request = undefined;
      draw();
    });
  };

  const sources = [painting.shown, painting.board.subject, viewport.camera, theme];
  const stops = sources.map((source) => source.subscribe(requestFrame));
  return () => {
    for (const stop of stops) stop();
    surface.close();
    if (request !== undefined) cancelAnimationFrame(request);
  };
}
