// Moves rows between JavaScript's arrays and the core, a block at a time, so that large data is never held twice over.
import type { Arrays } from './api.ts';
import type { DatasetHandle } from './dataset.ts';
import { type Reply, unwrap } from './reply.ts';
import * as words from './words.ts';

export interface RowsHandle {
  /** Whole rows, with NaN for a gap. */
  add(values: Float64Array): Reply<void>;
  /** Refuses a row of this length. */
  refuseUneven(row: number, length: number): Reply<never>;
  finish(labels: string[], labelOfRow: Uint32Array, features: readonly string[]): Reply<DatasetHandle>;
  delete(): void;
}

export interface ArrayBindings {
  startRows(rows: number, columns: number): Reply<RowsHandle>;
}

const rowsPerBlock = (columns: number) => Math.ceil(65_536 / columns);

const isList = (value: unknown): value is ArrayLike<unknown> =>
  Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);

function rowAt(x: ArrayLike<unknown>, row: number): ArrayLike<unknown> {
  const values = x[row];
  if (!isList(values)) throw words.notARow(row, values);
  return values;
}

function addRows(builder: RowsHandle, x: ArrayLike<unknown>, columns: number): void {
  const block = new Float64Array(Math.min(x.length, rowsPerBlock(columns)) * columns);
  let filled = 0;
  for (let row = 0; row < x.length; row++) {
    const values = rowAt(x, row);
    if (values.length !== columns) unwrap(builder.refuseUneven(row, values.length));
    for (let column = 0; column < columns; column++) {
      const value = values[column];
      if (value !== null && !Number.isFinite(value)) throw words.notANumber(row, column, value);
      block[filled++] = (value as number | null) ?? Number.NaN;
    }
    if (filled === block.length || row === x.length - 1) {
      unwrap(builder.add(block.subarray(0, filled)));
      filled = 0;
    }
  }
}

/** The distinct labels as texts, and each row's place among them. */
function indexLabels(y: ArrayLike<unknown>): [string[], Uint32Array] {
  const places = new Map<unknown, number>();
  const ofRow = Uint32Array.from(y, (label, row) => {
    if (!places.has(label)) {
      const valid = typeof label === 'string' ? label !== '' : typeof label === 'boolean' || Number.isFinite(label);
      if (!valid) throw words.notALabel(row, label);
      places.set(label, places.size);
    }
    return places.get(label) as number;
  });
  return [Array.from(places.keys(), String), ofRow];
}

export function fromArrays(native: ArrayBindings, source: Arrays): DatasetHandle {
  if (!isList(source?.x) || !isList(source.y)) throw words.notASource();
  const { x, y, features = [] } = source;
  if (!Array.isArray(features) || Array.from(features).some((name) => typeof name !== 'string')) throw words.notNames();
  const columns = x.length === 0 ? 0 : rowAt(x, 0).length;
  if (columns === 0) throw words.noValues();
  const builder = unwrap(native.startRows(x.length, columns));
  try {
    addRows(builder, x, columns);
    return unwrap(builder.finish(...indexLabels(y), features));
  } finally {
    builder.delete();
  }
}

export function toArrays(handle: DatasetHandle): { x: (number | null)[][]; y: string[] } {
  const { rows, features, classes } = unwrap(handle.describe());
  const columns = features.length;
  const x: (number | null)[][] = [];
  while (x.length < rows) {
    const count = Math.min(rows - x.length, rowsPerBlock(columns));
    const block = unwrap(handle.values(x.length, count));
    for (let row = 0; row < count; row++) {
      x.push(
        features.map((_, column) => {
          const value = block[row * columns + column] as number;
          return Number.isNaN(value) ? null : value;
        }),
      );
    }
  }
  return { x, y: Array.from(unwrap(handle.labels()), (index) => classes[index] as string) };
}
