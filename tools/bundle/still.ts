// The picture that index.html shows while the page loads: the points of the first screen, from the core itself.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Core } from '../../shell/module/api.ts';

/** `openingDataset` in web/app/examples.hpp. A browser test compares the still with the page's own picture. */
const openingDataset = 'blobs';

const width = 600;
const height = 400;
const margin = 44;

/** It needs dist/perceptron.mjs. shell/cover.css gives the colours. */
export async function still(): Promise<string> {
  const core: Core = await (await import(pathToFileURL(resolve('dist/perceptron.mjs')).href)).load();
  const data = core.dataset(openingDataset);
  const { x: points, y: labels } = data.toArrays() as { x: [number, number][]; y: string[] };
  const extent = (axis: 0 | 1) => {
    const values = points.map((point) => point[axis]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return { middle: (least + most) / 2, span: most - least };
  };
  const [across, up] = [extent(0), extent(1)];
  const scale = Math.min((width - 2 * margin) / across.span, (height - 2 * margin) / up.span);
  const left = (value: number) => Math.round(width / 2 + (value - across.middle) * scale);
  const top = (value: number) => Math.round(height / 2 - (value - up.middle) * scale);

  const marks = points.map(([first, second], row) => {
    const [x, y] = [left(first), top(second)];
    return labels[row] === data.classes[0]
      ? `<circle cx="${x}" cy="${y}" r="6"/>`
      : `<polygon points="${x},${y - 8} ${x + 7},${y + 4} ${x - 7},${y + 4}"/>`;
  });
  const axes = `<path class="grid" d="M${left(0)} 0V${height}M0 ${top(0)}H${width}"/>`;
  return `<svg viewBox="0 0 ${width} ${height}" aria-hidden="true">${axes}${marks.join('')}</svg>`;
}
