import type { Particle } from '../scene/types.ts';
import type { Context } from './bitmaps.ts';
import { traceStar } from './marks.ts';

/** In cells. */
const LINE_WIDTH = 0.06;
const FRAME_RADIUS = 0.24;

/** Draws on a context whose unit is a cell and whose origin is the board's. */
export function drawParticle(context: Context, particle: Particle, color: string): void {
  const { shape, x, y, width, height, angle, opacity } = particle;
  context.save();
  context.translate(x, y);
  context.rotate(angle);
  context.globalAlpha = opacity;
  context.fillStyle = context.strokeStyle = color;
  context.lineWidth = Math.min(LINE_WIDTH, height / 6);
  context.beginPath();
  if (shape === 'star') traceStar(context, 0, 0, width / 2);
  else if (shape === 'dot' || shape === 'ring')
    context.ellipse(0, 0, width / 2, height / 2, 0, 0, 2 * Math.PI);
  else context.roundRect(-width / 2, -height / 2, width, height, FRAME_RADIUS);
  if (shape === 'broken-frame') context.setLineDash([0.16, 0.14]);
  if (shape === 'ring' || shape.endsWith('frame')) context.stroke();
  else context.fill();
  context.restore();
}
