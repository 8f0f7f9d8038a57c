/** One glyph for web/ui/font.cpp. `left` and `top` are from the pen's place on the baseline. */
export interface Glyph {
  advance: number;
  left: number;
  top: number;
  width: number;
  height: number;
  coverage: Uint8Array;
}

let pen: CanvasRenderingContext2D | undefined;
let family: string | undefined;

export function drawGlyph(codepoint: number, size: number, bold: boolean, stretch: number): Glyph {
  pen ??= document.createElement('canvas').getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  family ??= getComputedStyle(document.body).fontFamily;
  const room = Math.ceil(size * 3);
  if (pen.canvas.width < room * stretch) Object.assign(pen.canvas, { width: room * stretch, height: room });
  pen.font = `${bold ? 600 : 400} ${size}px ${family}`;
  pen.textRendering = 'geometricPrecision';

  const character = String.fromCodePoint(codepoint);
  const metrics = pen.measureText(character);
  const left = Math.floor(-metrics.actualBoundingBoxLeft * stretch) - 2;
  const top = Math.floor(-metrics.actualBoundingBoxAscent) - 1;
  const blank = character.trim() === '';
  const width = blank ? 0 : Math.ceil(metrics.actualBoundingBoxRight * stretch) + 2 - left;
  const height = Math.ceil(metrics.actualBoundingBoxDescent) + 1 - top;
  const coverage = new Uint8Array(width * height);
  if (coverage.length > 0) {
    pen.resetTransform();
    pen.clearRect(0, 0, width, height);
    pen.setTransform(stretch, 0, 0, 1, -left, -top);
    pen.fillText(character, 0, 0);
    const { data } = pen.getImageData(0, 0, width, height);
    for (let i = 0; i < coverage.length; i++) coverage[i] = data[4 * i + 3] ?? 0;
  }
  return { advance: metrics.width, left, top, width, height, coverage };
}
