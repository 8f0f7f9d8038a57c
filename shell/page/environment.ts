import type { Environment } from '#messages';
import { language, languages } from '../text/language.ts';
import { preferences } from './preferences.ts';

/** Its pixels are CSS pixels times `zoom`. */
type Zoomed = Environment & { zoom: number };

const darkScheme = matchMedia('(prefers-color-scheme: dark)');
const coarsePointer = matchMedia('(pointer: coarse)');
const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** Whether another page embeds this one. */
export const framed = window !== window.top;

/** A projector needs large type and thick lines, and so does a very large screen. */
function zoomFor(width: number, height: number): number {
  if (preferences.presenting) return Math.max(1.25, Math.min(width / 1120, height / 630));
  return Math.max(1, Math.floor(4 * Math.min(width / 1680, height / 900)) / 4);
}

export function measure(seconds = 0): Zoomed {
  const { clientWidth, clientHeight } = document.documentElement;
  const zoom = zoomFor(clientWidth, clientHeight);
  return {
    page: { x: 0, y: 0, width: Math.max(1, clientWidth) / zoom, height: Math.max(1, clientHeight) / zoom },
    density: devicePixelRatio * zoom,
    zoom,
    dark: preferences.theme === 'system' ? darkScheme.matches : preferences.theme === 'dark',
    touch: coarsePointer.matches,
    reducedMotion: reducedMotion.matches,
    seconds,
  };
}

/** Sizes the canvas to whole device pixels, and dresses the document to match. */
export function applyEnvironment({ page, density, zoom }: Zoomed, canvas: HTMLCanvasElement, twins: HTMLElement): void {
  const width = Math.round(page.width * density);
  const height = Math.round(page.height * density);
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
  canvas.style.width = `${width / devicePixelRatio}px`;
  canvas.style.height = `${height / devicePixelRatio}px`;
  twins.style.transform = zoom === 1 ? '' : `scale(${zoom})`;
  applyTheme();
}

export function applyTheme(): void {
  const root = document.documentElement;
  if (root.dataset.theme !== preferences.theme) root.dataset.theme = preferences.theme;
  root.toggleAttribute('data-framed', framed);
  const tag = languages.find(({ code }) => code === language.code)?.tag ?? 'en';
  if (root.lang !== tag) root.lang = tag;
}

export function watchEnvironment(changed: () => void): void {
  addEventListener('resize', changed);
  for (const query of [darkScheme, coarsePointer, reducedMotion]) query.addEventListener('change', changed);
  // Moving to another screen changes the density, and may leave the size.
  const watchDensity = () => {
    changed();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', watchDensity, { once: true });
  };
  watchDensity();
}
