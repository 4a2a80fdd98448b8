import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Place } from '../../pack/types.ts';
import { drawBackdrop } from '../../render/backdrop.ts';
import { panelColors, themeAt } from '../../render/theme.ts';
import { useServices } from './use-services.ts';
import './backdrop.css';

/** Its shapes are soft, and need no more pixels than this to a CSS pixel. */
const SHARPEST = 1.5;

/** Fills the window with a place, and gives the page's panels and buttons its colours. It is drawn once for each size. */
export function Backdrop({ place }: { place: Place }): VNode {
  const theme = themeAt(place, useServices().theme.value);
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const element = canvas.current!;
    const draw = (): void => {
      const ratio = Math.min(devicePixelRatio, SHARPEST);
      Object.assign(element, { width: element.clientWidth * ratio, height: element.clientHeight * ratio });
      drawBackdrop(element.getContext('2d')!, element.width, element.height, theme);
    };
    const observer = new ResizeObserver(draw);
    observer.observe(element);
    element.oncontextrestored = draw;

    const colors = panelColors(theme);
    const { style } = document.documentElement;
    for (const [name, color] of Object.entries(colors)) style.setProperty(`--${name}`, color);
    return () => {
      observer.disconnect();
      for (const name in colors) style.removeProperty(`--${name}`);
    };
  }, [theme]);
  return <canvas ref={canvas} class="backdrop" aria-hidden="true" />;
}
