// Joins a run's pictures into an animated GIF. See web/features/sharing/film.hpp.
import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import type { ExportFilm } from '#messages';
import type { Host } from '../page/host.ts';
import { download, imageOf } from './downloads.ts';

/** Sharp on a projector. A larger picture gets less. */
const gifScale = 1.5;
const mostGifPixels = 1_500_000;
const filmMilliseconds = 12_000;
const mostFrameMilliseconds = 800;
const lastFrameMilliseconds = 3000;

async function frame(host: Host, index: number, signal: AbortSignal): Promise<HTMLImageElement> {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve));
    signal.throwIfAborted();
    const svg = host.native.ask('FilmFrame', { index });
    if (svg) return imageOf(svg);
  }
}

export async function writeGif(host: Host, film: ExportFilm, signal: AbortSignal, report: (share: number) => void) {
  const first = await frame(host, 0, signal);
  const scale = Math.min(gifScale, Math.sqrt(mostGifPixels / (first.width * first.height)));
  const [width, height] = [Math.floor(first.width * scale), Math.floor(first.height * scale)];
  const canvas = new OffscreenCanvas(width, height);
  const pen = canvas.getContext('2d', { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
  pen.fillStyle = 'white';
  const gif = GIFEncoder();
  for (let index = 0; index < film.frames; index++) {
    const ending = index === film.frames - 1;
    const picture = index === 0 ? first : await frame(host, index, signal);
    pen.fillRect(0, 0, width, height);
    pen.drawImage(picture, 0, 0, width, height);
    const { data } = pen.getImageData(0, 0, width, height);
    const palette = quantize(data, 256);
    const delay = ending ? lastFrameMilliseconds : Math.min(filmMilliseconds / film.frames, mostFrameMilliseconds);
    gif.writeFrame(applyPalette(data, palette), width, height, { palette, delay });
    report(index / film.frames);
  }
  gif.finish();
  download(`${film.stem}.gif`, new Blob([gif.bytes()], { type: 'image/gif' }));
}
