// Moves rows between JavaScript's arrays and the core, a block at a time, so that large data is never held twice over.

import { msg } from '../text/text.ts';
import type { Arrays } from './api.ts';
import { type Bindings, type DatasetHandle, type RowsHandle, withHandle } from './handles.ts';
import { RefusalError, type Reply, unwrap } from './reply.ts';
import { shown } from './shown.ts';

const rowsPerBlock = (columns: number) => Math.ceil(65_536 / columns);

export const isList = (value: unknown): value is ArrayLike<unknown> =>
  Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);

function rowAt(x: ArrayLike<unknown>, row: number): ArrayLike<unknown> {
  const values = x[row];
  if (!isList(values))
    throw new RefusalError(
      'data',
      msg('Row {0} (x[{1}]) is {2}. Give each row as a list of numbers.', row + 1, row, shown(values)),
    );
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
      if (value !== null && !Number.isFinite(value))
        throw new RefusalError(
          'value',
          msg(
            'Row {0}, feature {1} (x[{2}][{3}]) is {4}. Give a finite number, or null for a missing one.',
            row + 1,
            column + 1,
            row,
            column,
            shown(value),
          ),
        );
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
      if (!valid)
        throw new RefusalError(
          'value',
          msg(
            'The label of row {0} (y[{1}]) is {2}. Give a finite number, a boolean or a text that is not empty.',
            row + 1,
            row,
            shown(label),
          ),
        );
      places.set(label, places.size);
    }
    return places.get(label) as number;
  });
  return [Array.from(places.keys(), String), ofRow];
}

export function fromArrays(native: Bindings, source: Arrays): Reply<DatasetHandle> {
  if (!isList(source?.x) || !isList(source.y))
    throw new RefusalError(
      'data',
      msg('A dataset is made from the name of a built-in set, or from { x, y }: a list of rows and a list of labels.'),
    );
  const { x, y, features = [] } = source;
  if (!Array.isArray(features) || Array.from(features).some((name) => typeof name !== 'string'))
    throw new RefusalError('data', msg('features is not a list of texts. Give one name a column, or leave it out.'));
  const columns = x.length === 0 ? 0 : rowAt(x, 0).length;
  if (columns === 0)
    throw new RefusalError('data', msg('x has no values. Give at least one row of at least one number.'));
  return withHandle(native.startRows(x.length, columns), (builder) => {
    addRows(builder, x, columns);
    return builder.finish(...indexLabels(y), features);
  });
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
