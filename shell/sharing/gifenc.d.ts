// The part of gifenc that we use. It comes without types.
declare module 'gifenc' {
  type Palette = number[][];
  type Frame = { palette: Palette; delay: number; transparent?: boolean; transparentIndex?: number; dispose?: number };
  export function quantize(rgba: Uint8ClampedArray, mostColors: number): Palette;
  export function applyPalette(rgba: Uint8ClampedArray, palette: Palette): Uint8Array;
  export function GIFEncoder(): {
    writeFrame(pixels: Uint8Array, width: number, height: number, options: Frame): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}
