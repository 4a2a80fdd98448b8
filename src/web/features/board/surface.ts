import type { ThemeName } from '../../../render/theme.ts';
import { fitView, PICTURE_MARGIN, type View } from '../../../render/view.ts';
import type { Area, Figure, Frame } from '../../../scene/types.ts';
import type { Graphics } from '../../platform/graphics/graphics.ts';
import type { OnDemand } from '../../platform/on-demand.ts';
import './surface.css';

/** A canvas that keeps one pixel to each of the screen's, and the page's painter to draw on it. */
export class Surface {
  readonly #graphics: Graphics;
  readonly #canvas: HTMLCanvasElement;
  readonly #repaint: () => void;
  readonly #observer: ResizeObserver;
  readonly #closing = new AbortController();
  readonly #requested = new Set<string>();
  readonly #onWhole: (() => void) | undefined;
  #loading = 0;
  readonly #wanted = new Set<OnDemand<unknown>>();
  #measured: ResizeObserverEntry | undefined;

  /**
   * `repaint` is called whenever the picture is out of date: for a new size, or for art that has arrived.
   * `onWhole` is called when a picture is the first to lack nothing since something was awaited.
   */
  constructor(graphics: Graphics, canvas: HTMLCanvasElement, repaint: () => void, onWhole?: () => void) {
    this.#onWhole = onWhole;
    this.#graphics = graphics;
    this.#canvas = canvas;
    this.#repaint = repaint;
    this.#observer = new ResizeObserver(([entry]) => {
      this.#measured = entry;
      repaint();
    });
    const exact = 'devicePixelContentBoxSize' in ResizeObserverEntry.prototype;
    this.#observer.observe(canvas, { box: exact ? 'device-pixel-content-box' : 'content-box' });
    this.#watchRatio();
    this.#waitFor(graphics.fontReady);
    const { signal } = this.#closing;
    canvas.addEventListener('contextrestored', () => this.#restore(), { signal });
    graphics.fontChanges.addEventListener('change', repaint, { signal });
  }

  /** Starts loading artwork, so that it is there by the time that it is drawn. */
  prepare(glyphs: Iterable<string>): void {
    const { art } = this.#graphics;
    for (const glyph of glyphs) {
      if (this.#requested.has(glyph)) continue;
      this.#requested.add(glyph);
      if (!art.image(glyph)) this.#waitFor(art.load(glyph));
    }
  }

  /** Without a view, it shows the whole board. */
  paint(frame: Frame, theme: ThemeName, view?: View): void {
    this.#draw((context, width, height) => {
      this.#prepareFrame(frame);
      this.#graphics.painter.paint(
        context,
        frame,
        view ??
          fitView(
            frame.scene,
            width,
            height,
            devicePixelRatio,
            frame.hasBackdrop ? PICTURE_MARGIN : undefined,
          ),
        theme,
      );
    });
  }

  /** In device pixels. Undefined until the canvas has been laid out. */
  get size(): { width: number; height: number } | undefined {
    return this.#measured && deviceSize(this.#measured);
  }

  /** Paints some cells of a still board anew, through a view of the caller's own. */
  paintArea(frame: Frame, theme: ThemeName, view: View, area: Area): void {
    this.#draw((context) => {
      this.#prepareFrame(frame);
      this.#graphics.painter.paintArea(context, frame, view, theme, area);
    });
  }

  /** For a square canvas. */
  paintFigure(figure: Figure, theme: ThemeName): void {
    this.#draw((context, width, height) => {
      this.#prepareFigure(figure);
      this.#graphics.painter.paintFigure(context, figure, Math.min(width, height), devicePixelRatio, theme);
    });
  }

  close(): void {
    this.#observer.disconnect();
    this.#closing.abort();
  }

  #prepareFrame({ actors }: Frame): void {
    const { ornaments, wayMark } = this.#graphics;
    for (const { sprite } of actors) {
      this.#prepareFigure(sprite.figure);
      if (sprite.ornaments.length > 0) this.#want(ornaments);
      if (sprite.plaque) this.#want(wayMark);
    }
  }

  #prepareFigure(figure: Figure): void {
    if (figure.kind === 'way') this.#want(this.#graphics.wayMark);
    if ('glyph' in figure && figure.glyph && !this.#requested.has(figure.glyph)) this.prepare([figure.glyph]);
  }

  /** A board is drawn without a part that does not come. */
  #want(part: OnDemand<unknown>): void {
    if (this.#wanted.has(part)) return;
    this.#wanted.add(part);
    if (!part.value) this.#waitFor(part.load().catch(() => {}));
  }

  #draw(paint: (context: CanvasRenderingContext2D, width: number, height: number) => void): void {
    const canvas = this.#canvas;
    if (this.#measured === undefined) return;
    const { width, height } = deviceSize(this.#measured);
    if (width === 0 || height === 0) return;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    paint(canvas.getContext('2d')!, width, height);
    const busy = String(this.#loading > 0);
    if (canvas.getAttribute('aria-busy') === busy) return;
    canvas.setAttribute('aria-busy', busy);
    if (this.#loading === 0) this.#onWhole?.();
  }

  #waitFor(load: Promise<unknown>): void {
    this.#loading++;
    this.#canvas.setAttribute('aria-busy', 'true');
    void load.then(() => {
      this.#loading--;
      if (!this.#closing.signal.aborted) this.#repaint();
    });
  }

  #restore(): void {
    this.#graphics.painter.forgetBitmaps();
    this.#repaint();
  }

  #watchRatio(): void {
    const changed = (): void => {
      this.#watchRatio();
      this.#repaint();
    };
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener('change', changed, { once: true, signal: this.#closing.signal });
  }
}

function deviceSize({ contentRect, devicePixelContentBoxSize }: ResizeObserverEntry): {
  width: number;
  height: number;
} {
  // Only the browser knows how it snapped a fractional size. Safari does not say, and emulated screens say wrongly.
  const pixels = (length: number, snapped = Infinity): number => {
    const estimate = length * devicePixelRatio;
    return Math.abs(snapped - estimate) <= 1 ? snapped : Math.round(estimate);
  };
  const snapped: ResizeObserverSize | undefined = devicePixelContentBoxSize?.[0];
  return {
    width: pixels(contentRect.width, snapped?.inlineSize),
    height: pixels(contentRect.height, snapped?.blockSize),
  };
}
