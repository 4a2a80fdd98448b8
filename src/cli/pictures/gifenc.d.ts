// The package ships no types.
declare module 'gifenc' {
  type Palette = number[][];

  interface FrameOptions {
    palette: Palette;
    delay: number;
    dispose: number;
    transparent: boolean;
    transparentIndex: number;
  }

  export interface Encoder {
    writeFrame(indexes: Uint8Array, width: number, height: number, options: FrameOptions): void;
    readonly stream: { reset(): void };
    bytes(): Uint8Array;
  }

  export interface Gifenc {
    GIFEncoder(): Encoder;
    quantize(rgba: Uint8Array, colors: number): Palette;
    applyPalette(rgba: Uint8Array, palette: Palette): Uint8Array;
  }
}
